import { readHashComment, type Comment, type Format, type Parsed } from "../format.js";
import { tomlParser } from "../libraries.js";
import { LIMITS, syntaxFault, toFault, tooLong, tooManyValues, type ReadFault } from "../read-error.js";
import { EMPTY_MAPPING, type Mapping } from "../tree.js";
import { readValues } from "./values.js";

export interface TomlDocument {
  /** Empty when there is a fault. */
  readonly root: Mapping;
  readonly comments: readonly Comment[];
  /** Why the host refuses the text, or why we do. */
  readonly fault?: ReadFault;
}

/** The library runs out of stack on a string of over 100,000 characters, or on thousands of brackets. */
const TOO_LARGE: ReadFault = { reason: "one of its values is too long or too deep", offset: 0, isOverLimit: true };

/** Those inside strings are counted too. No prompt has anywhere near so many. */
const BEFORE_VALUE = /[,=[#]|\.(?=\S)/gu;

function parse(source: string): Parsed<TomlDocument> {
  const unreadable = (fault: ReadFault): Parsed<TomlDocument> => ({
    document: { root: EMPTY_MAPPING, comments: [], fault },
    source,
  });
  if (source.length > LIMITS.tomlLength) return unreadable(tooLong(LIMITS.tomlLength, 0));
  if ((source.match(BEFORE_VALUE)?.length ?? 0) > LIMITS.values) return unreadable(tooManyValues(0));
  // The library takes one for a line break, which TOML does not.
  const loneReturn = source.search(/\r(?!\n)/u);
  if (loneReturn !== -1) return unreadable(syntaxFault("Carriage return without a line feed", loneReturn));
  try {
    const ast = tomlParser().parseTOML(source, { tomlVersion: "1.1" });
    const comments = ast.comments.map(readHashComment);
    return { document: { root: readValues(ast), comments }, ast, source };
  } catch (error) {
    return unreadable(error instanceof RangeError ? TOO_LARGE : toFault(error));
  }
}

/** TOML 1.1. */
export const TOML: Format<TomlDocument> = {
  name: "toml",
  parse,
  sourceOf: (text) => text,
  visitorKeys: () => tomlParser().VisitorKeys,
};
