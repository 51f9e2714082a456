// Keys that a host refuses, or passes over.
import { fold } from "../../lib/document/near-miss.js";
import { fitsShape, isStray, type StrayKey } from "../../lib/document/shape.js";
import { listNames } from "../../lib/document/text.js";
import { isNull } from "../../lib/document/values.js";
import type { File } from "../../lib/model/host.js";
import { keyMeantBy, type KeySet } from "../../lib/model/keys/key-set.js";
import { AGENT_SKILLS_KEYS, readsAsSetting, sortOfLimit } from "../../lib/model/keys/vocabulary.js";
import type { Node } from "../../lib/model/nodes.js";
import { suggestRemoving, suggestRenaming, type Suggestion } from "../../lib/model/suggestions.js";
import { defineVisitor, type Unplaced } from "../../lib/model/visitor.js";
import { derive } from "../../lib/project/cache.js";
import type { Entry } from "../../parsers/tree.js";

const MESSAGES = {
  notLoaded: {
    refusedKey: "There is no key `{{key}}`{{where}}, so {{outcome}}. {{advice}}",
  },
  limitLost: {
    ignoredAllowList: "Agents ignore `{{key}}`, so this one gets every tool. {{advice}}",
    ignoredLimit: "{{reader}} ignores `{{key}}`, so it limits nothing. {{advice}}",
  },
  inert: {
    deadKey: "{{reader}} ignores `{{key}}`{{where}}, so {{result}}. {{advice}}",
    misspeltKey: "{{reader}} does not know `{{key}}`, so it does nothing. Use `{{meant}}`.",
    misspeltTwin: "{{reader}} does not know `{{key}}`, so it does nothing. Set this in the existing `{{meant}}`.",
    inventedKey: "{{reader}} has no `{{key}}` setting, so it does nothing. Remove it.",
    forwardedKey:
      "{{reader}} passes `{{key}}` on to `{{provider}}`, so the API may refuse the request. Remove it, or move it under `options` if it is meant for the API.",
    keyWithoutSpace:
      "With no space after `{{meant}}:`, YAML takes all of this for a key, which does nothing. Add the space.",
    ignoredInnerKey: "{{reader}} ignores `{{key}}` in `{{name}}`. It reads only {{accepted}}.",
    otherKind: "{{reader}} reads `{{key}}` only {{place}}, so here it does nothing. Remove it.",
  },
  harmless: {
    customKey: "{{reader}} does not read `{{key}}`. Remove it, or list it in this rule's `allow` option.",
  },
};

type Found = Unplaced<typeof MESSAGES>;

/** To rename a key beside the right one would lose one of the two. */
function adviseKey({ parent }: StrayKey, meant = ""): string {
  return `${parent.entries.has(meant) ? "Set this in the existing" : "Use"} \`${meant}\`.`;
}

/** A key is renamed only if its value is right for the new name. */
function suggestKey(
  file: File,
  keys: KeySet,
  { entry, parent, fields }: StrayKey,
  meant: string | undefined,
): Suggestion[] {
  const shape = meant === undefined ? undefined : fields.get(meant);
  if (meant === undefined || !shape || !fitsShape(entry, shape)) return [];
  return keys.suits?.(entry, meant) === false ? [] : suggestRenaming(file, parent, entry, meant);
}

function judgeRefused(file: File, keys: KeySet, stray: StrayKey): Found {
  const { name, entry, parent } = stray;
  const meant = keyMeantBy(stray, keys);
  // Without a key that was meant as a limit, the agent would load and have more than its author gave it.
  const isLimit = keys.noun !== undefined && /tools|permission|sandbox|read.?only/iu.test(entry.key);
  const usual =
    meant === undefined
      ? {
          advice: isLimit ? keys.limitAdvice : "Remove it.",
          suggest: isLimit ? [] : suggestRemoving(file, parent, entry.key),
        }
      : { advice: adviseKey(stray, meant), suggest: suggestKey(file, keys, stray, meant) };
  const { advice = "Remove it.", ...edits } = { ...usual, ...keys.remedy?.(stray) };
  return { id: "refusedKey", ...keys.loss, data: { where: name && ` in \`${name}\``, advice }, ...edits };
}

