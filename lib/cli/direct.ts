// Runs the rules without ESLint, which takes longer to start than most projects take to check.
import { resolve } from "node:path";
import type { ESLint, Linter } from "eslint";
import type { RuleSetting, Severity } from "../../rules/config-options.js";
import { RULES } from "../../rules/index.js";
import { rulesOf } from "../../rules/presets.js";
import { faultsOf, messageOf, type Checkable, type Options, type Rule } from "../../rules/rule.js";
import { positionsIn } from "../document/positions.js";
import { withoutBom } from "../document/text.js";
import type { Config } from "../eslint/options.js";
import { NAMESPACE } from "../eslint/settings.js";
import { loadBehaviours } from "../hosts/behaviours.js";
import type { OwnedType } from "../hosts/classify.js";
import { losesBytes } from "../hosts/fixable.js";
import { openForChecks } from "../hosts/open.js";
import { placesForOtherHosts } from "../hosts/shared-folders.js";
import { derive } from "../project/cache.js";
import { takeAst } from "../project/documents.js";
import type { Setup } from "./eslint/index.js";
import { readTarget, resultOf } from "./results.js";
import type { Target } from "./targets.js";

const SEVERITIES = { off: 0, warn: 1, error: 2, 0: 0, 1: 1, 2: 2 } as const;
const MAY_HOLD_DIRECTIVE = /(?:#|\/\/|\/\*)\s*eslint/u;

export interface ActiveRule {
  readonly name: string;
  readonly rule: Rule;
  readonly severity: 1 | 2;
  readonly options?: Options;
}

function partsOf(setting: RuleSetting | undefined): readonly [Severity?, object?] {
  return typeof setting === "object" ? setting : [setting];
}

/** As in ESLint, a team's severity alone keeps the preset's options. */
export const activeRules = derive(async ({ preset, rules }: Config): Promise<ActiveRule[]> => {
  const inPreset = rulesOf(preset, await loadBehaviours(preset.host ? preset.types : []));
  return Object.entries({ ...inPreset, ...rules }).flatMap(([name, setting]) => {
    const [word = "off", options = partsOf(inPreset[name])[1]] = partsOf(setting);
    const [rule, severity] = [RULES[name], SEVERITIES[word]];
    return rule && severity !== 0 ? { name, rule, severity, options } : [];
  });
});

/** Absent for a rule that is off. */
export async function severityOf(ruleName: string, config: Config): Promise<1 | 2 | undefined> {
  return (await activeRules(config)).find(({ name }) => name === ruleName)?.severity;
}

/** A message has a `fix` only to show that there is one. To make it takes ESLint. */
export function messagesIn(
  file: Checkable & { readonly text: string },
  rules: readonly ActiveRule[],
  isFixable = (): boolean => false,
): Linter.LintMessage[] {
  const positionOf = positionsIn(file.text);
  const messages: Linter.LintMessage[] = [];
  for (const { name, rule, severity, options } of rules) {
    for (const fault of faultsOf(rule, file, options)) {
      const [start, end] = fault.range;
      const { line, column } = positionOf(start);
      const { line: endLine, column: endColumn } = positionOf(end);
      const hasFix = fault.fix !== undefined && [fault.fix].flat().length > 0 && isFixable();
      const fix = hasFix ? { range: [start, start] as [number, number], text: "" } : undefined;
      const message = messageOf(rule, file, fault);
      messages.push({ ruleId: `${NAMESPACE}/${name}`, severity, message, line, column, endLine, endColumn, fix });
    }
  }
  return messages.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** A result for each file. It is absent for one that may hold a directive, which only ESLint can obey. */
export async function checkDirectly(
  { config, cwd }: Setup,
  targets: readonly Target[],
): Promise<(ESLint.LintResult | undefined)[]> {
  const covers = (type: OwnedType): boolean => config.preset.types.includes(type);
  const places = targets.flatMap(({ place }) => [place, ...placesForOtherHosts(place)]);
  const behaviours = await loadBehaviours(places.map(({ type }) => type));
  const rules = await activeRules(config);

  return targets.map((target) => {
    const { place } = target;
    const { format } = place.type;
    const text = readTarget(target);
    if (typeof text !== "string") return text;
    if (MAY_HOLD_DIRECTIVE.test(format.sourceOf(withoutBom(text)))) return undefined;
    // Nobody needs the AST, and taking it lets it go.
    takeAst(format, place.path, withoutBom(text));
    const file = openForChecks(place, text, { cwd, ownFolders: config.folders, behaviours }, covers);
    const messages = messagesIn(file, rules, () => !losesBytes(place.path, text));
    return resultOf(resolve(place.path), messages);
  });
}
