// Keys that no reader of the file reads, and old ones that still work.
import type { Entry } from "../../../../parsers/tree.js";
import { lineEnd, remove, replaceWord, type Edit } from "../../../document/edits.js";
import { removeKeys } from "../../../document/frontmatter-edits.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { entriesOf, entryAt, isBlank, scalarOf, stringOf } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestRemoving, suggestRenaming } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { flagOf, MERGE_KEY } from "../frontmatter.js";
import { judge, readersOf, toAll } from "../readers.js";
import { FOREIGN_KEYS, KEYS, ORDINARY_WORDS } from "../schema.js";

const TYPES = ["misspeltKey", "inventedKey", "ineffectiveKey", "customKey", "ineffectiveRestriction"] as const;
type KeyFault = Fault<(typeof TYPES)[number]>;

const DENY_LIST = /^(?:disallowed|deny|denied|blocked|excluded?|forbidden|disabled)tools$/u;
const LIMIT = /^(?:readonly|permissions?|permissionmode)$/u;
/** Values of such a key that ask for no limit. */
const PERMISSIVE: readonly unknown[] = [false, "default", "acceptEdits", "bypassPermissions", "auto"];

export function findMeant({ kind, frontmatter }: Definition, key: string): string | undefined {
  const foreign = FOREIGN_KEYS.get(fold(key));
  if (foreign !== undefined) return KEYS[kind].has(foreign) ? foreign : undefined;
  const meant = nearMiss(key, KEYS[kind].keys());
  // Beside `description`, a key such as `description_zh` is the team's own.
  return meant !== undefined && frontmatter.root.entries.has(meant) && fold(meant) !== fold(key) ? undefined : meant;
}

function isRestriction(file: Definition, { key, value }: Entry): boolean {
  const folded = fold(key);
  if (file.kind === "instructions" || isBlank(value)) return false;
  if (DENY_LIST.test(folded)) return value.type !== "list" || value.items.length > 0;
  if (file.frontmatter.root.entries.has("tools")) return false;
  if (key === MERGE_KEY) return entryAt(value, "tools") !== undefined;
  if (LIMIT.test(folded)) return !PERMISSIVE.includes(scalarOf(value));
  // In the commands that prompts are copied from, this approves tools and takes none away.
  return findMeant(file, key) === "tools" && !(file.kind === "prompt" && folded === "allowedtools");
}

function explainUnknown(file: Definition, entry: Entry): KeyFault[] {
  const { text, kind, frontmatter } = file;
  const { key, keyRange: range } = entry;
  const folded = fold(key);
  const custom: KeyFault = { type: "customKey", range, data: { key }, subject: key };
  if (ORDINARY_WORDS.includes(folded) && !KEYS[kind].has(folded)) return [custom];

  const meant = findMeant(file, key);
  const rename = suggestRenaming(text, frontmatter.root, entry, meant);
  const ignore = (problem: string, advice: string): KeyFault[] =>
    judge(readersOf(file), ["ineffectiveKey"], { range, problem, harm: toAll("ignores it"), advice, subject: key });
  if (isRestriction(file, entry)) {
    const advice = `List what this ${kind} may use in \`tools\`.`;
    const data = { problem: `GitHub Copilot ignores \`${key}\``, outcome: "no tool is taken away", advice };
    return [{ type: "ineffectiveRestriction", range, data, suggest: rename }];
  }
  if (key === MERGE_KEY) return ignore("`<<` merges nothing here", "Write the keys out.");
  if (meant !== undefined) return [{ type: "misspeltKey", range, data: { key, meant }, subject: key, suggest: rename }];
  if (Object.values(KEYS).some((keys) => keys.has(key))) {
    return ignore(`\`${key}\` belongs in another kind of file`, "Remove it.");
  }
  if (!FOREIGN_KEYS.has(folded) && !DENY_LIST.test(folded)) return [custom];
  return [{ ...custom, type: "inventedKey", suggest: suggestRemoving(key, removeKeys(file, [key])) }];
}

export const checkKeys = defineCheck(TYPES, function* (file: Definition): Faults<typeof TYPES> {
  const readers = readersOf(file);
  for (const entry of entriesOf(file.frontmatter.root)) {
    const { key, keyRange: range } = entry;
    const shapes = KEYS[file.kind].get(key);
    if (!shapes) yield* explainUnknown(file, entry);
    // An `agents` that is not read may be a limit that fails, so it has a check of its own.
    else if (key !== "agents" && !readers.some((reader) => shapes[reader])) {
      yield* judge(readers, ["ineffectiveKey"], {
        range,
        problem: `\`${key}\` is only for ${shapes.cli ? "the Copilot CLI" : "VS Code"}`,
        harm: toAll("ignores it"),
        advice: "Remove it, or `target`.",
        subject: key,
        suggest: suggestRemoving(key, removeKeys(file, [key])),
      });
    }
  }
});

/** Removes an entry of one line, and keeps any comment that follows it. */
function removeEntry(file: Definition, { key, range }: Entry): Edit[] | undefined {
  const { text } = file;
  const lines = text.slice(...range).includes("\n") ? undefined : removeKeys(file, [key]);
  const hash = text.slice(range[1], lineEnd(text, range[1])).indexOf("#");
  return lines && hash !== -1 ? [remove([range[0], range[1] + hash])] : lines;
}

function migrateInfer(file: Definition, infer: Entry): Edit[] | undefined {
  const { keyRange, value } = infer;
  const flag = flagOf(file.text, value);
  if (flag === undefined) return undefined;
  if (flag) return removeEntry(file, infer);
  return [replaceWord(file.text, keyRange, "disable-model-invocation"), { range: value.range, text: "true" }];
}

export const checkLegacyKeys = defineCheck(["legacyName", "legacyShape"], function* (file: Definition) {
  const {
    text,
    kind,
    frontmatter: { root },
  } = file;
  const [old, current] = kind === "agent" ? ["infer", "disable-model-invocation"] : ["mode", "agent"];
  const entry = root.entries.get(old);
  if (!entry) return;
  const range = entry.keyRange;
  const isRepeated = root.repeatedKeys?.has(old);
  const explain = (outcome: string, advice: string, fix?: Edit[]): Fault<"legacyShape"> => ({
    type: "legacyShape",
    range,
    data: { problem: `\`${current}\` has replaced \`${old}\``, outcome, advice },
    fix: isRepeated ? undefined : fix,
  });
  const successor = root.entries.get(current);
  if (kind === "agent" && successor) {
    yield explain("the Copilot CLI obeys the new key and VS Code the old one", "Keep only the new key.");
  } else if (kind === "agent") {
    const advice = flagOf(text, entry.value) ? "Remove it." : `Write \`${current}: true\` for \`${old}: false\`.`;
    yield explain("this key is deprecated", advice, migrateInfer(file, entry));
  } else if (successor) {
    yield explain(
      "this key does nothing",
      "Remove it.",
      stringOf(successor.value) ? removeEntry(file, entry) : undefined,
    );
  } else {
    yield {
      type: "legacyName",
      range,
      data: { old, current },
      fix: isRepeated ? undefined : replaceWord(text, range, current),
    };
  }
});
