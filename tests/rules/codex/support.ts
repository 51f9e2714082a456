export const AGENT = ".codex/agents/a.toml";
export const CONFIG = ".codex/config.toml";
export const IDENTITY = 'name = "a"\ndescription = "d"\ndeveloper_instructions = "p"\n';
export const SKIPPED = "Codex skips this agent";
export const SESSION = "Set it for the whole session in `.codex/config.toml`, or remove it.";
export const PINNED = `${IDENTITY}model = "gpt-6-luna"\n`;

export const fault = (messageId, data, ...suggest) => ({ messageId, data, suggest });
export const invalid = (name, expected, actual, outcome = SKIPPED, advice = "") =>
  fault("refusedValue", { name: `\`${name}\``, expected, actual, outcome, advice: advice && ` ${advice}` });
export const dead = (key, where, result, advice, ...suggest) =>
  fault("deadKey", { key, where: where && ` ${where}`, result, advice }, ...suggest);
export const ignored = (key, where, advice, ...suggest) => dead(key, where, "it does nothing", advice, ...suggest);

/** A case with one error. Each suggestion is `[messageId, data, what it writes over, with what]`. */
export function flags(code, { suggest = [], ...error }, { fix, ...rest } = {}) {
  const edited = (from, to) => code.replace(/[«»]/gu, "").replace(from, to);
  const suggestions = suggest.map(([messageId, data, ...edit]) => ({ messageId, data, output: edited(...edit) }));
  return { ...passes(code, rest), output: fix ? edited(...fix) : null, errors: [{ ...error, suggestions }] };
}

export function passes(code, { config, ...rest } = {}) {
  const name = [code.replace(PINNED, "").replace(IDENTITY, ""), config].join(" ").replaceAll("\n", " ");
  return { name, code, ...(config && { siblings: { [CONFIG]: config } }), ...rest };
}

export const replace = (from, replacement) => ["replace", { replacement }, from, replacement];
export const rename = (from, replacement) => ["rename", { replacement }, from, replacement];
export const remove = (key) => ["remove", { key }, new RegExp(`^${key} = .*`, "mu"), ""];
export const pins = (from, to, models = ["gpt-6.2-sol", "gpt-6-luna"]) =>
  models.map((model) => ["pin", { model }, from, to.replace("MODEL", model)]);
