import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { faultsOf, printableData, type Checkable, type Options, type Rule } from "../../rules/rule.js";
import type { Edits, Fault } from "../hosts/shared/check.js";
import { isFixable, lintedFile, type Context } from "./linted-file.js";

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

function locate({ sourceCode }: Context, offset: number): TSESTree.Position {
  const index = Math.min(offset, sourceCode.text.length);
  return (sourceCode as Partial<typeof sourceCode>).getLocFromIndex?.(index) ?? locateInLines(sourceCode, index);
}

interface WithDirectives {
  getDisableDirectives?: () => { directives: readonly { type: string; value: string }[] };
}

/**
 * A directive that names no rule is meant for the file's own code, and not for what the file carries about others. It
 * holds from where it stands, so this gives a place before the first character, unless a directive names the rule.
 */
function aheadOfDirectives(context: Context): TSESTree.Position | undefined {
  const { directives = [] } = (context.sourceCode as WithDirectives).getDisableDirectives?.() ?? {};
  const disablesAll = directives.some(({ type, value }) => value === "" && ["disable", "disable-line"].includes(type));
  if (!disablesAll || directives.some(({ value }) => value.includes(context.id))) return undefined;
  return { line: 1, column: locate(context, 0).column - 1 };
}

/** Reports by offsets, which mean the same under every language, where nodes and columns do not. */
function report(context: Context, rule: Rule, file: Checkable, fault: Fault, start?: TSESTree.Position): void {
  const { type, range, data, fix, suggest = [] } = fault;
  const toFixer = (edits: Edits) => () => (edits ? [edits].flat() : null);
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
        for (const fault of faultsOf(rule, anchor, given)) {
          report(context, rule, anchor, fault, aheadOfDirectives(context));
        }
      }
      return {};
    },
  };
}
