// Models and effort, as of Claude Code 2.1.358 and Anthropic's deprecation notices of November 2026.
import type { Value } from "../../../parsers/tree.js";
import { nearMiss } from "../../document/near-miss.js";
import { isBlank, scalarOf, stringOf } from "../../document/values.js";
import type { Model } from "./catalogue.js";

export const TIERS = ["opus", "sonnet", "haiku", "fable"] as const;
const ALIASES: readonly string[] = [...TIERS, ...TIERS.map((tier) => `${tier}[1m]`), "best", "opusplan"];
const INHERIT = "inherit";

export const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
export type Level = (typeof EFFORTS)[number];

const NO_XHIGH: readonly Level[] = ["low", "medium", "high", "max"];
const UP_TO_HIGH: readonly Level[] = ["low", "medium", "high"];

export interface AnthropicFacts {
  /** The levels that are sent as asked. Absent means all; empty means that effort is never sent. */
  readonly efforts?: readonly Level[];
  readonly deprecated?: string;
  /** The date of retirement. For a model that is only `deprecated`, see `due`. */
  readonly retired?: string;
  readonly due?: string;
  /** Claude Code runs the current model of the family in its place. */
  readonly isSwapped?: true;
}

/** By id, less `claude-` and any date. A model without a row takes every effort and is in service. */
const MODELS = new Map<string, AnthropicFacts>([
  ["opus-4-6", { efforts: NO_XHIGH }],
  ["sonnet-4-6", { efforts: NO_XHIGH }],
  ["haiku-4-5", { efforts: [] }],
  ["opus-4-5", { efforts: UP_TO_HIGH, deprecated: "2026-11-23", due: "2027-01-22" }],
  ["mythos-preview", { deprecated: "2026-06-09" }],
  ["sonnet-4-5", { efforts: [], retired: "2026-11-30" }],
  ["opus-4-1", { retired: "2026-08-05", isSwapped: true }],
  ["opus-4", { retired: "2026-06-15", isSwapped: true }],
  ["sonnet-4", { efforts: [], retired: "2026-06-15" }],
  ["3-haiku", { efforts: [], retired: "2026-04-20" }],
  ["3-5-haiku", { efforts: [], retired: "2026-02-19" }],
  ["3-7-sonnet", { efforts: [], retired: "2026-02-19" }],
  ["3-opus", { efforts: [], retired: "2026-01-05" }],
  ["3-5-sonnet", { efforts: [], retired: "2025-10-28" }],
  ...["3-sonnet", "2.0", "2.1"].map((id) => [id, { efforts: [], retired: "2025-07-21" }] as const),
  ...["1.0", "1.1", "1.2", "1.3", "instant-1.0", "instant-1.1", "instant-1.2"].map(
    (id) => [id, { efforts: [], retired: "2024-11-06" }] as const,
  ),
]);

/** The id that each tier's alias stands for on the Anthropic API. */
const NEWEST = {
  opus: "claude-opus-5-5",
  sonnet: "claude-sonnet-5-5",
  haiku: "claude-haiku-5-5",
  fable: "claude-fable-5-2",
};

const ALIASED = new Map<string, readonly string[]>([
  ...TIERS.map((tier) => [tier, [NEWEST[tier]]] as const),
  ["best", [NEWEST.fable, NEWEST.opus]],
  ["opusplan", [NEWEST.opus, NEWEST.sonnet]],
]);

const FAMILIES: readonly string[] = [...TIERS, "mythos"];
const LONG_CONTEXT = /\[1m\]$/iu;
const WELL_FORMED_ID = /^[a-z0-9]+(?:-[a-z0-9]+)*$/u;
const OLD_ID = /^(?:3(?:-\d)?-(?:opus|sonnet|haiku)(?:-[a-z0-9]+)*|(?:instant-)?[12]\.\d)$/u;
const PROVIDER_IDS = [
  // Vertex
  /^claude-([a-z0-9-]+)@(?:\d{8}|latest|default)(?:\[1m\])?$/u,
  // Bedrock
  /^(?:[a-z-]+\.)?anthropic\.claude-([a-z0-9-]+)(?::\w+){0,2}(?:\[1m\])?$/u,
  /^arn:aws[a-z-]*:bedrock:()\S+$/u,
];

/** What a `model` value makes Claude Code do. */
export type AnthropicModel =
  /** Absent, blank or not a string: the caller's model. */
  | { readonly type: "none" }
  | { readonly type: "inherit" }
  /** Sent to the API as written, which refuses it. */
  | { readonly type: "unknown"; readonly name: string }
  /** Bedrock and Vertex retire models on their own dates, so a provider id has no `retired` or `deprecated`. */
  | { readonly type: "alias" | "id" | "provider"; readonly name: string; readonly facts: AnthropicFacts };

