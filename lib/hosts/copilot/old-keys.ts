// Keys that have been replaced, and still work.
import type { Entry } from "../../../parsers/tree.js";
import { removeKeys, renameKey } from "../../document/editor.js";
import { replaceWord } from "../../document/edits.js";
import { stringOf, valueAt } from "../../document/values.js";
import type { OldName } from "../../model/nodes.js";
import type { Edits } from "../../model/suggestions.js";
import type { CopilotFile } from "./files.js";
import { flagOf } from "./frontmatter.js";

const NO_INVOCATION = "disable-model-invocation";

/** A key that is repeated is left for its author, since only the first counts. */
function unlessRepeated({ frontmatter }: CopilotFile, { key }: Entry, fix: Edits): Edits {
  return frontmatter.root.repeatedKeys?.has(key) ? undefined : fix;
}

function migrateInfer(file: CopilotFile, infer: Entry): Pick<OldName, "advice" | "fix"> {
  const { text, frontmatter } = file;
  const { key, keyRange, value } = infer;
  if (frontmatter.root.entries.has(NO_INVOCATION)) {
    return { advice: `Copilot CLI obeys \`${NO_INVOCATION}\` and VS Code the old key. Keep only the new one.` };
  }
  const flag = flagOf(text, value);
  if (flag) return { advice: "Remove it.", fix: removeKeys(file, frontmatter.root, [key]) };
  const fix =
    flag === false ? [replaceWord(text, keyRange, NO_INVOCATION), { range: value.range, text: "true" }] : undefined;
  return { advice: `Write \`${NO_INVOCATION}: true\` for \`infer: false\`.`, fix };
}

function migrateMode(file: CopilotFile, mode: Entry): Pick<OldName, "current" | "advice" | "fix"> {
  const { root } = file.frontmatter;
  const agent = valueAt(root, "agent");
  if (!agent) return { current: "agent", fix: renameKey(file, root, mode, "agent") };
  return {
    advice: "Beside `agent` it does nothing. Remove it.",
    fix: stringOf(agent) ? removeKeys(file, root, [mode.key]) : undefined,
  };
}

export function* readOldKeys(file: CopilotFile): Generator<OldName> {
  const isAgent = file.kind === "agent";
  const entry = file.frontmatter.root.entries.get(isAgent ? "infer" : "mode");
  if (!entry) return;
  const migration = isAgent ? migrateInfer(file, entry) : migrateMode(file, entry);
  yield {
    type: "OldName",
    old: entry.key,
    range: entry.keyRange,
    ...migration,
    fix: unlessRepeated(file, entry, migration.fix),
  };
}
