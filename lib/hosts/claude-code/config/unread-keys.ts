// Keys of a settings file that do nothing.
import type { Entry, Mapping, Value } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import type { Shape } from "../../../document/shape.js";
import {
  entriesOf,
  entryAt,
  itemsOf,
  mappingOf,
  scalarOf,
  shadowedEntries,
  valueAt,
} from "../../../document/values.js";
import { defineCheck, type Fault } from "../../shared/check.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import { GUARD_EVENTS, HOOK_EVENTS } from "../hooks/events.js";
import { findStrayGuardsWithin, hasContent } from "../hooks/shape.js";
import type { ConfigFile } from "./files.js";
import {
  DEPRECATED,
  GUESSED_KEYS,
  INNER_KEYS_NOT_FOR_PROJECTS,
  MISPLACED_KEYS,
  MISPLACED_LIMITS,
  PERMISSION_SWITCHES,
  PERMISSIONS,
  SANDBOX,
  SETTINGS,
} from "./keys.js";
import { findFatalValuesOf } from "./loading.js";
import { isReadFrom } from "./values.js";

const TYPES = ["ineffectiveKey", "misspeltKey", "unreadRestriction", "strayEvent", "legacyShape"] as const;

type Found = Omit<Fault<(typeof TYPES)[number]>, "range"> | undefined;

