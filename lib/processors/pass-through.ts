import type { Linter } from "eslint";
import { countParses } from "../../parsers/create-parser.js";
import { printable, withoutBom, printableLines } from "../text.js";
import { confineToFrontmatter } from "./confine.js";
import { isOurs, processorMeta } from "./shared.js";

/** ESLint lints one file at a time, from `preprocess` to `postprocess` without a pause. */
let current: { readonly text: string; readonly parsesBefore: number } | undefined;

/** `@eslint/json` does not tell rules about a byte order mark, but a processor sees it. */
export function currentFileHasBom(): boolean {
  return current !== undefined && current.text !== withoutBom(current.text);
}

/** A core rule has no prefix. */
function isFromOtherPlugin(message: Linter.LintMessage): boolean {
  return message.ruleId !== null && message.ruleId.includes("/") && !isOurs(message);
}

/** ESLint repeats a file's text in some messages, such as the one for a directive that names an unknown rule. */
function makePrintable(message: Linter.LintMessage): Linter.LintMessage {
  const ruleId = message.ruleId && printable(message.ruleId);
  return { ...message, ruleId, message: printableLines(message.message) };
}

/**
 * Hands the file on whole. That displaces a processor such as `@eslint/markdown`'s, under which every rule on the file
 * would silently vanish. Where our parser made the tree, it also holds back the rules that were meant for JavaScript.
 */
function passThrough(
  name: string,
  confine: (messages: Linter.LintMessage[], text: string) => Linter.LintMessage[],
): Linter.Processor {
  return {
    meta: processorMeta(name),
    supportsAutofix: true,
    preprocess(text) {
      current = { text, parsesBefore: countParses() };
      return [text];
    },
    postprocess([messages = []]) {
      const { text = "", parsesBefore } = current ?? {};
      const isOurTree = countParses() !== parsesBefore;
      current = undefined;
      if (messages.every(isOurs)) return messages;

      const shown = messages.map((message) => (isOurs(message) ? message : makePrintable(message)));
      if (!isOurTree) return shown;
      const kept = shown.filter((message) => isOurs(message) || message.ruleId === null);
      const confined = confine(shown.filter(isFromOtherPlugin), withoutBom(text));
      return [...kept, ...confined].sort((a, b) => a.line - b.line || a.column - b.column);
    },
  };
}

export const PASS_THROUGH: Record<"definition" | "json", Linter.Processor> = {
  definition: passThrough("definition", confineToFrontmatter),
  json: passThrough("json", (messages) => messages),
};
