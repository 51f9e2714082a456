import type { ReadFault } from "./read-error.js";
import type { Range, Value } from "./tree.js";

export interface Parsed<Content> {
  readonly document: Content;
  /** Absent when the text cannot be read. */
  readonly ast?: object;
  /** The part of the text that was read. */
  readonly source: string;
}

/** A syntax as one host reads it. */
export interface Format<Content = Document> {
  /** Names the parser, and the property under which a file carries its document. */
  readonly name: "frontmatter" | "json" | "toml" | "markdown" | "starlark";
  readonly parse: (text: string) => Parsed<Content>;
  /** The part of a text that `parse` reads. While that stays the same, so does the result. */
  readonly sourceOf: (text: string) => string;
  /** Absent for a format without an AST. ESLint is then shown only the document's comments. */
  readonly visitorKeys?: () => unknown;
}

export interface Comment {
  /** What follows the mark that opens it. */
  readonly text: string;
  readonly range: Range;
}

/** What ESLint should obey in a `#` comment. It would also take prose such as `# eslint cache` or `# global settings`. */
export const DIRECTIVE =
  /^\s*eslint(?:-disable|-enable|\s+["']?[\w@/-]+["']?\s*:\s*(?:\[|["']?(?:off|warn|error|[012])\b))/u;

/** Reads a `#` comment of a parser library's tree, and keeps ESLint from obeying one that is prose. */
export function readHashComment(comment: { type: string; value: string; range: Range }): Comment {
  if (!DIRECTIVE.test(comment.value)) comment.type = "Line";
  return { text: comment.value, range: comment.range };
}

/** What a text says, in any syntax. */
export interface Document {
  /** Absent or empty where the text has no meaning. */
  readonly root?: Value;
  readonly comments: readonly Comment[];
  /** For frontmatter: how far the host gets with it. */
  readonly status?: string;
  /** Why the host refuses the text as it is written, or why we do. */
  readonly fault?: ReadFault;
  /** The text between the fences of frontmatter. */
  readonly block?: Range;
}
