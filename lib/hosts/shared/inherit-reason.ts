import type { Comment } from "../../../parsers/frontmatter/index.js";
import type { Mapping, Range } from "../../../parsers/tree.js";
import { startsLine } from "../../document/edits.js";

const MARKER = /^\s*inherit:/iu;
const DIRECTIVE = /^\s*eslint[\s-]/u;
const ONE_LINE_BREAK = /^\r?\n[ \t]*$/u;
const ABOUT_MODEL = /inherit|model|caller|parent|session|on purpose|intentional|deliberate/iu;
const TWO_WORDS = /\p{L}\P{L}+\p{L}|\p{Lo}{2}/u;
const LETTER = /\p{L}/u;

interface Document {
  readonly root: Mapping;
  readonly comments: readonly Comment[];
}

/** A file in a syntax that has `#` comments. */
export type Commented = { readonly text: string } & ({ readonly frontmatter: Document } | { readonly toml: Document });

export interface Reason {
  /** The `# inherit:` comment and those that it wraps onto. */
  readonly comments: readonly Comment[];
  /** The first of them. */
  readonly range: Range;
  readonly text: string;
  /** Only comments and blank lines stand between it and the `model` key, if there is one. */
  readonly isAboveModel: boolean;
}

/** Every `# inherit: <reason>` comment that is on a line of its own. */
export function findReasons(file: Commented): Reason[] {
  const { text } = file;
  const document = "toml" in file ? file.toml : file.frontmatter;
  const modelStart = document.root.entries.get("model")?.range[0];
  const reasons: { comments: Comment[]; range: Range; end: number; isEnded?: boolean }[] = [];
  for (const comment of document.comments) {
    if (!startsLine(text, comment.range[0])) continue;
    const open = reasons.at(-1);
    if (MARKER.test(comment.text)) reasons.push({ comments: [comment], range: comment.range, end: comment.range[1] });
    else if (open && text.slice(open.end, comment.range[0]).trim() === "") {
      // A blank line ends the reason, though the comments below it do not part the reason from the key.
      if (!ONE_LINE_BREAK.test(text.slice(open.end, comment.range[0]))) open.isEnded = true;
      if (!open.isEnded && !DIRECTIVE.test(comment.text)) open.comments.push(comment);
      open.end = comment.range[1];
    }
  }
  return reasons.map(({ comments, range, end }) => ({
    comments,
    range,
    text: comments
      .map((comment) => comment.text.replace(MARKER, "").trim())
      .join(" ")
      .trim(),
    isAboveModel: modelStart === undefined || (end < modelStart && text.slice(end, modelStart).trim() === ""),
  }));
}

/** Whether a comment speaks of which model runs. */
export function speaksOfModel(comment: string): boolean {
  return !DIRECTIVE.test(comment) && ABOUT_MODEL.test(comment);
}

/** A comment that may say in other words why the agent inherits: the one right above `model`, or one that speaks of it. */
export function findLooseReason(file: Commented): Comment | undefined {
  const { text } = file;
  const { root, comments } = "toml" in file ? file.toml : file.frontmatter;
  const isAbove = (start: number | undefined, { range }: Comment): boolean =>
    start !== undefined && range[1] < start && startsLine(text, range[0]) && text.slice(range[1], start).trim() === "";
  const prose = comments.filter((comment) => TWO_WORDS.test(comment.text) && !DIRECTIVE.test(comment.text));
  let first: Comment | undefined;
  for (const comment of prose.toReversed()) {
    if (isAbove((first ?? root.entries.get("model"))?.range[0], comment)) first = comment;
  }
  return first ?? comments.find((comment) => speaksOfModel(comment.text));
}

export function reasonForInherit(file: Commented): string | undefined {
  return findReasons(file).find(({ text, isAboveModel }) => isAboveModel && LETTER.test(text))?.text;
}
