// Short ways to write a case for OpenCode.
export const AGENT = ".opencode/agents/probe.md";
export const COMMAND = ".opencode/commands/go.md";
export const CONFIG = "opencode.json";
export const SONNET = "anthropic/claude-sonnet-4-6";

export const block = (keys) => `---\n${keys}\n---\nThe prompt.\n`;
export const pinned = (keys, model = SONNET) => block(`mode: subagent\nmodel: ${model}\n${keys}`);
export const config = (keys) => `{ "agent": { "probe": { "model": "${SONNET}", ${keys} } } }`;

function named(code, rest) {
  const file = rest.file ?? (code.startsWith("{") ? CONFIG : AGENT);
  return { name: JSON.stringify([file, code, rest.siblings, rest.options]), file, code, ...rest };
}

export const passes = (code, rest = {}) => named(code, rest);

/** One error. `fix` is `[from, to]`, and each of `suggest` is `[messageId, data, from, to]`. */
export function fails(code, messageId, data = {}, { fix, suggest = [], ...rest } = {}) {
  const edited = (from, to) => code.replace(/[«»]/gu, "").replace(from, to);
  const suggestions = suggest.map(([messageId, data, from, to]) => ({ messageId, data, output: edited(from, to) }));
  return named(code, { errors: [{ messageId, data, suggestions }], output: fix ? edited(...fix) : null, ...rest });
}

export const replaces = (from, to, replacement = to) => ({ suggest: [["replace", { replacement }, from, to]] });
export const renames = (from, to, replacement = to) => ({ suggest: [["rename", { replacement }, from, to]] });
export const removes = (key, from) => ({ suggest: [["remove", { key }, from, ""]] });
