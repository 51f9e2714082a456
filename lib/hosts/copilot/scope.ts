// Whether instructions reach the files that `applyTo` names.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import type { Entry } from "../../../parsers/tree.js";
import { holdsComment, replaceValue } from "../../document/editor.js";
import { wholeFileRange } from "../../document/files.js";
import { isStray } from "../../document/shape.js";
import { describe, isBlank, stringOf, stringsOf, valueAt, valueRange } from "../../document/values.js";
import { SLIPS, splitPatterns, type Globs } from "../../model/globs.js";
import { keyMeantBy } from "../../model/keys/key-set.js";
import { suggestEdit, suggestRenaming } from "../../model/suggestions.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import type { CopilotFile } from "./files.js";
import { readTopKeys } from "./keys.js";
import { CLI, isFound, VSCODE } from "./readers.js";
import { hasHiddenBlock } from "./syntax.js";

const MESSAGES = {
  inert: {
    noApplyTo: 'There is no `applyTo`, so {{outcome}}. Name the files, as in `applyTo: "**/*.ts"`.',
    emptyApplyTo: '`applyTo` is {{actual}}, so {{outcome}}. Name the files, as in `applyTo: "**/*.ts"`.',
    applyToAsList:
      "`applyTo` is a list, so VS Code never attaches these instructions. Write one string, with commas between the patterns.",
    pathsForApplyTo: "`paths` is only for Copilot CLI, so VS Code never attaches these instructions. Use `applyTo`.",
  },
};

type Found = Faults<typeof MESSAGES>;

const { leadingSlash, backslash, alternatives, spaceInBraces, separator, spaces, folder, bareExtension } = SLIPS;
const IN_BOTH = [leadingSlash, backslash, alternatives, spaceInBraces, separator, spaces, folder, bareExtension];
const IN_VSCODE = [SLIPS.negation, SLIPS.dotSlash, ...IN_BOTH];
const IN_CLI = [...IN_BOTH, SLIPS.capitals, SLIPS.belowTop];

export function* readScope({ reader, frontmatter }: CopilotFile): Generator<Globs> {
  const value = valueAt(frontmatter.root, "applyTo");
  if (value?.type !== "scalar") return;
  // To the CLI, a negation on its own means every other file.
  const inCli = splitPatterns(stringOf(value) ?? "").length > 1 ? [SLIPS.negation, ...IN_CLI] : IN_CLI;
  yield { type: "Globs", value, slips: reader === CLI ? inCli : IN_VSCODE };
}

function withoutScope({ reader }: CopilotFile): string {
  return reader === CLI ? "sends these instructions with every request" : "never attaches them";
}

function* checkApplyTo(file: CopilotFile, entry: Entry): Found {
  const { value, keyRange } = entry;
  if (value.type === "scalar" && !isBlank(value)) return;
  const range = valueRange(entry);
  const joined = value.type === "list" ? stringsOf(value).join(", ") : "";
  if (!joined) yield { id: "emptyApplyTo", range, does: withoutScope(file), data: { actual: describe(value) } };
  else if (file.reader === VSCODE) {
    const edit = holdsComment(file, [keyRange[1], entry.range[1]]) ? undefined : replaceValue(file, entry, joined);
    yield { id: "applyToAsList", range, suggest: suggestEdit(joined, edit) };
  }
}

function misspellsApplyTo(file: CopilotFile): boolean {
  const keys = readTopKeys(file);
  return keys.faults.filter(isStray).some((stray) => keyMeantBy(stray, keys) === "applyTo");
}

function* checkUnscoped(file: CopilotFile): Found {
  const { frontmatter } = file;
  const { root } = frontmatter;
  const paths = root.entries.get("paths");
  if (paths) {
    const suggest = suggestRenaming(file, root, paths, "applyTo");
    if (file.reader === VSCODE) yield { id: "pathsForApplyTo", range: paths.keyRange, suggest };
    return;
  }
  // With a description, VS Code leaves the choice to the model. A misspelt key or a hidden block is reported as that.
  if (root.entries.has("description") || misspellsApplyTo(file)) return;
  if (frontmatter.block ? !isReadable(frontmatter) : hasHiddenBlock(file)) return;
  yield { id: "noApplyTo", range: wholeFileRange(file), does: withoutScope(file) };
}

export const copilotScopes = defineOddity(["copilot/instructions"], MESSAGES, function* (file: CopilotFile): Found {
  const applyTo = file.frontmatter.root.entries.get("applyTo");
  if (isFound(file)) yield* applyTo ? checkApplyTo(file, applyTo) : checkUnscoped(file);
});
