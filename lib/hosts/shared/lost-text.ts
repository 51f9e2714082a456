// Prose that valid YAML cuts short.
import type { Entry, Range, Scalar } from "../../../parsers/tree.js";
import { lineEnd } from "../../document/edits.js";
import { quote, type FrontmatterText } from "../../document/frontmatter-edits.js";
import type { Edits, Faults } from "./check.js";

export const LOST_TEXT = ["lostComment", "lostPrefix"] as const;

// A sentence does not end on one of these, so a `# ` after it belongs to the sentence.
const UNFINISHED = /(?:^|\s)(?:a|an|the|by|with|for|of|to|and|or|as|like|use|using|issue|PR)$/u;

/** What a key holds, which decides whether a `#`, a `!` or an `&` in it is more likely a character than YAML. */
export type Role = "prose" | "name" | "setting";

/** Whether what YAML takes for a comment reads as the rest of the value: `#12`, and not `# why`. */
export function continuesValue(role: Role, value: string, comment: string): boolean {
  if (value.lastIndexOf("(") > value.lastIndexOf(")") && comment.includes(")")) return true;
  if (role === "name") return /^#\d/u.test(comment);
  if (role !== "prose" || /^#\s*eslint-/u.test(comment)) return false;
  return /^#(?:\S| of )/u.test(comment) || UNFINISHED.test(value);
}

/** A trailing comment that reads as the rest of the value. */
function findCommentedText(text: string, role: Role, { range: [start, end] }: Scalar): Range | undefined {
  if (start < end && /["'|>]/u.test(text.charAt(start))) return undefined;
  const rest = text.slice(end, lineEnd(text, end));
  const comment = rest.trim();
  if (!comment.startsWith("#") || !continuesValue(role, text.slice(start, end), comment)) return undefined;
  const hash = end + rest.indexOf("#");
  return [hash, hash + comment.length];
}

/** A first word that YAML takes for a tag, or for an anchor that nothing refers to. */
function findSwallowedWord({ text, frontmatter }: FrontmatterText, { prefixStart }: Scalar): Range | undefined {
  if (prefixStart === undefined || frontmatter.usedAnchors.includes(prefixStart)) return undefined;
  const [word = ""] = text.slice(prefixStart, lineEnd(text, prefixStart)).split(/\s/u, 1);
  return word === "!!str" ? undefined : [prefixStart, prefixStart + word.length];
}

/** `vet` gives back an edit only if it is safe to offer. */
export function* findLostText(
  file: FrontmatterText,
  { key, value }: Entry,
  role: Role,
  vet: (edit: Edits) => Edits = (edit) => edit,
): Faults<typeof LOST_TEXT> {
  const { text, frontmatter } = file;
  if (value.type !== "scalar") return;
  const word = role === "setting" ? undefined : findSwallowedWord(file, value);
  const comment = findCommentedText(text, role, value);
  const range = word ?? comment;
  if (!range) return;
  const isEmpty = value.range[0] === value.range[1];
  const whole: Range = [word?.[0] ?? (isEmpty ? range[0] : value.range[0]), comment?.[1] ?? value.range[1]];
  const prose = text.slice(...whole);
  const isQuotable = !prose.includes("\n") && whole[1] <= (frontmatter.block?.[1] ?? 0);
  const suggest = [{ type: "quote", fix: isQuotable ? vet({ range: whole, text: quote(prose) }) : undefined }];
  yield { type: word ? "lostPrefix" : "lostComment", range, data: { key }, suggest };
}
