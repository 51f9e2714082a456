import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import type { Range } from "../parsers/tree.js";
import type { Edit } from "./document/edits.js";
import { isFixable } from "./linted-file.js";
import { printable, shorten } from "./text.js";

const MAX_DATA_LENGTH = 400;

type Data = Readonly<Record<string, string | number | undefined>>;

/** Absent where the edit cannot be made safely. */
export type Edits = Edit | readonly Edit[] | undefined;

export interface Suggestion<MessageId> {
  readonly messageId: MessageId;
  readonly data?: Data;
  /** Without one, the suggestion is not offered. */
  readonly fix: Edits;
}

export interface Finding<MessageId> {
  readonly range: Range;
  readonly messageId: MessageId;
  readonly data?: Data;
  readonly fix?: Edits;
  readonly suggest?: readonly Suggestion<MessageId>[];
}

function toPrintable(data: Data = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, printable(shorten(String(value), MAX_DATA_LENGTH))]),
  );
}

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

/** Reports by offsets, which mean the same under every language, where nodes and columns do not. */
export function report<MessageId extends string>(
  context: Readonly<TSESLint.RuleContext<MessageId, readonly unknown[]>>,
  { range, messageId, data, fix, suggest = [] }: Finding<MessageId>,
): void {
  const { sourceCode } = context;
  const { text } = sourceCode;
  const locate = (offset: number): TSESTree.Position => {
    const index = Math.min(offset, text.length);
    return (sourceCode as Partial<typeof sourceCode>).getLocFromIndex?.(index) ?? locateInLines(sourceCode, index);
  };
  const toFixer = (edits: Edits) => () => (edits ? [edits].flat() : null);
  context.report({
    loc: { start: locate(range[0]), end: locate(range[1]) },
    messageId,
    data: toPrintable(data),
    fix: fix && isFixable(text) ? toFixer(fix) : null,
    suggest: suggest.map((suggestion) => ({
      ...suggestion,
      data: toPrintable(suggestion.data),
      fix: toFixer(suggestion.fix),
    })),
  });
}
