const PROTO = "__proto__";
const STRING = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/gu;

export interface Masked {
  readonly text: string;
  /** The keys that were written over, by offset. */
  readonly hiddenKeys: ReadonlyMap<number, string>;
}

/**
 * The library reads JSON as JavaScript, where an object may have only one `__proto__`. To `JSON.parse` it is a key
 * like any other, so in valid JSON each one is written over with filler of the same length.
 */
export function maskProtoKeys(json: string): Masked {
  const hiddenKeys = new Map<number, string>();
  const text = json.replace(STRING, (match, string: string, colon: string | undefined, offset: number) => {
    if (colon === undefined || JSON.parse(string) !== PROTO) return match;
    hiddenKeys.set(offset, PROTO);
    return `"${"x".repeat(string.length - 2)}"${colon}`;
  });
  return { text, hiddenKeys };
}

export function isAboutProtoKeys(error: unknown): boolean {
  return (error as Error).message.includes(PROTO);
}
