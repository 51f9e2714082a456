// Control characters, line separators, and the marks that reorder text on screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
// A CI runner obeys `::error::` at the start of a line, and `##[error]` or `##vso[task]` anywhere in it.
const STARTS_LOG_COMMAND = /:(?=:[a-z])(?<=^\s*:)|#(?=#(?:vso)?\[)/giu;

/** The form that JSON has too, so that escaping a JSON text changes none of its values. */
function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Makes a file's text safe to print: nothing in it can drive a terminal or a CI runner. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter).replace(STARTS_LOG_COMMAND, escapeCharacter);
}

export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** "a, b and c" */
export function listWords(words: readonly string[], conjunction: "and" | "or" = "and"): string {
  const last = words.at(-1) ?? "";
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${conjunction} ${last}` : last;
}

/** Lists names for a message: "`a`, `b` or `c`". */
export function listNames(names: Iterable<string>, conjunction: "and" | "or" = "or"): string {
  return listWords(
    Array.from(names, (name) => `\`${name}\``),
    conjunction,
  );
}

/** The words of a table that is written as running text. */
export function splitWords(text: string): string[] {
  return text.trim().split(/\s+/u);
}

/** Binary data or UTF-16, once decoded as UTF-8. */
export function isNotUtf8(text: string): boolean {
  return text.startsWith("\uFFFD") || text.slice(0, 512).includes("\0");
}

export function withoutBom(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}

/** The first few words, and how many more there are. */
export function listSome(words: readonly string[], count: number): string {
  const rest = words.length > count ? [`${String(words.length - count)} more`] : [];
  return listWords([...words.slice(0, count), ...rest]);
}
