import type { Comment, Format } from "../format.js";
import { findMarks, type Marks } from "./marks.js";

export interface MarkdownDocument {
  /** Only those that may be directives for our rules. Any other is for another plugin, or for a block of code. */
  readonly comments: readonly Comment[];
  /** Most files need no parsing, so it waits for this call. */
  readonly marks: () => Marks;
}

const DIRECTIVE = /^\s*eslint(?:-(?:disable|enable)[a-z-]*\s*(?:$|--)|[\s-].*agent-config\/)/su;

function directivesIn(text: string, { marks }: Marks): Comment[] {
  let end = 0;
  return marks.flatMap(({ offset, within }) => {
    if (within !== "comment" || offset < end || !text.startsWith("<!--", offset)) return [];
    const close = text.indexOf("-->", offset);
    end = close === -1 ? text.length : close + "-->".length;
    const content = text.slice(offset + "<!--".length, close);
    return close !== -1 && DIRECTIVE.test(content) ? { text: content, range: [offset, end] as const } : [];
  });
}

/** CommonMark. */
export const MARKDOWN: Format<MarkdownDocument> = {
  name: "markdown",
  parse(source) {
    let found: Marks | undefined;
    const marks = (): Marks => (found ??= findMarks(source));
    const comments = /<!--\s*eslint/u.test(source) ? directivesIn(source, marks()) : [];
    return { document: { comments, marks }, source };
  },
  sourceOf: (text) => text,
};