/** The form in which `MODELS` holds an id. */
function baseOf(id: string): string {
  return id
    .replace(LONG_CONTEXT, "")
    .replace(/^claude-/u, "")
    .replace(/-v\d$/u, "")
    .replace(/-(?:\d{8}|latest)$/u, "")
    .replace(/-0$/u, "");
}

/** An id that we have never seen passes, unless it is a known family's in a form that the family never had. */
function isAnthropicId(name: string): boolean {
  if (!name.startsWith("claude-")) return false;
  const id = name.slice("claude-".length).replace(LONG_CONTEXT, "");
  if (OLD_ID.test(id)) return true;
  if (!WELL_FORMED_ID.test(id)) return false;
  // Only version 3 went before the family's name.
  const [first = "", second = ""] = id.split("-");
  if (FAMILIES.includes(first)) return /^(?!3$)\d+$|^preview$/u.test(second);
  return first === "4" ? familyOf(id) === undefined : nearMiss(first, FAMILIES) === undefined;
}

export function parseModel(written: string): AnthropicModel {
  const name = written.trim();
  const lowered = name.toLowerCase();
  if (lowered === INHERIT) return { type: "inherit" };
  if (ALIASES.includes(lowered)) return { type: "alias", name: lowered, facts: {} };
  if (isAnthropicId(name)) return { type: "id", name, facts: MODELS.get(baseOf(name)) ?? {} };
  const providerId = PROVIDER_IDS.map((pattern) => pattern.exec(name)?.[1]).find((match) => match !== undefined);
  if (providerId === undefined) return { type: "unknown", name };
  return { type: "provider", name, facts: { efforts: MODELS.get(baseOf(providerId))?.efforts } };
}

/** Each id that an alias may run. */
function modelsBehind(alias: string): readonly string[] | undefined {
  return ALIASED.get(alias.toLowerCase().replace(LONG_CONTEXT, ""));
}

/** The newest model of a retired one's tier. Before there were tiers, Instant was the small one. */
function successorOf(id: string): string {
  const tier = TIERS.find((name) => name === tierOf(id)) ?? (id.includes("instant") ? "haiku" : "sonnet");
  return NEWEST[tier] + (LONG_CONTEXT.exec(id)?.[0] ?? "");
}

export function readModel(value: Value | undefined): AnthropicModel {
  const written = stringOf(value);
  return !value || written === undefined || isBlank(value) ? { type: "none" } : parseModel(written);
}

function findWord(name: string, candidates: readonly string[]): string | undefined {
  const words = name.toLowerCase().split(/[^a-z]+/u);
  return candidates.find((candidate) => words.includes(candidate));
}

/** The tier that a name belongs to, such as `opus` for `claude-opus-5`. */
export function tierOf(name: string): string | undefined {
  return findWord(name, TIERS);
}

/** Like `tierOf`, but also for a family that has no alias. */
export function familyOf(name: string): string | undefined {
  return findWord(name, FAMILIES);
}

/** What was probably meant by an unknown name: `opus` for `opsu`, and `claude-sonnet-5` for `sonnet-5`. */
function nearestModel(name: string): string | undefined {
  const spelled = name
    .toLowerCase()
    .replace(/[ ._]+/gu, "-")
    .replace(/^(?:anthropic\/)?(?:claude-)?/u, "")
    .replace(/^[a-z]+/u, (family) => nearMiss(family, FAMILIES) ?? family);
  const id = parseModel(`claude-${spelled}`);
  if (familyOf(spelled) && id.type === "id" && !id.facts.retired) return id.name;
  return nearMiss(name, ALIASES) ?? tierOf(spelled);
}

export function parseEffort(written: string | undefined): Level | undefined {
  const lowered = written?.trim().toLowerCase();
  return lowered === "med" ? "medium" : EFFORTS.find((effort) => effort === lowered);
}

/** For a number, quoted or not, no effort is sent at all: not even the model's default. */
export function isNumericEffort(value: Value | undefined): boolean {
  return /^\d+$/u.test(String(scalarOf(value)));
}

/** The effort that reaches the API. A level that the model lacks becomes `high`. */
export function effortSent(effort: Level, model: AnthropicModel): Level | undefined {
  const efforts = "facts" in model ? (model.facts.efforts ?? EFFORTS) : EFFORTS;
  if (efforts.length === 0) return undefined;
  return efforts.includes(effort) ? effort : "high";
}

/** Anthropic's models, by their aliases and their ids with any provider. */
export function identifyAnthropic(name: string): Model {
  const model = parseModel(name);
  if (!("facts" in model)) return { standing: "unknown", meant: [nearestModel(name) ?? []].flat() };
  const { retired, deprecated, due, isSwapped } = model.facts;
  const meant = [tierOf(name) ?? []].flat();
  if (retired) return { standing: "retired", date: retired, successor: successorOf(model.name), isSwapped, meant };
  return { standing: deprecated ? "deprecated" : "current", date: due, standsFor: modelsBehind(name), meant };
}
