// The catalogue of Codex 0.177.4, as `codex debug models` prints it.
import { nearMiss } from "../../document/near-miss.js";
import type { Catalogue, Model } from "../../model/models/catalogue.js";
import { PUBLISHED_MODELS } from "./published-models.js";

const CATALOGUE = new Map(Object.entries(PUBLISHED_MODELS));

export const CATALOGUE_EFFORTS = [...new Set([...CATALOGUE.values()].flat())];
/** Models outside the catalogue may take these too. */
export const EFFORTS = ["none", "minimal", ...CATALOGUE_EFFORTS];

const NEWEST_VERSION = 6.3;

/** The models that are reported to be retired for those who sign in with ChatGPT, and when. */
const RETIRED_FOR_CHATGPT = new Map([["gpt-5.5", "2026-10-14"]]);

const CURRENT = [...CATALOGUE.keys()].filter((id) => !RETIRED_FOR_CHATGPT.has(id));

/** Codex also knows a model behind a provider's prefix, or with a suffix such as a date. */
export function effortsOf(model: string): string[] | undefined {
  const id = `${model.replace(/^[\w-]+\//u, "")}-`;
  return [...CATALOGUE].find(([known]) => id.startsWith(`${known}-`))?.[1];
}

/** Only the older tool for starting agents does, and this model gets that one. */
export function obeysMaxDepth(model: string | undefined): boolean {
  return model === "gpt-5.5";
}

/** A later Codex may well have it. */
function isNewer(model: string): boolean {
  return Number(/^gpt-(\d+(?:\.\d+)?)(?:-[a-z\d]+)*$/u.exec(model)?.[1]) >= NEWEST_VERSION;
}

/** A lone word such as `inherit`, `sonnet` or `high`, or anything with a space. Codex sends it to the API as it is. */
const NO_ID = /^[a-z]*(?:\[1m\])?$|\s/iu;
const EXAMPLES = ["gpt-6.2-sol", "gpt-6-luna"] as const;
const NAME_ONE = `Name a model, such as \`${EXAMPLES[0]}\`.`;

function adviseOnWord(word: string): string {
  if (EFFORTS.includes(word)) return "An effort goes in `model_reasoning_effort`.";
  const meansCaller = /^(?:inherit|default|auto)$/iu.test(word);
  return meansCaller ? "To follow the caller, write `# inherit: <reason>` in place of `model`." : NAME_ONE;
}

/** Only a model that Codex lists under this very name can be the default for agents. */
export function isListed(name: string): boolean {
  return CATALOGUE.has(name) || isNewer(name);
}

export function modelMeantBy(name: string): string {
  return nearMiss(name, CURRENT) ?? EXAMPLES[0];
}

function identify(name: string): Model {
  const date = RETIRED_FOR_CHATGPT.get(name);
  if (date) return { standing: "retiring", date: `${date} for ChatGPT sign-in` };
  if (isListed(name)) return { standing: "current" };
  const meant = [modelMeantBy(name)];
  if (NO_ID.test(name)) return { standing: "unknown", meant, advice: adviseOnWord(name) };
  if (effortsOf(name)) return { standing: "unseen" };
  return { standing: "unlisted", meant, advice: `An agent on it also gets no \`apply_patch\` tool. ${NAME_ONE}` };
}

export const MODELS: Catalogue = { examples: EXAMPLES, advice: NAME_ONE, identify };
