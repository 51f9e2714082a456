// How OpenCode 1.19.5 reads `opencode.json`. It fills in `{env:…}` and `{file:…}` before it parses the text.
import { jsonFormat, type JsonDialect, type JsonFormat } from "../../../parsers/json/index.js";
import { LIMITS } from "../../../parsers/read-error.js";

const DIALECT: JsonDialect = { allowsBom: true, allowsComments: true, allowsTrailingCommas: true };
const AS_WRITTEN = jsonFormat(DIALECT);
/** A file of no bytes is read as `{}`, though a blank one is refused. */
const EMPTY = jsonFormat({ ...DIALECT, allowsEmpty: true });

/** A string, a comment, or a placeholder that stands outside both. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|\{((?:env|file):[^{}"\\\n]+)\}/gsu;

/** `{env:STEPS}` becomes `"env:STEPS"`, which is JSON of the same length. */
function quotePlaceholders(text: string): string {
  if (text.length > LIMITS.jsonLength) return text;
  return text.replace(TOKEN, (token, inner?: string) => (inner === undefined ? token : `"${inner}"`));
}

export const CONFIG_FILE: JsonFormat = {
  ...AS_WRITTEN,
  parse: (text) => ({ ...(text === "" ? EMPTY : AS_WRITTEN).parse(quotePlaceholders(text)), source: text }),
};

/** Whether a string in JSON depends on the user's environment or on another file, so that we cannot know it. */
export function hasPlaceholder(text: string): boolean {
  return /(?:^|\{)(?:env|file):/u.test(text);
}
