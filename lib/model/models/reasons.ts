// The comments that say why an agent follows its caller.
import type { Comment } from "../../../parsers/format.js";
import type { Mapping, Range } from "../../../parsers/tree.js";
import { holdsComment } from "../../document/editor.js";
import { lineEnd, startsLine } from "../../document/edits.js";
import { documentIn, type DataText } from "../../document/files.js";
import { contains } from "../../document/positions.js";

const MARKER = /^\s*inherit:/iu;
const DIRECTIVE = /^\s*eslint[\s-]/u;
const ONE_LINE_BREAK = /^\r?\n[ \t]*$/u;
const ABOUT_MODEL = /inherit|model|caller|parent|session|on purpose|intentional|deliberate/iu;
const TWO_WORDS = /\p{L}\P{L}+\p{L}|\p{Lo}{2}/u;
const LETTER = /\p{L}/u;

export interface Reason {
  /** The `inherit:` comment and those that it wraps onto. */
  readonly comments: readonly Comment[];
  /** The first of them. */
  readonly range: Range;
  readonly text: string;
  /** Only comments and blank lines stand between it and the `model` key, if there is one. */
  readonly isAboveModel: boolean;
}

/** In JSON, those inside the agent's entry. Elsewhere an agent has the file to itself. */
function commentsOn(file: DataText, keys: Mapping): readonly Comment[] {
  const { comments } = documentIn(file);
  return "json" in file ? comments.filter(({ range }) => contains(keys.range, range)) : comments;
}

/** Every `inherit: <reason>` comment that is on a line of its own, or anywhere in an entry of JSON. */
export function findReasons(file: DataText, keys: Mapping): Reason[] {
  const { text } = file;
  const modelStart = keys.entries.get("model")?.range[0];
  const reasons: { comments: Comment[]; range: Range; end: number; isEnded?: boolean }[] = [];
  for (const comment of commentsOn(file, keys)) {
    if (!("json" in file) && !startsLine(text, comment.range[0])) continue;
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

/** The reason that counts. */
export function reasonAmong(reasons: readonly Reason[] = []): string | undefined {
  return reasons.find(({ text, isAboveModel }) => isAboveModel && LETTER.test(text))?.text;
}

function speaksOfModel({ text }: Comment): boolean {
  return !DIRECTIVE.test(text) && ABOUT_MODEL.test(text);
}

/** A comment that may say in other words why the agent inherits: the one right above `model`, or one that speaks of it. */
export function findLooseReason(file: DataText, keys: Mapping): Comment | undefined {
  const { text } = file;
  const comments = commentsOn(file, keys);
  const isAbove = (start: number | undefined, { range }: Comment): boolean =>
    start !== undefined && range[1] < start && startsLine(text, range[0]) && text.slice(range[1], start).trim() === "";
  const prose = comments.filter((comment) => TWO_WORDS.test(comment.text) && !DIRECTIVE.test(comment.text));
  let first: Comment | undefined;
  for (const comment of prose.toReversed()) {
    if (isAbove((first ?? keys.entries.get("model"))?.range[0], comment)) first = comment;
  }
  return first ?? comments.find(speaksOfModel);
}

/** Also counts a comment beside `model`, and one right above an entry that starts at `start`. */
export function mayHaveReason(file: DataText, keys: Mapping, [start]: Range): boolean {
  const model = keys.entries.get("model")?.range;
  if (model && holdsComment(file, [model[0], lineEnd(file.text, model[1])])) return true;
  const above = file.text.slice(0, start).trimEnd().length;
  const isAboveEntry = (comment: Comment): boolean => comment.range[1] === above && speaksOfModel(comment);
  return findLooseReason(file, keys) !== undefined || documentIn(file).comments.some(isAboveEntry);
}
