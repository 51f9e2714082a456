// `--pin` and `--replace-retired` are options of the rules, which the command sets while it fixes.
import { verdictsOn, VISITORS } from "../../rules/findings.js";
import { positionsIn } from "../document/positions.js";
import { printable } from "../document/text.js";
import { isBlank } from "../document/values.js";
import { optionsOf, type Config } from "../eslint/options.js";
import type { Fault } from "../model/fault.js";
import { whyNotTaken } from "../model/models/catalogue.js";
import { inheritWordOf, isUndeclared, type ModelChoice } from "../model/models/nodes.js";
import { restrictionOn } from "../model/models/policy.js";
import { reasonAmong } from "../model/models/reasons.js";
import { isListedModel } from "../model/models/spellings.js";
import { HOSTS } from "../run/hosts.js";
import type { Opened } from "../run/open.js";
import { withSafeEdits } from "../run/safe-edits.js";
import type { LoadedConfig } from "./config/index.js";
import { nameFrom } from "./left-out.js";
import { readTarget } from "./results.js";
import { configFor, openUnder, partsOf, teamUnder, withOverride } from "./setup.js";
import type { Batch } from "./targets.js";
import { UsageError } from "./terminal.js";

export interface MigrationFlags {
  readonly pin?: string;
  readonly "replace-retired"?: boolean;
}

const CATALOGUES = HOSTS.flatMap(({ models }) => models ?? []);
const PINNING_RULES = ["agent-model-declared", "no-silent-inherit"];
/** The faults of an agent whose keys cannot be read. */
const WITHOUT_KEYS = [
  "modelWithoutBlock",
  "modelNotOpened",
  "modelNotClosed",
  "modelUnreadable",
  "modelOverLimit",
  "modelNotRead",
];
const UNPINNED = ["missingModel", "silentInherit", "notApproved", ...WITHOUT_KEYS];

/** A fix must not write a model that another rule then reports. */
function whyRulesObject(config: Config, name: string): string | undefined {
  const { retiredModels, options } = teamUnder(config);
  if (isListedModel(name, retiredModels)) return `\`${name}\` is listed as retired`;
  const standsFor = CATALOGUES.map((models) => models.identify(name).standsFor).find(Boolean);
  const restriction = restrictionOn(name, { standsFor }, options["no-restricted-models"] ?? {});
  const verb = restriction === "ruledOut" ? "does not allow" : "wants a written reason for";
  return restriction && `no-restricted-models ${verb} \`${name}\``;
}

/** An override that turns a rule off keeps it off. One that replaces its options gets these too. */
function turnOn(config: LoadedConfig, names: readonly string[], options: object): LoadedConfig {
  const settings = names.map((name) => [name, ["error", { ...optionsOf(config, name), ...options }]] as const);
  const overrides = config.overrides.map(({ files, rules }) => {
    const extended = names.flatMap((name) => {
      const [severity, own] = partsOf(rules[name]);
      return severity !== undefined && own ? [[name, [severity, { ...own, ...options }]] as const] : [];
    });
    return { files, rules: { ...rules, ...Object.fromEntries(extended) } };
  });
  return { ...config, overrides, rules: { ...config.rules, ...Object.fromEntries(settings) } };
}

/** Keeps a model from the files of each override that objects to it. */
function sparingObjectors(config: LoadedConfig, pin: string): LoadedConfig {
  const rules = Object.fromEntries(PINNING_RULES.map((name) => [name, "off"] as const));
  const objectors = config.overrides.filter((override) => whyRulesObject(withOverride(config, override), pin));
  return { ...config, overrides: [...config.overrides, ...objectors.map(({ files }) => ({ files, rules }))] };
}

/** The config to fix with. */
export function withMigrations(
  config: LoadedConfig,
  { pin, "replace-retired": replace }: MigrationFlags,
): LoadedConfig {
  const replacing = replace ? turnOn(config, ["no-retired-model"], { replace }) : config;
  if (pin === undefined) return replacing;
  const pinning = turnOn(replacing, PINNING_RULES, { pin });
  if (CATALOGUES.every((models) => whyNotTaken(models, pin, teamUnder(pinning)))) {
    const example = "such as sonnet, flash, gpt-6.1-sol or anthropic/claude-sonnet-5-5";
    throw new UsageError(`No host has a current model "${pin}". Give --pin one, ${example}.`);
  }
  return whyRulesObject(config, pin) ? replacing : sparingObjectors(pinning, pin);
}

function whyLeft({ id, fix, whyNoFix }: Fault, objection: string | undefined): string {
  if (whyNoFix !== undefined) return whyNoFix;
  if (fix) return objection ?? "a directive turns the rule off there, an override does, or the file cannot be written";
  return WITHOUT_KEYS.includes(id) ? "it has no frontmatter that can be read" : "its model cannot be set in this file";
}

/** Why `--pin` passes over an agent on purpose. */
function whyPassedOver(choice: ModelChoice): string[] {
  const { definition, entry } = choice;
  if (definition.kind !== "agent") return [];
  if (inheritWordOf(choice) !== undefined && reasonAmong(choice.reasons) !== undefined) {
    return [`\`${definition.name}\` has a reason to inherit`];
  }
  const isEmpty = entry && isBlank(entry.value) && isUndeclared(choice);
  return isEmpty ? ["its `model` is empty, so fill it in or remove the line"] : [];
}

function explainFile(opened: Opened, name: string, objection: string | undefined): string[] {
  const verdicts = verdictsOn(opened).filter(({ id, isEcho }) => UNPINNED.includes(id) && !isEcho);
  const positionOf = positionsIn(opened.text);
  const failures = withSafeEdits(opened, verdicts, VISITORS, false).map(
    (verdict) => `${name}:${String(positionOf(verdict.range[0]).line)}: ${whyLeft(verdict, objection)}`,
  );
  const reasons = opened.readings.flatMap(({ nodes }) =>
    nodes.flatMap((node) => (node.type === "ModelChoice" ? whyPassedOver(node) : [])),
  );
  return [...failures, ...Array.from(new Set(reasons), (reason) => `${name}: ${reason}`)];
}

function explainBatch({ config, cwd, files }: Batch, pin: string, base: string): string[] {
  const pinning = { cwd, config: turnOn(config, PINNING_RULES, { pin, allowUnpinned: false }) };
  return files.flatMap((target) => {
    const { place } = target;
    const text = (place.kind === "agent" || place.type.holdsAgents) && readTarget(target);
    if (typeof text !== "string") return [];
    const objection = whyRulesObject(config, pin) ?? whyRulesObject(configFor(config, place.path), pin);
    return explainFile(openUnder(pinning, place, text), nameFrom(base, place.path), objection);
  });
}

/** A line for each agent that `--pin` has left without a model, which says why. */
export function listUnpinned(batches: readonly Batch[], pin: string, base: string): string {
  const lines = batches.flatMap((batch) => explainBatch(batch, pin, base)).map((line) => `  ${printable(line)}\n`);
  return lines.length > 0 ? `Left unpinned:\n${lines.join("")}` : "";
}
