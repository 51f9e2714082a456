import type { Linter } from "eslint";
import { version } from "../package.json" with { type: "json" };
import { countParses } from "../parsers/create-parser.js";
import { locateBlock } from "../parsers/frontmatter/block.js";
import { applyEdits, type Edit } from "./document/edits.js";
import { NAMESPACE } from "./settings.js";
import { printable, withoutBom } from "./text.js";

/** ESLint lints one file at a time, from `preprocess` to `postprocess` without a pause. */
let current: { readonly text: string; readonly parsesBefore: number } | undefined;

/** `@eslint/json` does not tell rules about a byte order mark, but a processor sees it. */
export function currentFileHasBom(): boolean {
  return current !== undefined && current.text !== withoutBom(current.text);
}

function isOurs({ ruleId }: Linter.LintMessage): boolean {
  return ruleId?.startsWith(`${NAMESPACE}/`) ?? false;
}

function isCoreRule({ ruleId }: Linter.LintMessage): boolean {
  return ruleId !== null && !ruleId.includes("/");
}

/** ESLint repeats a file's text in some messages, such as the one for a directive that names an unknown rule. */
function makePrintable(message: Linter.LintMessage): Linter.LintMessage {
  const ruleId = message.ruleId && printable(message.ruleId);
  return { ...message, ruleId, message: message.message.split("\n").map(printable).join("\n") };
}

/** Drops another plugin's finding on the prompt, and any edit of its that would change the prompt or a fence. */
function confineToFrontmatter(message: Linter.LintMessage, text: string): Linter.LintMessage[] {
  const block = locateBlock(text);
  if (typeof block === "string") return [];
  const [start, end] = block;
  if (message.line >= text.slice(0, end).split("\n").length) return [];

  const staysInside = (edit: Edit): boolean => {
    const edited = applyEdits(text, [edit]);
    const editedEnd = locateBlock(edited)[1];
    return (
      edited.startsWith(text.slice(0, start)) &&
      typeof editedEnd === "number" &&
      edited.slice(editedEnd - 1) === text.slice(end - 1)
    );
  };
  const { fix, suggestions, ...finding } = message;
  const safeSuggestions = suggestions?.filter((suggestion) => staysInside(suggestion.fix)) ?? [];
  return [
    {
      ...finding,
      ...(fix && staysInside(fix) && { fix }),
      ...(safeSuggestions.length > 0 && { suggestions: safeSuggestions }),
    },
  ];
}

/**
 * Hands the file on whole. That displaces a processor such as `@eslint/markdown`'s, under which every rule on the file
 * would silently vanish. Where our parser made the tree, it also holds back the rules that were meant for JavaScript.
 */
function passThrough(
  name: string,
  confine: (message: Linter.LintMessage, text: string) => Linter.LintMessage[],
): Linter.Processor {
  return {
    meta: { name: `${NAMESPACE}/${name}`, version },
    supportsAutofix: true,
    preprocess(text) {
      current = { text, parsesBefore: countParses() };
      return [text];
    },
    postprocess([messages = []]) {
      const { text = "", parsesBefore } = current ?? {};
      current = undefined;
      return messages.flatMap((message) => {
        if (isOurs(message)) return message;
        if (countParses() === parsesBefore || message.ruleId === null) return makePrintable(message);
        return isCoreRule(message) ? [] : confine(makePrintable(message), withoutBom(text));
      });
    },
  };
}

export const definitionProcessor = passThrough("definition", confineToFrontmatter);
export const jsonProcessor = passThrough("json", (message) => [message]);

/**
 * ESLint loads a TypeScript config without being able to lint one, unless the project has a TypeScript parser. Our
 * rules need only the file's path, so where its syntax is not understood they run on an empty text in its place.
 */
export const typescriptConfigProcessor: Linter.Processor = {
  meta: { name: `${NAMESPACE}/typescript-config`, version },
  supportsAutofix: true,
  preprocess: (text) => [text, ""],
  postprocess([asWritten = [], asEmpty = []]) {
    const isNotUnderstood =
      asWritten.some(({ fatal, line }) => fatal && line > 0) && !asEmpty.some(({ fatal }) => fatal);
    return isNotUnderstood ? asEmpty.filter(isOurs) : asWritten;
  },
};
