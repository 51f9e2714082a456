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

export const explained = (problem, outcome, advice) => ({ problem, outcome, advice });
export const replace = (replacement, output) => ({ messageId: "replace", data: { replacement }, output });
export const remove = (key, output) => ({ messageId: "remove", data: { key }, output });
