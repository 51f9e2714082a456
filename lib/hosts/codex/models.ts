// The catalogue of Codex 0.177.4, as `codex debug models` prints it.
import type { Availability } from "../shared/pinning.js";

const BASIC = ["low", "medium", "high", "xhigh"];
const TO_MAX = [...BASIC, "max"];
const TO_ULTRA = [...TO_MAX, "ultra"];

export const CATALOGUE_EFFORTS = [...TO_ULTRA, "persistent"];
/** Models outside the catalogue may take these too. */
export const EFFORTS = ["none", "minimal", ...CATALOGUE_EFFORTS];

/** Each model with its efforts. */
export const CATALOGUE = new Map([
  ["gpt-6.3-astra", CATALOGUE_EFFORTS],
  ["gpt-6.2-sol", TO_ULTRA],
  ["gpt-6.2-astra", TO_ULTRA],
  ["gpt-6.1-sol", TO_ULTRA],
  ["gpt-6.1-terra", TO_ULTRA],
  ["gpt-6-astra", TO_ULTRA],
  ["gpt-6-sol", TO_ULTRA],
  ["gpt-6-luna", TO_MAX],
  ["gpt-5.6-sol", TO_ULTRA],
  ["gpt-5.6-terra", TO_ULTRA],
  ["gpt-5.6-luna", TO_MAX],
  ["gpt-5.5", BASIC],
]);
const NEWEST_VERSION = 6.3;

export const SUGGESTED = ["gpt-6.2-sol", "gpt-6-luna"] as const;
/** The models that are reported to be retired for those who sign in with ChatGPT, and when. */
export const RETIRED_FOR_CHATGPT = new Map([["gpt-5.5", "2026-10-14"]]);

export const CURRENT = [...CATALOGUE.keys()].filter((id) => !RETIRED_FOR_CHATGPT.has(id));

/** Codex also knows a model behind a provider's prefix, or with a suffix such as a date. */
export function effortsOf(model: string): string[] | undefined {
  const id = `${model.replace(/^[\w-]+\//u, "")}-`;
  return [...CATALOGUE].find(([known]) => id.startsWith(`${known}-`))?.[1];
}

/** A later Codex may well have it. */
export function isNewer(model: string): boolean {
  return Number(/^gpt-(\d+(?:\.\d+)?)(?:-[a-z\d]+)*$/u.exec(model)?.[1]) >= NEWEST_VERSION;
}

export function availabilityOf(model: string): Availability {
  if (RETIRED_FOR_CHATGPT.has(model)) return "retired";
  return CATALOGUE.has(model) || isNewer(model) ? "current" : "unknown";
}

/** False for a lone word such as `inherit`, `sonnet` or `high`, and for anything with a space. */
export function looksLikeId(model: string): boolean {
  return !/^[a-z]*(?:\[1m\])?$|\s/iu.test(model);
}
