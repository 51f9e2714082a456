// The models and providers of OpenCode 1.19.5. Its catalogue is refreshed online, so only the form of a name is certain.
import type { Value } from "../../../parsers/tree.js";
import { splitWords } from "../../document/text.js";
import { stringOf, stringsOf, valueAt } from "../../document/values.js";
import { EFFORTS, identifyAnthropic, parseModel, tierOf } from "../../model/models/anthropic.js";
import type { Catalogue, Model } from "../../model/models/catalogue.js";
import { RETIRING_AT_GITHUB, successorAtGitHub } from "../../model/models/github.js";
import { successorOfGemini } from "../../model/models/google.js";
import type { OpenCodeFile } from "./files.js";
import { hasPlaceholder } from "./json.js";
import { configValues } from "./project.js";

const EXAMPLES = ["anthropic/claude-sonnet-5-5", "anthropic/claude-haiku-5-5", "anthropic/claude-opus-5-5"] as const;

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
    { variants: EFFORTS, dropsTemperature: true },
  ),
  ...claude(["opus-4-6", "sonnet-4-6"], { variants: ["low", "medium", "high", "max"] }),
  ...claude(["opus-4-5", "opus-4-5-20251101"], { variants: ["low", "medium", "high"] }),
  ...claude(["sonnet-4-5", "sonnet-4-5-20250929", "haiku-4-5", "haiku-4-5-20251001"], { variants: ["high", "max"] }),
  ["openai/gpt-5.5", { dropsTemperature: true }],
]);

/** The keys by which people set effort. */
export const EFFORT_KEYS = ["effort", "reasoningEffort", "reasoning_effort"];

/** The providers that drop the keys which they do not know, each with the one of `EFFORT_KEYS` that it reads. */
export const STRICT_PROVIDERS = new Map([
  ["anthropic", "effort"],
  ["openai", "reasoningEffort"],
  ["google", undefined],
]);

/** These send a key that they do not know in the request, as do providers on `COMPATIBLE_PACKAGE`. */
const FORWARDING_PROVIDERS = ["openrouter", "opencode-go", "opencode"];
const COMPATIBLE_PACKAGE = "@ai-sdk/openai-compatible";

const SUCCESSORS_BY_PROVIDER = new Map([
  ["github-copilot", successorAtGitHub],
  ["google", successorOfGemini],
  ["google-vertex", successorOfGemini],
]);

/** Keys that are meant for a provider, folded. */
export const REQUEST_OPTIONS = splitWords(
  `effort reasoningeffort reasoningsummary reasoning thinking thinkingconfig enablethinking textverbosity verbosity
  maxtokens maxcompletiontokens topk minp seed stop store frequencypenalty presencepenalty repetitionpenalty
  responseformat paralleltoolcalls include servicetier provider models transforms usage user metadata chattemplatekwargs`,
);

const FORM = `Write \`provider/id\`, such as \`${EXAMPLES[0]}\`.`;

export function splitModel(model: string): [provider: string, id: string] {
  const [provider = "", ...id] = model.split("/");
  return [provider, id.join("/")];
}

/** The project's own entries for a model, from weak to strong. */
function entriesFor(file: OpenCodeFile, model: string): Value[] {
  const [provider, id] = splitModel(model);
  return configValues(file, "provider", provider, "models", id);
}

/** What we know of a model, unless the project has its own entry for it. */
export function factsOf(file: OpenCodeFile, model: string): ModelFacts {
  return (entriesFor(file, model).length === 0 ? MODELS.get(model.replace(/-fast$/u, "")) : undefined) ?? {};
}

/** The model's provider, if it is sent the keys that OpenCode does not know. */
export function forwarderOf(file: OpenCodeFile, model: string): string | undefined {
  const [provider] = splitModel(model);
  const isCompatible = stringOf(configValues(file, "provider", provider, "npm").at(-1)) === COMPATIBLE_PACKAGE;
  return isCompatible || FORWARDING_PROVIDERS.includes(provider) ? provider : undefined;
}

