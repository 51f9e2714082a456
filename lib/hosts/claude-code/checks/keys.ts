// Top-level keys that do nothing.
import type { Entry } from "../../../../parsers/tree.js";
import { setKey } from "../../../document/frontmatter-edits.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { entryAt, isBlank, isNull, stringOf } from "../../../document/values.js";
import { relativeTo } from "../../../project/paths.js";
import { defineCheck, type Fault } from "../../shared/check.js";
import { commandName } from "../discovery/skill-names.js";
import type { Definition } from "../files.js";
import { ifHarmless, suggestRemovingKey } from "../harmless.js";
import { GUARD_EVENT } from "../hooks/events.js";
import { findKeyMistake, findMisspelling, restrictionMeantBy, type KeyMistake } from "../key-mistakes.js";
import { suggestKey } from "../key-suggestions.js";
import { KEYS } from "../keys.js";
import { canBeSkipped } from "../loading.js";
import { findSwitchedOff } from "../settings.js";

const MISTAKES = ["misspeltKey", "inventedKey", "keyWithoutSpace", "experimental", "otherKind", "agentTools"] as const;
const OF_KNOWN_KEYS = ["ignoredInPlugin", "needsFork", "commandName", "overridden"] as const;
const TYPES = [...MISTAKES, ...OF_KNOWN_KEYS, "ignoredAllowList", "ignoredDenyList", "customKey"] as const;

type KeyFault = Omit<Fault<(typeof TYPES)[number]>, "range"> | undefined;

/** A `context` that is misspelt or corrupted is one fault, and no second one follows from it. */
export function isMeantToFork({ kind, frontmatter: { root } }: Definition): boolean {
  const written = root.entries.get("context") ?? findMisspelling(root, "context", kind);
  const [word = ""] = stringOf(written?.value)?.split(" #", 1) ?? [];
  return word === "fork" || nearMiss(word, ["fork"]) !== undefined;
}

function judgeKnownKey(file: Definition, entry: Entry): KeyFault {
  const { key } = entry;
  const { isIgnoredInPlugins, needsFork } = KEYS[file.kind].get(key) ?? {};
  if (isIgnoredInPlugins && file.plugin) return { type: "ignoredInPlugin", suggest: suggestRemovingKey(file, key) };
  if (needsFork && !isMeantToFork(file)) {
    const addFork = { type: "addFork", fix: ifHarmless(file, setKey(file, "context", "fork")) };
    return { type: "needsFork", suggest: [addFork, ...suggestRemovingKey(file, key)] };
  }
  const data = findSwitchedOff(file, entry);
  return data && { type: "overridden", data };
}

function lettersOf(name: string): string {
  return fold(name).replace(/[:/]/gu, "");
}

function judgeCommandName(file: Definition, { key, value }: Entry): KeyFault {
  const ownName = commandName(relativeTo(file.folder, file.path));
  const actual = file.plugin ? `${file.plugin.name}:${ownName}` : ownName;
  // A name that matches the file's says nothing untrue.
  if (lettersOf(actual).endsWith(lettersOf(stringOf(value) ?? ""))) return undefined;
  return { type: "commandName", data: { actual }, suggest: suggestRemovingKey(file, key) };
}

function judgeRestriction(file: Definition, entry: Entry, meant: string): KeyFault {
  const granted = file.frontmatter.root.entries.has("tools") ? "all that `tools` lists" : "every tool";
  const type = meant === "tools" ? "ignoredAllowList" : "ignoredDenyList";
  return { type, data: { meant, granted }, suggest: suggestKey(file, entry, meant) };
}

/** Whether the key does worse than nothing, because it hides the agent's identity or a guard. */
function stopsLoading(file: Definition, entry: Entry, { meant }: KeyMistake): boolean {
  if (!canBeSkipped(file)) return false;
  if (meant === "name" || meant === "description") {
    return findMisspelling(file.frontmatter.root, meant, "agent") === entry;
  }
  return entryAt(entry.value, GUARD_EVENT) !== undefined;
}

function readersOf(key: string): string {
  if (!KEYS.skill.has(key)) return "agents";
  return KEYS.command.has(key) ? "skills and commands" : "skills";
}

function judgeMistake(file: Definition, entry: Entry, { type, meant }: KeyMistake): KeyFault {
  if (type === "misspeltKey") return { type, data: { meant }, suggest: suggestKey(file, entry, meant) };
  if (type === "keyWithoutSpace" || type === "experimental") return { type, data: { meant } };
  const removal = suggestRemovingKey(file, entry.key);
  if (type === "otherKind") return { type, data: { key: meant, readers: readersOf(meant) }, suggest: removal };
  const approvals = type === "agentTools" ? suggestKey(file, entry, meant) : [];
  return { type, suggest: [...approvals.map(({ fix }) => ({ type: "approve", fix })), ...removal] };
}

function judgeKey(file: Definition, entry: Entry): KeyFault {
  const { kind } = file;
  const { key, value } = entry;
  if (KEYS[kind].has(key)) return isNull(value) ? undefined : judgeKnownKey(file, entry);
  // Without a value, a key passes for no setting.
  if (isNull(value)) return { type: "customKey" };
  if (kind === "command" && key === "name") return judgeCommandName(file, entry);
  const restriction = restrictionMeantBy(key, kind);
  if (restriction !== undefined) return isBlank(value) ? undefined : judgeRestriction(file, entry, restriction);
  const mistake = findKeyMistake(key, kind);
  if (!mistake) return { type: "customKey" };
  return stopsLoading(file, entry, mistake) ? undefined : judgeMistake(file, entry, mistake);
}

export const checkKeys = defineCheck(TYPES, function* (file: Definition) {
  for (const entry of file.frontmatter.root.entries.values()) {
    const { key, keyRange: range } = entry;
    const fault = judgeKey(file, entry);
    if (fault) yield { range, subject: key, ...fault, data: { key, kind: file.kind, ...fault.data } };
  }
});
