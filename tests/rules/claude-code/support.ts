export const LOCAL = ".claude/settings.local.json";
export const HOOKS_FILE = "kit/hooks/hooks.json";
export const MANIFEST = "kit/.claude-plugin/plugin.json";
export const LOST = "Claude Code ignores the whole file, with its deny rules and hooks";

/** JSON in which a string's own «marks» stay inside its quotes, and ‹marks› go around them. */
export function marked(value) {
  return JSON.stringify(value).replaceAll('"‹', '«"').replaceAll('›"', '"»');
}

/** Settings, or a hooks file, with one command handler. */
export function hook(event, handler, group = {}) {
  const fields = typeof handler === "string" ? { command: handler } : handler;
  return marked({ hooks: { [event]: [{ ...group, hooks: [{ type: "command", ...fields }] }] } });
}

/** A case with one error. */
export function fault(code, messageId, data, { suggestions, ...rest } = {}) {
  return { name: `${messageId} in ${code}`, code, errors: [{ messageId, data, suggestions }], ...rest };
}

export function sound(code, rest = {}) {
  return { name: code, code, ...rest };
}

export function replacing(code, replacement, written = JSON.stringify(replacement)) {
  return {
    suggestions: [{ messageId: "replace", data: { replacement }, output: code.replace(/«.*»/u, () => written) }],
  };
}

export function renaming(code, replacement) {
  return { suggestions: [{ ...replacing(code, replacement).suggestions[0], messageId: "rename" }] };
}

/** The data of `deadKey`. */
export function dead(key, where, result, advice) {
  return { key, where: where && ` ${where}`, result, advice };
}
