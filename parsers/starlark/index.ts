import type { Comment, Document, Format, Parsed } from "../format.js";
import { LIMITS, ReadError, toFault, tooLong } from "../read-error.js";
import { createMapping, type Mapping, type Range, type Scalar } from "../tree.js";
import { readCalls, split, type Call } from "./calls.js";
import { checkSyntax, findFreeNames } from "./checks.js";
import { readStatements, type Statement, type Token } from "./tokens.js";

export interface StarlarkDocument extends Document {
  readonly calls: readonly Call[];
  /** The names that it expects its host to define. */
  readonly freeNames: readonly Pick<Token, "text" | "range">[];
}

/** Only to run it would tell all that a program says, so its values are its statements, less layout and comments. */
function rootOf(statements: readonly Statement[], range: Range): Mapping {
  const wordsOf = (tokens: readonly Token[]): unknown[] => tokens.map(({ text, inner }) => [text, ...wordsOf(inner)]);
  const items = statements.flatMap(({ indent, tokens }) =>
    split(tokens, ";").map((part, index): Scalar => ({
      type: "scalar",
      value: JSON.stringify([indent, index, wordsOf(part)]),
      range: [part[0].range[0], (part.at(-1) ?? part[0]).range[1]],
    })),
  );
  const value = { type: "list", items, range } as const;
  return createMapping(items.length > 0 ? [{ key: "statements", keyRange: [0, 0], value, range }] : [], range);
}

function read(source: string): StarlarkDocument {
  const comments: Comment[] = [];
  try {
    if (source.length > LIMITS.tomlLength) throw new ReadError(tooLong(LIMITS.tomlLength, 0));
    const statements = readStatements(source, comments);
    checkSyntax(statements);
    const root = rootOf(statements, [0, source.length]);
    return { root, calls: readCalls(statements), freeNames: findFreeNames(statements), comments };
  } catch (error) {
    return { calls: [], freeNames: [], comments, fault: toFault(error) };
  }
}

function parse(source: string): Parsed<StarlarkDocument> {
  return { document: read(source), source };
}

export const STARLARK: Format<StarlarkDocument> = {
  name: "starlark",
  parse,
  sourceOf: (text) => text,
};
