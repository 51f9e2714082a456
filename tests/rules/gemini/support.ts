import { definition, json } from "../../support/fixtures.js";

export const AGENT = ".gemini/agents/reviewer.md";
export const SKILL = ".gemini/skills/release/SKILL.md";
export const SETTINGS = ".gemini/settings.json";

export const agent = (...lines) => definition("name: reviewer", "description: Reviews code", ...lines);
export const overriding = (override) => ({ [SETTINGS]: json({ agents: { overrides: { reviewer: override } } }) });

export const sound = (code, rest) => ({ name: JSON.stringify([code, rest]), code, ...rest });

/** A case with one error. `suggestions` and `output` go in `rest`. */
export function faulty(code, messageId, data, { suggestions, ...rest } = {}) {
  return { ...sound(code, rest), errors: [{ messageId, data, suggestions }] };
}

export const SKIPPED = "Gemini CLI skips this agent";
export const dead = (key, where, advice) => ({ key, where: where && ` ${where}`, result: "it does nothing", advice });
export const rename = (replacement, output) => ({ messageId: "rename", data: { replacement }, output });
export const replace = (replacement, output) => ({ messageId: "replace", data: { replacement }, output });
export const remove = (key, output) => ({ messageId: "remove", data: { key }, output });

export const noSuchModel = (model) => ({
  model,
  outcome: "Gemini CLI repeats the request without end",
  advice: "Use `pro`, `flash` or `flash-lite`, or a `gemini-…` id.",
});

export function pins(likeliest = "pro", write = (model) => agent(`model: ${model}`)) {
  const models = [...new Set([likeliest, "pro", "flash", "flash-lite"])];
  return { suggestions: models.map((model) => ({ messageId: "pin", data: { model }, output: write(model) })) };
}
