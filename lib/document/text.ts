// Control characters, line separators, and the marks that reorder text on screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Makes a file's text safe to print: nothing in it can drive a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** Lists names for a message: "`a`, `b` or `c`". */
export function listNames(names: Iterable<string>, conjunction: "and" | "or" = "or"): string {
  const quoted = Array.from(names, (name) => `\`${name}\``);
  const last = quoted.pop() ?? "";
  return quoted.length > 0 ? `${quoted.join(", ")} ${conjunction} ${last}` : last;
}

/** Binary data or UTF-16, once decoded as UTF-8. */
export function isNotUtf8(text: string): boolean {
  return text.startsWith("\uFFFD") || text.slice(0, 512).includes("\0");
}

export function withoutBom(text: string): string {
  return text.startsWith("\uFEFF") ? text.slice(1) : text;
}
