import type { TSESLint } from "@typescript-eslint/utils";
import type { Range } from "../parsers/tree.js";
import type { Edit } from "./document/edits.js";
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

const writableFiles = new WeakMap<object, boolean>();

/** Bytes that are not UTF-8 were read as U+FFFD, and writing the file back would lose them. */
function canBeWrittenBack(file: { readonly text: string }): boolean {
  const isWritable = writableFiles.get(file) ?? !file.text.includes("\uFFFD");
  writableFiles.set(file, isWritable);
  return isWritable;
}

/** Reports by offsets, which mean the same under every language, where nodes and columns do not. */
export function report<MessageId extends string>(
  context: Readonly<TSESLint.RuleContext<MessageId, readonly unknown[]>>,
  { range, messageId, data, fix, suggest = [] }: Finding<MessageId>,
): void {
  const { sourceCode } = context;
  const { text } = sourceCode;
  const locate = (offset: number): ReturnType<typeof sourceCode.getLocFromIndex> =>
    sourceCode.getLocFromIndex(Math.min(offset, text.length));
  const toFixer = (edits: Edits) => () => (edits ? [edits].flat() : null);
  context.report({
    loc: { start: locate(range[0]), end: locate(range[1]) },
    messageId,
    data: toPrintable(data),
    fix: fix && canBeWrittenBack(sourceCode) ? toFixer(fix) : null,
    suggest: suggest.map((suggestion) => ({
      ...suggestion,
      data: toPrintable(suggestion.data),
      fix: toFixer(suggestion.fix),
    })),
  });
}