const TOP_LEVEL = new Map(Array.from(SETTINGS, ([key, { shape }]) => [key, shape]));
const IN_PERMISSIONS = PERMISSIONS.fields ?? new Map<string, Shape>();
const LIMITS = ["deny", "ask", "deniedDomains", "denyRead", "denyWrite"];
const HOLDERS_OF_LIMITS = ["permissions", "hooks", "sandbox", "network", "filesystem"];
/** A comment, or a setting that is put aside on purpose. */
const SET_ASIDE = /^[_/#]/u;
/** JSON has no comments, so people repeat a key such as `//` for them. */
const COMMENT = /^(?:\/\/|#|[_$]+(?:comment|note)?$)/u;

function ignored(problem: string, advice: string): Found {
  return { type: "ineffectiveKey", data: { problem, outcome: "it does nothing here", advice } };
}

function notForProjects(name: string): Found {
  return ignored(`A project may not set \`${name}\``, "Move it to the user's or the managed settings.");
}

function isOn(value: Value): boolean {
  return scalarOf(value) === true || scalarOf(value) === "disable";
}

/** Whether a value, read under this key, would deny or guard something. */
function holdsLimit(key: string, value: Value): boolean {
  if ([...LIMITS, ...GUARD_EVENTS].includes(key)) return itemsOf(value).length > 0;
  if (PERMISSION_SWITCHES.includes(key)) return isOn(value);
  return HOLDERS_OF_LIMITS.includes(key) && entriesOf(value).some((inner) => holdsLimit(inner.key, inner.value));
}

function judgeUnknown(text: string, parent: Mapping, entry: Entry, known: ReadonlyMap<string, Shape>): Found {
  const { key, value } = entry;
  const limit = MISPLACED_LIMITS.get(key);
  if (limit !== undefined) {
    const suggest =
      known === IN_PERMISSIONS && value.type === "list" ? suggestRenaming(text, parent, entry, "deny") : [];
    const isLimiting = PERMISSION_SWITCHES.includes(key) ? isOn(value) : hasContent(value);
    return isLimiting ? { type: "unreadRestriction", data: { meant: limit }, suggest } : undefined;
  }
  return judgeMisspelt(text, parent, entry, known);
}

function judgeMisspelt(text: string, parent: Mapping, entry: Entry, known: ReadonlyMap<string, Shape>): Found {
  const { key, value } = entry;
  const meant = SET_ASIDE.test(key) ? undefined : nearMiss(GUESSED_KEYS.get(key) ?? key, known.keys());
  if (meant === undefined) return undefined;
  const fits = known.get(meant)?.accepts(value);
  // With a value of another kind, a similar word such as `agents` is the team's own key.
  if (!fits && fold(key) !== fold(meant)) return undefined;
  const suggest = fits ? suggestRenaming(text, parent, entry, meant) : [];
  const isLimiting = known === SANDBOX.fields && meant === "enabled" ? isOn(value) : holdsLimit(meant, value);
  return { type: isLimiting ? "unreadRestriction" : "misspeltKey", data: { meant }, suggest };
}

function judgeTopLevel(file: ConfigFile, root: Mapping, entry: Entry): Found {
  const { key } = entry;
  // A value that loses the file is the fault.
  if (findFatalValuesOf(entry).length > 0) return undefined;
  const readFrom = SETTINGS.get(key)?.readFrom;
  if (readFrom === "neither") return notForProjects(key);
  if (readFrom && !isReadFrom(file, entry)) {
    return ignored(`The shared file may not set \`${key}\``, "Move it to `settings.local.json`.");
  }
  const advice = DEPRECATED.get(key);
  if (advice !== undefined) {
    const data = { problem: `\`${key}\` is deprecated`, outcome: "a later Claude Code may ignore it", advice };
    return { type: "legacyShape", data };
  }
  // A key that holds a guard loses the file, and that is the fault.
  if (readFrom || findStrayGuardsWithin(entry).length > 0) return undefined;
  if (HOOK_EVENTS.has(key)) return { type: "strayEvent", data: { event: key } };
  const place = MISPLACED_KEYS.get(key);
  if (place !== undefined) return ignored(`Claude Code has no top-level setting \`${key}\``, `Use ${place}.`);
  return judgeUnknown(file.text, root, entry, TOP_LEVEL);
}

function* judgeEach(
  entries: readonly Entry[],
  judge: (entry: Entry) => Found,
): Generator<Fault<(typeof TYPES)[number]>> {
  for (const entry of entries) {
    const { key, keyRange: range } = entry;
    const fault = judge(entry);
    if (fault) yield { range, subject: key, ...fault, data: { key, ...fault.data } };
  }
}

function* findMisspeltWithin(
  text: string,
  value: Value | undefined,
  { fields }: Shape,
): Generator<Fault<(typeof TYPES)[number]>> {
  if (value?.type !== "mapping" || !fields) return;
  for (const entry of entriesOf(value)) {
    const shape = fields.get(entry.key);
    if (shape) yield* findMisspeltWithin(text, entry.value, shape);
    else yield* judgeEach([entry], () => judgeMisspelt(text, value, entry, fields));
  }
}

export const checkUnreadKeys = defineCheck(TYPES, function* (file: ConfigFile) {
  const root = mappingOf(file.json.root);
  if (!root) return;
  yield* judgeEach(entriesOf(root), (entry) => judgeTopLevel(file, root, entry));
  const permissions = mappingOf(valueAt(root, "permissions"));
  if (permissions) {
    const unknown = entriesOf(permissions).filter(({ key }) => !IN_PERMISSIONS.has(key));
    yield* judgeEach(unknown, (entry) => judgeUnknown(file.text, permissions, entry, IN_PERMISSIONS));
  }
  yield* findMisspeltWithin(file.text, valueAt(root, "sandbox"), SANDBOX);
  for (const name of INNER_KEYS_NOT_FOR_PROJECTS) {
    const entry = entryAt(root, ...name.split("."));
    if (entry) yield* judgeEach([entry], () => notForProjects(name));
  }
});

export const checkDuplicateKeys = defineCheck(
  ["duplicateKey", "replacedRestriction"],
  function* ({ json }: ConfigFile) {
    for (const { key, keyRange: range, value } of json.root ? shadowedEntries(json.root) : []) {
      if (COMMENT.test(key)) continue;
      yield { type: holdsLimit(key, value) ? "replacedRestriction" : "duplicateKey", range, data: { key } };
    }
  },
);

export const checkPluginSettings = defineCheck(
  ["ineffectiveKey", "ineffectiveRestriction"],
  function* (file: ConfigFile) {
    for (const { key, keyRange: range, value } of entriesOf(valueAt(file.json.root, "settings"))) {
      if ((key !== "permissions" && key !== "hooks") || !hasContent(value)) continue;
      const data = {
        problem: `Claude Code does not read \`${key}\` in a plugin's settings`,
        outcome: key === "hooks" ? "none of these hooks fires" : "none of these rules applies",
        advice: key === "hooks" ? "Move them to `hooks/hooks.json`." : "Ask users to add them to their own settings.",
      };
      yield { type: holdsLimit(key, value) ? "ineffectiveRestriction" : "ineffectiveKey", range, data, subject: key };
    }
  },
);
