// `--pin` and `--replace-retired` are options of the rules, which the command sets while it fixes.
import type { Frontmatter } from "../../parsers/frontmatter/index.js";
import type { RuleSettings } from "../../rules/config-options.js";
import { RULES } from "../../rules/index.js";
import { faultsOf } from "../../rules/rule.js";
import { positionsIn } from "../document/positions.js";
import { isBlank, valueAt } from "../document/values.js";
import { optionsOf, type Config } from "../eslint/options.js";
import { ALL_BEHAVIOURS, BY_HOST } from "../hosts/all-behaviours.js";
import { openFile, type File } from "../hosts/open.js";
import type { Fault } from "../hosts/shared/check.js";
import { isListedId, type ListedModels } from "../hosts/shared/models.js";
import { PINNABLE, whyNotTaken, type PinOptions } from "../hosts/shared/pinning.js";
import { restrictionOn } from "../hosts/shared/restrictions.js";
import { isInside, relativeTo } from "../project/paths.js";
import type { Setup } from "./eslint/index.js";
import { readTarget } from "./results.js";
import type { Target } from "./targets.js";
import { UsageError } from "./terminal.js";

export interface MigrationFlags {
  readonly pin?: string;
  readonly "replace-retired"?: boolean;
}

const BEHAVIOURS = Object.values(BY_HOST);
const PINNING_RULES = ["agent-model-declared", "no-silent-inherit"];
const UNPINNED = [...PINNABLE, ...(RULES["agent-model-declared"]?.unpinned ?? [])];

function pinOptionsOf(config: Config, pin: string): PinOptions {
  const { allow = [] }: PinOptions = optionsOf(config, "agent-model-declared") ?? {};
  return { pin, allow };
}

function optionsIfOn(config: Config, name: string): object {
  const [severity] = [config.rules[name]].flat();
  return (severity === "off" || severity === 0 ? undefined : optionsOf(config, name)) ?? {};
}

/** One rule cannot see the options of another, so the command holds the model against them. */
function whyRulesObject(config: Config, model: string): string | undefined {
  const { additionalModels = [] }: ListedModels = optionsIfOn(config, "no-retired-model");
  if (isListedId(model, additionalModels)) return `\`${model}\` is listed as retired`;
  const policy = optionsIfOn(config, "no-restricted-models");
  const standsFor = BEHAVIOURS.map(({ modelsBehind }) => modelsBehind?.(model)).find(Boolean);
  const restriction = restrictionOn({ model, standsFor }, policy);
  const verb = restriction === "ruledOut" ? "does not allow" : "wants a written reason for";
  return restriction && `no-restricted-models ${verb} \`${model}\``;
}

function turnOn(config: Config, names: readonly string[], options: object): RuleSettings {
  return Object.fromEntries(names.map((name) => [name, ["error", { ...optionsOf(config, name), ...options }]]));
}

/** The config to fix with. */
export function withMigrations(config: Config, flags: MigrationFlags): Config {
  const { pin, "replace-retired": replace } = flags;
  const rules = { ...config.rules, ...(replace && turnOn(config, ["no-retired-model"], { replace })) };
  if (pin === undefined) return { ...config, rules };
  const options = pinOptionsOf(config, pin);
  if (BEHAVIOURS.every(({ availabilityOf }) => !availabilityOf || whyNotTaken(availabilityOf, pin, options.allow))) {
    const example = "such as sonnet, flash, gpt-6.1-sol or anthropic/claude-sonnet-5-5";
    throw new UsageError(`No host has a current model "${pin}". Give --pin one, ${example}.`);
  }
  return {
    ...config,
    rules: { ...rules, ...(!whyRulesObject(config, pin) && turnOn(config, PINNING_RULES, options)) },
  };
}

function whyLeft({ type, fix, whyNoFix }: Fault, objection: string | undefined): string {
  if (whyNoFix !== undefined) return whyNoFix;
  if (fix) return objection ?? "a directive turns the rule off there, or the file cannot be written";
  return type.startsWith("model") ? "it has no frontmatter that can be read" : "its model cannot be set in this file";
}

function explainFile(file: File, name: string, config: Config, pin: string): string[] {
  const faults = PINNING_RULES.flatMap((ruleName) => {
    const rule = RULES[ruleName];
    const options = { ...optionsOf(config, ruleName), ...pinOptionsOf(config, pin), allowUnpinned: false };
    return rule ? faultsOf(rule, file, options).filter(({ type }) => UNPINNED.includes(type)) : [];
  });
  const positionOf = positionsIn(file.text);
  const objection = whyRulesObject(config, pin);
  const agents = ALL_BEHAVIOURS.ofType(file.type).agentsIn?.(file) ?? [];
  const following = agents.filter(({ inheritReason }) => inheritReason !== undefined);
  const model = "frontmatter" in file ? valueAt((file.frontmatter as Frontmatter).root, "model") : undefined;
  const isEmpty = faults.length === 0 && model !== undefined && isBlank(model);
  return [
    ...faults.map((fault) => `${name}:${String(positionOf(fault.range[0]).line)}: ${whyLeft(fault, objection)}`),
    ...following.map((agent) => `${name}: \`${agent.name}\` has a reason to inherit`),
    ...(isEmpty ? [`${name}: its \`model\` is empty, so fill it in or remove the line`] : []),
  ];
}

/** A line for each agent that `--pin` has left without a model, which says why. */
export function explainUnpinned({ config, cwd }: Setup, files: readonly Target[], pin: string): string[] {
  const surroundings = { cwd, ownFolders: config.folders, behaviours: ALL_BEHAVIOURS };
  return files.flatMap((target) => {
    const { place } = target;
    const text = ALL_BEHAVIOURS.ofType(place.type).agentsIn && readTarget(target);
    if (typeof text !== "string") return [];
    const name = isInside(place.path, cwd) ? relativeTo(cwd, place.path) : place.path;
    return explainFile(openFile(place, text, surroundings), name, config, pin);
  });
}
