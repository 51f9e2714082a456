// The models and providers of OpenCode 1.19.5. Its catalogue is refreshed online, so only the form of a name is certain.
import { parseModel } from "../claude-code/models.js";
import type { Availability } from "../shared/pinning.js";

export const EXAMPLES = [
  "anthropic/claude-sonnet-5-5",
  "anthropic/claude-haiku-5-5",
  "anthropic/claude-opus-5-5",
] as const;
export const ANTHROPIC_EFFORTS = ["low", "medium", "high", "xhigh", "max"];

interface ModelFacts {
  readonly variants?: readonly string[];
  readonly dropsTemperature?: true;
}

function claude(ids: readonly string[], facts: ModelFacts): [string, ModelFacts][] {
  return ids.map((id) => [`anthropic/claude-${id}`, facts]);
}

const MODELS = new Map<string, ModelFacts>([
  ...claude(
    ["fable-5", "fable-5-1", "opus-4-7", "opus-4-8", "opus-5", "opus-5-5", "sonnet-5", "sonnet-5-5", "haiku-5-5"],
    { variants: ANTHROPIC_EFFORTS, dropsTemperature: true },
  ),
  ...claude(["opus-4-6", "sonnet-4-6"], { variants: ["low", "medium", "high", "max"] }),
  ...claude(["opus-4-5", "opus-4-5-20251101"], { variants: ["low", "medium", "high"] }),
  ...claude(["sonnet-4-5", "sonnet-4-5-20250929", "haiku-4-5", "haiku-4-5-20251001"], { variants: ["high", "max"] }),
  ["openai/gpt-5.5", { dropsTemperature: true }],
]);

export function factsOf(model: string): ModelFacts {
  return MODELS.get(model.replace(/-fast$/u, "")) ?? {};
}

/** The keys by which people set effort. */
export const EFFORT_KEYS = ["effort", "reasoningEffort", "reasoning_effort"];

/** The providers that drop the keys which they do not know, each with the one of `EFFORT_KEYS` that it reads. */
export const STRICT_PROVIDERS = new Map([
  ["anthropic", "effort"],
  ["openai", "reasoningEffort"],
  ["google", undefined],
]);

/** These send a key that they do not know in the request, as do providers on `COMPATIBLE_PACKAGE`. */
export const FORWARDING_PROVIDERS = ["openrouter", "opencode-go", "opencode"];
export const COMPATIBLE_PACKAGE = "@ai-sdk/openai-compatible";

/** Keys that are meant for a provider, folded. */
export const REQUEST_OPTIONS = [
  ...["effort", "reasoningeffort", "reasoningsummary", "reasoning", "thinking", "thinkingconfig", "enablethinking"],
  ...["textverbosity", "verbosity", "maxtokens", "maxcompletiontokens", "topk", "minp", "seed", "stop", "store"],
  ...["frequencypenalty", "presencepenalty", "repetitionpenalty", "responseformat", "paralleltoolcalls", "include"],
  ...["servicetier", "provider", "models", "transforms", "usage", "user", "metadata", "chattemplatekwargs"],
];

export function splitModel(model: string): [provider: string, id: string] {
  const [provider = "", ...id] = model.split("/");
  return [provider, id.join("/")];
}

/** Why no catalogue can have a model, if none can. */
export function explainModel(model: string): { problem: string; advice: string } | undefined {
  const [provider, id] = splitModel(model);
  const example = `Write \`provider/id\`, such as \`${EXAMPLES[0]}\`.`;
  if (model === "inherit") {
    const advice = "Name a model, or remove the key to use the caller's.";
    return { problem: "OpenCode has no `inherit`", advice };
  }
  if (provider === "" || id === "") return { problem: `\`${model}\` is not a provider and an id`, advice: example };
  if (id.includes("#")) {
    return {
      problem: "OpenCode takes the `#` for part of the model's id",
      advice: "Set `variant` as a key of its own.",
    };
  }
  if (/\{(?:env|file):/u.test(model)) {
    return { problem: "OpenCode fills in `{env:…}` and `{file:…}` only in JSON", advice: example };
  }
  const lowered = provider.toLowerCase();
  const isKnownProvider = STRICT_PROVIDERS.has(lowered) || FORWARDING_PROVIDERS.includes(lowered);
  const isMalformed =
    /^\s|\s$|\s\/|\/\s/u.test(model) ||
    (isKnownProvider && (provider !== lowered || /\s/u.test(id))) ||
    (STRICT_PROVIDERS.has(provider) && id !== id.toLowerCase()) ||
    (provider === "anthropic" && (parseModel(id).type !== "id" || id.includes("[")));
  return isMalformed ? { problem: `OpenCode has no model \`${model}\``, advice: example } : undefined;
}

export function retirementOf(model: string): string | undefined {
  const [provider, id] = splitModel(model);
  const parsed = provider === "anthropic" ? parseModel(id) : undefined;
  return parsed?.type === "id" ? parsed.facts.retired : undefined;
}

export function availabilityOf(model: string): Availability {
  if (explainModel(model) || !/^[\w.-]+\/\S+$/u.test(model)) return "impossible";
  return retirementOf(model) === undefined ? "current" : "retired";
}

/** What to offer in place of a model, the likeliest first. */
export function alternativesTo(model: string): string[] {
  const tidied = model.trim().toLowerCase().replace(/#.*/su, "");
  const spelled = `anthropic/${tidied.replace(/^anthropic[/:]/u, "").replaceAll(".", "-")}`;
  const family = /sonnet|haiku|opus/u.exec(tidied)?.[0] ?? "";
  const exact = [tidied, spelled].filter((name) => MODELS.has(name) && retirementOf(name) === undefined);
  return [...new Set([...exact, ...EXAMPLES.filter((example) => example.includes(family))])];
}
