// What the rules find in a file, under a team's options. A rule that is off still counts: the host does the same.
import { RULES } from "../../../rules/index.js";
import { faultsOf, messageOf } from "../../../rules/rule.js";
import { optionsOf, type Config } from "../../eslint/options.js";
import type { File } from "../../hosts/open.js";
import type { Fault } from "../../hosts/shared/check.js";
import type { Additions } from "../../hosts/shared/behaviour.js";
import type { Finding } from "../../hosts/shared/parts.js";

export function findFaults(file: File, config: Config, types?: readonly string[]): (Fault & Finding)[] {
  const isWanted = (type: string): boolean => types?.includes(type) ?? true;
  return Object.entries(RULES)
    .filter(([, rule]) => Object.keys(rule.faults).some(isWanted))
    .flatMap(([name, rule]) =>
      faultsOf(rule, file, optionsOf(config, name))
        .filter(({ type }) => isWanted(type))
        .map((fault) => ({ ...fault, message: messageOf(rule, file, fault) })),
    )
    .sort((a, b) => a.range[0] - b.range[0]);
}

/** What some rules are given for an option that takes a list. */
export function listedFor<Item = string>(config: Config, option: string, rules = Object.keys(RULES)): Item[] {
  return rules.flatMap((name) => (optionsOf(config, name) as Record<string, Item[]> | undefined)?.[option] ?? []);
}

export function additionsOf(config: Config): Additions {
  return {
    allowedModels: listedFor(config, "allow", ["agent-model-declared", "valid-skill-model", "no-deprecated-model"]),
    additionalTools: listedFor(config, "additionalTools"),
  };
}