/** Among the keys of a definition, a team may have its own. */
function judgeForeign(file: File, keys: KeySet, { entry: { key, value }, parent, fields }: StrayKey): Found {
  // `description:Use when: x` is valid YAML, with the key `description:Use when`.
  const [beforeColon = ""] = key.split(":", 1);
  const place = keys.elsewhere?.get(fold(key));
  // Without a value, a key passes for no setting.
  if (isNull(value)) return { id: "customKey" };
  if (fields.has(beforeColon)) return { id: "keyWithoutSpace", data: { meant: beforeColon } };
  const remove = (): Suggestion[] => suggestRemoving(file, parent, key);
  if (place !== undefined) return { id: "otherKind", data: { place }, suggest: remove() };
  if (readsAsSetting(key) || keys.foreign?.includes(fold(key))) return { id: "inventedKey", suggest: remove() };
  const provider = keys.forwardsTo;
  return provider === undefined ? { id: "customKey" } : { id: "forwardedKey", data: { provider }, suggest: remove() };
}

function judgeIgnored(file: File, keys: KeySet, stray: StrayKey): Found {
  const { name, entry, parent, fields } = stray;
  const isOfDefinition = keys.noun !== undefined && parent === keys.value;
  const meant = isOfDefinition && isNull(entry.value) ? undefined : keyMeantBy(stray, keys);
  const suggest = suggestKey(file, keys, stray, meant);
  if (keys.losesLimit?.(entry, meant)) {
    const advice = suggest.length > 0 || !keys.limitAdvice ? adviseKey(stray, meant) : keys.limitAdvice;
    const getsAll =
      keys.noun === "agent" &&
      meant === "tools" &&
      !parent.entries.has(meant) &&
      sortOfLimit(entry.key) === "allowList";
    return { id: getsAll ? "ignoredAllowList" : "ignoredLimit", data: { advice }, suggest };
  }
  if (meant !== undefined) {
    // A key that the host needs is reported as missing.
    const isMissing = keys.faults.some(
      (fault) => fault.type === "missing" && fault.parent === parent && fault.key === meant,
    );
    const id = parent.entries.has(meant) ? "misspeltTwin" : "misspeltKey";
    return isMissing ? undefined : { id, data: { meant }, suggest };
  }
  if (isOfDefinition) return judgeForeign(file, keys, stray);
  const isSlip = keys.isClosed ?? keys.noun !== undefined;
  return isSlip ? { id: "ignoredInnerKey", data: { name, accepted: listNames(fields.keys(), "and") } } : undefined;
}

/** Where two checks find the same key dead, the first speaks. */
const deadEntriesIn = derive(
  (nodes: readonly Node[]) =>
    new Map(
      [...nodes.filter((node) => node.type === "OtherWrapper"), ...nodes.filter((node) => node.type === "DeadKey")]
        .toReversed()
        .map((node) => [node.entry, node]),
    ),
);

/** A skill may have the keys of its format, whether or not this reader acts on them. */
function isOfFormat({ kind }: File, { key }: Entry): boolean {
  return kind === "skill" && AGENT_SKILLS_KEYS.includes(key);
}

export const keys = defineVisitor({
  messages: MESSAGES,
  visit: {
    *DeadKey(node, file, nodes) {
      const { entry, name = entry.key, where, result = "it does nothing", advice, isLimit, topic, fix, suggest } = node;
      if (isOfFormat(file, entry) || deadEntriesIn(nodes).get(entry) !== node) return;
      yield {
        id: "deadKey",
        range: entry.keyRange,
        effect: isLimit ? "limitLost" : "inert",
        lost: entry.range,
        data: { key: name, where: where === undefined ? "" : ` ${where}`, result, advice },
        subject: entry.key,
        isIgnoredKey: true,
        topic,
        fix,
        suggest,
      };
    },
    *KeySet(keySet, file, nodes) {
      for (const stray of keySet.faults.filter(isStray)) {
        const { entry, range } = stray;
        const isRefused = stray.type === "unknown" && keySet.loss !== undefined;
        if (!isRefused && (deadEntriesIn(nodes).has(entry) || isOfFormat(file, entry))) continue;
        const found = isRefused ? judgeRefused(file, keySet, stray) : judgeIgnored(file, keySet, stray);
        const data = { key: entry.key, ...found?.data };
        if (found) yield { range, subject: entry.key, isIgnoredKey: !isRefused, topic: keySet.topic, ...found, data };
      }
    },
  },
});
