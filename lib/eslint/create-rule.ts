import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { printableData, type Finding } from "../../rules/findings.js";
import { messagesOfRule, type Rule } from "../../rules/rule.js";
import { joinEdits } from "../document/edits.js";
import { SUGGESTIONS, type Edits } from "../model/suggestions.js";
import { aheadOfDirectives, onceAllRulesExist } from "./internals.js";
import { enrolRule, findingsOf, hiddenStartOf, isFixable, type Context } from "./linted-file.js";

/** For `@eslint/markdown` before 7.4 and `@eslint/json` before 0.14, which cannot do it. Their columns start at 1. */
function locateInLines({ text, lines }: Readonly<TSESLint.SourceCode>, offset: number): TSESTree.Position {
  let [line, start] = [1, 0];
  for (const { length } of lines.slice(0, -1)) {
    const next = start + length + (text.startsWith("\r\n", start + length) ? 2 : 1);
    if (offset < next) break;
    [line, start] = [line + 1, next];
  }
  return { line, column: offset - start + 1 };
}

function locate(context: Context, offset: number): TSESTree.Position {
  const { sourceCode } = context;
  const index = Math.min(Math.max(0, offset - hiddenStartOf(context).length), sourceCode.text.length);
  return (sourceCode as Partial<typeof sourceCode>).getLocFromIndex?.(index) ?? locateInLines(sourceCode, index);
}

/** Reports by offsets, which mean the same under every language, where nodes and columns do not. */
function report(context: Context, { id, range, data, fix, suggest = [] }: Finding, start?: TSESTree.Position): void {
  const { text } = context.sourceCode;
  const toFixer = (edits: Edits) => () => (edits ? joinEdits(hiddenStartOf(context) + text, [edits].flat()) : null);
  context.report({
    loc: { start: start ?? locate(context, range[0]), end: locate(context, range[1]) },
    messageId: id,
    data,
    fix: fix && isFixable() ? toFixer(fix) : null,
    suggest: suggest.map((offer) => ({
      messageId: offer.id,
      data: printableData(offer.data),
      fix: toFixer(offer.fix),
    })),
  });
}

export function createRule(name: string, rule: Rule, url: string): TSESLint.RuleModule<string, object[], object> {
  const { description, severity, type = "problem", fixable, hasSuggestions = false, options } = rule;
  return {
    meta: {
      type,
      docs: { description, url, ...{ recommended: severity !== "off" } },
      fixable,
      hasSuggestions,
      schema: options ? [{ type: "object", properties: options, additionalProperties: false }] : [],
      defaultOptions: options && [{}],
      messages: { ...messagesOfRule(rule), ...(hasSuggestions && SUGGESTIONS) },
    },
    create(context) {
      const file = enrolRule(name, context);
      if (!file) return {};
      // What a team tells one rule holds for all, so none can report before the last has given its options.
      return onceAllRulesExist(context, () => {
        const { inFile, onRun } = findingsOf(name, file);
        for (const finding of inFile) report(context, finding);
        // A bare `eslint-disable` is meant for the file's own code, and not for what it carries about others.
        for (const finding of onRun) report(context, finding, aheadOfDirectives(context, locate(context, 0).column));
      });
    },
  };
}
