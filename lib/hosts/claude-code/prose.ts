import { isProseKey } from "./keys.js";

/** A line of the examples that descriptions often hold. */
export const EXAMPLE = /^\s*(?:<\/?(?:example|commentary)|Examples?\b|[Uu]ser:|[Aa]ssistant:)/u;
export const EXAMPLE_TAG = /^<example>/u;

// A sentence does not end on one of these, so a `# ` after it belongs to the sentence.
const UNFINISHED = /(?:^|\s)(?:a|an|the|by|with|for|of|to|and|or|as|like|use|using|issue|PR)$/u;

/** Whether a leading `!` or `&` in the key's value is more likely a character than YAML. */
export function holdsFreeText(key: string): boolean {
  return key === "name" || isProseKey(key);
}

/** Whether what YAML takes for a comment reads as the rest of the value: `#12`, and not `# why`. */
export function continuesValue(key: string, value: string, comment: string): boolean {
  if (value.lastIndexOf("(") > value.lastIndexOf(")") && comment.includes(")")) return true;
  if (key === "name") return /^#\d/u.test(comment);
  if (!isProseKey(key) || /^#\s*eslint-/u.test(comment)) return false;
  return /^#(?:\S| of )/u.test(comment) || UNFINISHED.test(value);
}
