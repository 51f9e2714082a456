import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { faultsOf, printableData, type Checkable, type Options, type Rule } from "../../rules/rule.js";
import { joinEdits } from "../document/edits.js";
import type { Edits, Fault } from "../hosts/shared/check.js";
import { aheadOfDirectives } from "./internals.js";
import { hiddenStartOf, isFixable, lintedFile, type Context } from "./linted-file.js";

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
function report(context: Context, rule: Rule, file: Checkable, fault: Fault, start?: TSESTree.Position): void {
  const { text } = context.sourceCode;
  const { type, range, data, fix, suggest = [] } = fault;
  const toFixer = (edits: Edits) => () => (edits ? joinEdits(hiddenStartOf(context) + text, [edits].flat()) : null);
  context.report({
    loc: { start: start ?? locate(context, range[0]), end: locate(context, range[1]) },
    messageId: type,
    data: printableData(file, data),
    fix: fix && isFixable() ? toFixer(fix) : null,
    suggest: suggest
      .filter((offer) => rule.suggestions?.[offer.type])
      .map((offer) => ({ messageId: offer.type, data: printableData(file, offer.data), fix: toFixer(offer.fix) })),
  });
}

/** There is no visitor, because the nodes that ESLint would visit belong to whichever plugin's language is in use. */
export function createRule(rule: Rule, url: string): TSESLint.RuleModule<string, Options[], object> {
  const { description, severity, type = "problem", fixable, options, faults, suggestions } = rule;
  return {
    meta: {
      type,
      docs: { description, url, ...{ recommended: severity !== "off" } },
      fixable,
      hasSuggestions: suggestions !== undefined,
      schema: options ? [{ type: "object", properties: options, additionalProperties: false }] : [],
      defaultOptions: options && [{}],
      messages: { ...faults, ...suggestions },
    },
    create(context) {
      const { file, anchor } = lintedFile(context);
      const [given] = context.options;
      if (file) for (const fault of faultsOf(rule, file, given)) report(context, rule, file, fault);
      if (anchor) {
        // A bare `eslint-disable` is meant for the file's own code, and not for what it carries about others.
        const start = aheadOfDirectives(context, locate(context, 0).column);
        for (const fault of faultsOf(rule, anchor, given)) report(context, rule, anchor, fault, start);
      }
      return {};
    },
  };
}
