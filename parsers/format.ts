export interface Parsed<Document> {
  readonly document: Document;
  /** Absent when the text cannot be read. */
  readonly ast?: object;
  /** The part of the text that was read. */
  readonly source: string;
}

/** A syntax as one host reads it. */
export interface Format<Document = unknown> {
  /** Names the parser, and the property under which a file carries its document. */
  readonly name: "frontmatter" | "json" | "toml";
  readonly parse: (text: string) => Parsed<Document>;
  /** The part of a text that `parse` reads. While that stays the same, so does the result. */
  readonly sourceOf: (text: string) => string;
  readonly visitorKeys: () => unknown;
}
