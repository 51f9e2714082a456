// Whether instructions reach the files that `applyTo` names.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { Entry, Value } from "../../../../parsers/tree.js";
import { quote, wholeFileRange } from "../../../document/frontmatter-edits.js";
import { describe, entriesOf, isBlank, stringOf, stringsOf, valueRange } from "../../../document/values.js";
import { locateWords } from "../../../document/words.js";
import { relativeTo } from "../../../project/paths.js";
import { defineCheck, type Fault } from "../../shared/check.js";
import { suggestEdit, suggestRenaming } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { findPatternMistake, splitPatterns } from "../patterns.js";
import { judge, READERS, type Finding } from "../readers.js";
import { findMeant } from "./keys.js";
import { hasHiddenBlock } from "./syntax.js";

const VSCODE_DEPTH = 5;
const NEVER_ATTACHES = "never attaches these instructions";
const UNSCOPED = { cli: "sends these instructions with every request", vscode: "never attaches them" };
const NAME_FILES = 'Name the files, as in `applyTo: "**/*.ts"`.';

function report(finding: Finding): Fault<"ineffectiveScope">[] {
  return judge(READERS, ["ineffectiveScope"], finding);
}

function checkPatterns({ text, root }: Definition, value: Value): Fault<"ineffectiveScope">[] {
  const patterns = locateWords(text, value, splitPatterns(stringOf(value) ?? ""));
  return patterns.flatMap(({ text: pattern, range, isExact }) => {
    const mistake = findPatternMistake(pattern, root, patterns.length === 1);
    if (!mistake) return [];
    const { problem, harm, meant } = mistake;
    const isQuoted = /["']/u.test(text.charAt(value.range[0]));
    const isWhole = range[0] === value.range[0] && range[1] === value.range[1];
    const edit =
      meant && isExact && (isQuoted || isWhole) ? { range, text: isQuoted ? meant : quote(meant) } : undefined;
    const advice = meant === undefined ? "List only the files to match." : `Write \`${meant}\`.`;
    return report({ range, problem: `\`${pattern}\` ${problem}`, harm, advice, suggest: suggestEdit(meant, edit) });
  });
}

function checkApplyTo(file: Definition, entry: Entry): Fault<"ineffectiveScope">[] {
  const { value, keyRange } = entry;
  const range = valueRange(entry);
  if (value.type === "scalar" && !isBlank(value)) return checkPatterns(file, value);
  const problem = `\`applyTo\` is ${describe(value)}`;
  const joined = value.type === "list" ? stringsOf(value).join(", ") : "";
  if (!joined) return report({ range, problem, harm: UNSCOPED, advice: NAME_FILES });
  const whole = [keyRange[1], entry.range[1]] as const;
  const edit = file.text.slice(...whole).includes("#")
    ? undefined
    : { range: whole, text: `: ${JSON.stringify(joined)}` };
  const advice = "Write one string, with commas between the patterns.";
  return report({ range, problem, harm: { vscode: NEVER_ATTACHES }, advice, suggest: suggestEdit(joined, edit) });
}

function checkUnscoped(file: Definition): Fault<"ineffectiveScope">[] {
  const { text, frontmatter } = file;
  const { root } = frontmatter;
  const paths = root.entries.get("paths");
  if (paths) {
    const suggest = suggestRenaming(text, root, paths, "applyTo");
    const problem = "`paths` is only for the Copilot CLI";
    return report({
      range: paths.keyRange,
      problem,
      harm: { vscode: NEVER_ATTACHES },
      advice: "Use `applyTo`.",
      suggest,
    });
  }
  // With a description, VS Code leaves the choice to the model. A misspelt key or a hidden block is reported as that.
  const isExplained =
    root.entries.has("description") || entriesOf(root).some(({ key }) => findMeant(file, key) === "applyTo");
  if (isExplained || (frontmatter.block ? !isReadable(frontmatter) : hasHiddenBlock(file))) return [];
  return report({ range: wholeFileRange(file), problem: "There is no `applyTo`", harm: UNSCOPED, advice: NAME_FILES });
}

export const checkScope = defineCheck(["ineffectiveScope"], function* (file: Definition) {
  const { path, folder, frontmatter } = file;
  const applyTo = frontmatter.root.entries.get("applyTo");
  yield* applyTo ? checkApplyTo(file, applyTo) : checkUnscoped(file);
  if (relativeTo(folder, path).split("/").length - 1 > VSCODE_DEPTH) {
    const problem = `This file lies more than ${String(VSCODE_DEPTH)} folders deep`;
    yield* report({ range: wholeFileRange(file), problem, harm: { vscode: "never loads it" }, advice: "Move it up." });
  }
});
