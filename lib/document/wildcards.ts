/** Whether a text fits a pattern in which `*` is any text. A regular expression made from one could take for ever. */
export function fitsWildcards(pattern: string, text: string): boolean {
  let offset = pattern.indexOf("*");
  if (offset === -1) return pattern === text;
  if (!text.startsWith(pattern.slice(0, offset))) return false;
  const inner = pattern.slice(offset + 1).split("*");
  const last = inner.pop() ?? "";
  for (const part of inner) {
    const index = text.indexOf(part, offset);
    if (index === -1) return false;
    offset = index + part.length;
  }
  return text.slice(offset).endsWith(last);
}

/** The source of a regular expression for a path in one of our tables: `*` is part of a name, and `**` any folders. */
export function sourceOfPath(path: string): string {
  return path.replaceAll(".", "\\.").replace(/\*\*\/|\*/gu, (star) => (star === "*" ? "[^/]*" : "(?:[^/]+/)*"));
}

/** A space or a mark of no width that looks like a plain space, or like nothing, and is neither. */
export const INVISIBLE = /(?![ \t\r\n\u200C\u200D])[\p{Z}\p{Cf}]/u;

export function withPlainSpaces(text: string): string {
  return text.replace(new RegExp(INVISIBLE, "gu"), (character) => (/\p{Z}/u.test(character) ? " " : ""));
}