/** What to do about a name that no catalogue can have. */
function adviseOnImpossible(model: string): string | undefined {
  const [provider, id] = splitModel(model);
  if (model === "inherit") return "Name a model, or remove the key to use the caller's.";
  if (/\{(?:env|file):/u.test(model)) return `It fills in \`{env:…}\` and \`{file:…}\` only in JSON. ${FORM}`;
  if (provider === "" || id === "") return FORM;
  if (id.includes("#")) return "The `#` is taken for part of the id. Set `variant` as a key of its own.";
  const lowered = provider.toLowerCase();
  const isKnownProvider = STRICT_PROVIDERS.has(lowered) || FORWARDING_PROVIDERS.includes(lowered);
  const isMalformed =
    /^\s|\s$|\s\/|\/\s/u.test(model) ||
    (isKnownProvider && (provider !== lowered || /\s/u.test(id))) ||
    (STRICT_PROVIDERS.has(provider) && id !== id.toLowerCase()) ||
    (provider === "anthropic" && (parseModel(id).type !== "id" || id.includes("[")));
  return isMalformed ? FORM : undefined;
}

/** What to offer in place of a model, the likeliest first. */
function alternativesTo(model: string): string[] {
  const tidied = model.trim().toLowerCase().replace(/#.*/su, "");
  const spelled = `anthropic/${tidied.replace(/^anthropic[/:]/u, "").replaceAll(".", "-")}`;
  const exact = [tidied, spelled].filter(
    (name) => MODELS.has(name) && identifyAnthropic(splitModel(name)[1]).standing !== "retired",
  );
  return [...exact, ...EXAMPLES.filter((example) => tierOf(example) === tierOf(tidied))];
}

/** A gateway may put the vendor before a model's name, and write its version with a dot. */
function isRetiredByVendor(id: string): boolean {
  const name = id.replace(/^(?:anthropic|google)\//u, "");
  return successorOfGemini(name) !== undefined || identifyAnthropic(name.replaceAll(".", "-")).standing === "retired";
}

/** What to offer in place of a model that its provider is reported to have retired. */
function identifyRetired(provider: string, id: string): string[] | undefined {
  if (provider === "github-copilot" && RETIRING_AT_GITHUB.includes(id)) return [];
  if (FORWARDING_PROVIDERS.includes(provider)) return isRetiredByVendor(id) ? [] : undefined;
  const successor = SUCCESSORS_BY_PROVIDER.get(provider)?.(id);
  return successor === undefined ? undefined : [`${provider}/${successor}`];
}

function identifyModel(model: string): Model {
  const [provider, id] = splitModel(model);
  const [advice, meant] = [adviseOnImpossible(model), alternativesTo(model)];
  if (advice !== undefined) return { standing: "impossible", advice, meant };
  const retired = identifyRetired(provider, id);
  if (retired) return { standing: "retiring", meant: [...retired, ...meant] };
  if (provider !== "anthropic") return { standing: /^[\w.-]+\/\S+$/u.test(model) ? "current" : "unseen", meant };
  const { standing, date, successor } = identifyAnthropic(id);
  return { standing, date, successor: successor && `${provider}/${successor}`, meant };
}

export const ANY_PROJECTS_MODELS: Catalogue = { examples: EXAMPLES, advice: FORM, identify: identifyModel };

function isRuledOut(file: OpenCodeFile, model: string): boolean {
  const [provider, id] = splitModel(model);
  const lists = (name: string, ...keys: string[]): boolean | undefined => {
    const list = configValues(file, ...keys).at(-1);
    return list && stringsOf(list).includes(name);
  };
  const denials = [lists(provider, "disabled_providers"), lists(id, "provider", provider, "blacklist")];
  const admissions = [lists(provider, "enabled_providers"), lists(id, "provider", provider, "whitelist")];
  return denials.includes(true) || admissions.includes(false);
}

/** The models of a file's project. In JSON, a name may be a placeholder. */
export function modelsOf(file: OpenCodeFile, isInJson: boolean): Catalogue {
  return {
    ...ANY_PROJECTS_MODELS,
    identify(model) {
      if (isInJson && hasPlaceholder(model)) return { standing: "unseen" };
      const entries = entriesFor(file, model);
      if (entries.length === 0) return identifyModel(model);
      // A project's own entry may send another id.
      const sent = entries.flatMap((entry) => stringOf(valueAt(entry, "id")) ?? []).at(-1);
      return { standing: "current", standsFor: sent === undefined ? undefined : [`${splitModel(model)[0]}/${sent}`] };
    },
    whyRuledOut: (model) => (isRuledOut(file, model) ? `the project's settings rule out \`${model}\`` : undefined),
  };
}
