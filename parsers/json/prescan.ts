// What has to be found before the library parses a text, because the library would throw on it.
import { LIMITS, tooDeep, tooManyValues, type ReadFault } from "../read-error.js";

const PROTO = "__proto__";
const MAY_SPELL_PROTO = /__proto__|\\u00[5-7]/u;
/** A string with any colon after it, a comment, a bracket or a comma. One that is never closed ends the search. */
const TOKEN =
  /("[^"\\]*(?:\\.[^"\\]*)*(?:"|\\?$))(\s*:)?|'[^'\\]*(?:\\.[^'\\]*)*'?|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|[[\]{},]/gsu;

/** Whether the text is more than we check: too deep for the library's stack, or with too many values for memory. */
export function findExcess(json: string): ReadFault | undefined {
  let depth = 0;
  let values = 0;
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    if (token === "]" || token === "}") depth -= 1;
    else if (token === "[" || token === "{") depth += 1;
    if (depth > LIMITS.depth) return tooDeep(index);
    // A comment takes as much memory as a value does.
    if (/^[,[{/]/u.test(token) && ++values > LIMITS.values) return tooManyValues(0);
  }
  return undefined;
}

function spellsProto(key: string): boolean {
  return (
    key.replace(/\\u([\da-f]{4})/giu, (_, code: string) => String.fromCharCode(parseInt(code, 16))) === `"${PROTO}"`
  );
}

/**
 * The library reads JSON as JavaScript, where an object may have only one `__proto__`. To `JSON.parse` it is a key
 * like any other, so each one after the first is written over with filler of the same length, and listed by offset.
 */
export function maskProtoKeys(json: string): { text: string; hiddenKeys: ReadonlyMap<number, string> } {
  const hiddenKeys = new Map<number, string>();
  if (!MAY_SPELL_PROTO.test(json)) return { text: json, hiddenKeys };
  let count = 0;
  const text = json.replace(TOKEN, (match, key: string, colon: string | undefined, offset: number) => {
    if (colon === undefined || !spellsProto(key) || ++count === 1) return match;
    hiddenKeys.set(offset, PROTO);
    return `"${"x".repeat(key.length - 2)}"${colon}`;
  });
  return { text, hiddenKeys };
}
