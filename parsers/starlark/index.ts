import type { Comment, Document, Format, Parsed } from "../format.js";
import { LIMITS, ReadError, toFault, tooLong } from "../read-error.js";
import { createMapping, type Mapping, type Range } from "../tree.js";
import { readCalls, type Call } from "./calls.js";
import { checkSyntax, findFreeNames } from "./checks.js";
import { readStatements, type Statement, type Token } from "./tokens.js";

export interface StarlarkDocument extends Document {
  readonly calls: readonly Call[];
  /** The names that it expects its host to define. */
  readonly freeNames: readonly Pick<Token, "text" | "range">[];
}

/** Only to run it would tell all that a program says, so its one value is its text, less layout and comments. */
function rootOf(statements: readonly Statement[], range: Range): Mapping {
  const wordsOf = (tokens: readonly Token[]): unknown[] => tokens.map(({ text, inner }) => [text, ...wordsOf(inner)]);
  const value = JSON.stringify(statements.map(({ indent, tokens }) => [indent, wordsOf(tokens)]));
  return createMapping([{ key: "program", keyRange: [0, 0], value: { type: "scalar", value, range }, range }], range);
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
