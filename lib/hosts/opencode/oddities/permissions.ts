// Rules that look like limits and are not. One that leaves more allowed than it says is an error.
import type { Value } from "../../../../parsers/tree.js";
import { renameKey } from "../../../document/editor.js";
import { groupBy } from "../../../document/groups.js";
import { listNames } from "../../../document/text.js";
import { entryAt, mappingOf, numberOf, valueAt } from "../../../document/values.js";
import type { Effect } from "../../../model/fault.js";
import { outlineCommand, outlineRule } from "../../../model/outline.js";
import { suggestRenaming } from "../../../model/suggestions.js";
import { defineOddity, type FaultIn } from "../../../model/visitor.js";
import { agentsIn, isInEffect, mergeAgent, type Agent } from "../agents.js";
import { isSurelyConfig } from "../config-signs.js";
import { AGENT_FILES, type OpenCodeFile } from "../files.js";
import {
  actionFor,
  builtInRules,
  decide,
  isLooser,
  isRemoved,
  MAX_RULES,
  mergeRules,
  writtenRules,
  type Rule,
  type WrittenRule,
} from "../permissions.js";
import { configsOf, configValues } from "../project.js";
import { DEFAULT_PERMISSION } from "../schema.js";
import { explainPattern, permissionMeantBy } from "../tool-names.js";

const MESSAGES = {
  unchecked: { tooManyRules: "This cannot be checked: it comes to more than {{limit}} permission rules. Use fewer." },
  limitLost: {
    onlyGrants: "Listing tools takes no other away, so {{kept}} can still be used. Put `{{denial}}` first.",
    liftsDenials:
      "An agent's rules come after the project's, so this lifts the project's `deny` of `{{denied}}`. Repeat that below this rule.",
  },
  tolerated: {
    liftsEnvQuestion:
      'This also lifts OpenCode\'s own question before it reads `.env`. Write `{ "*": "allow", "*.env": "ask", "*.env.*": "ask" }`.',
    letsPlanWrite:
      "The project's rules come after the `plan` agent's own, so that agent can now write. Remove this, or deny `edit` under `agent.plan.permission`.",
  },
  inert: {
    unknownPermission: "No permission is named `{{name}}`, so this rule does nothing. Use `{{meant}}`.",
    patternInName:
      "No permission is named `{{name}}`, so this rule does nothing. Write the pattern as a key under `permission.{{meant}}`.",
    unmatchedPattern: "This pattern matches nothing, because {{reason}}. Write {{meant}}.",
    missesTopFolder: "`**/` needs a folder, so this misses the top folder. Add {{meant}}.",
    missesSubfolders:
      "A pattern is compared with the whole path, so this misses that name in a subfolder. Add {{meant}}.",
    missesArguments: "This matches only the bare command, and misses it with any argument. Write {{meant}}.",
    oneSwitch: "`write`, `edit` and `patch` are one switch and the last wins, so {{result}}. Keep one of them.",
    replacedRule: "{{by}} replaces this rule, so {{result}}. Keep one of the two.",
    laterRule: "`{{later}}` comes later and the last match wins, so {{result}}. Move this rule below it.",
    laterOnceMerged:
      "Merging these rules with others puts `{{later}}` later and the last match wins, so {{result}}. Keep them in one place.",
    allowedAlready: 'All of `{{name}}` is allowed already, so this list limits nothing. Put `"*": deny` first.',
    nestedSubagent:
      "`subagent_depth` is 1, so a subagent cannot start another. Raise it in `opencode.json`, or remove this.",
  },
};

type Found = FaultIn<typeof MESSAGES> | undefined;
type RulesOfTool = readonly [WrittenRule, ...WrittenRule[]];

/** The rules that one layer of an agent writes, or the top level of `opencode.json`, among all that apply with them. */
interface Scope extends Pick<Agent, "file" | "inheritedRules" | "ownRules" | "rules"> {
  readonly keys: Value;
  /** These keys, and those that are merged with them. */
  readonly merged: readonly Value[];
  readonly agent?: Agent;
}

const POWERFUL = ["bash", "edit"];
const READING = ["read", "grep", "glob"];
const RESULTS = { allow: "this is allowed", ask: "OpenCode asks for this", deny: "this is denied" };

function effectOf(losesLimit: boolean): Effect {
  return losesLimit ? "limitLost" : "inert";
}

/** A command may hold a secret. */
function show(name: string, pattern: string): string {
  return name === "bash" ? outlineCommand(pattern) : pattern;
}

function checkName({ file, keys, rules }: Scope, written: RulesOfTool): Found {
  const [{ name, tool, isFromTools }] = written;
  const meant = permissionMeantBy(file, name);
  if (meant === undefined) return undefined;
  const specifier = /^[^(]*\((.*)\)$/su.exec(name)?.[1];
  const effect = effectOf(
    written.some(({ pattern, action }) => isLooser(actionFor(rules, meant, specifier ?? pattern), action)),
  );
  const fault = { range: tool.keyRange, effect, lost: tool.range, data: { name: outlineRule(name), meant } };
  if (specifier !== undefined) return { id: "patternInName", ...fault };
  const parent = mappingOf(valueAt(keys, isFromTools ? "tools" : "permission"));
  return { id: "unknownPermission", ...fault, suggest: parent && suggestRenaming(file, parent, tool, meant) };
}

function checkPattern({ file, rules }: Scope, { name, pattern, action, tool, entry }: WrittenRule): Found {
  const dead = explainPattern(file, name, pattern);
  if (!dead) return undefined;
  const { reason, meant, advice, misses } = dead;
  const isLoose = (intended: string): boolean => isLooser(actionFor(rules, name, intended), action);
  // One command that is stopped is enough to stop a chain.
  const losesLimit = advice ? meant.every(isLoose) : meant.some(isLoose);
  const shown = meant.map((intended) => show(name, intended));
  const fault = { range: entry.keyRange, data: { reason, meant: advice ?? listNames(shown, "and") } };
  const [first = "", ...others] = meant;
  if (misses) {
    const isSeenTo = actionFor(rules, name, first) === action || entryAt(tool.value, first);
    // A rule that another undoes has a graver fault.
    if (isSeenTo || actionFor(rules, name, pattern) !== action) return undefined;
    if (misses === "missesTopFolder") return { id: misses, ...fault, effect: effectOf(losesLimit) };
    // It may be meant to be that narrow.
    return losesLimit ? { id: misses, ...fault } : undefined;
  }
  const parent = mappingOf(tool.value);
  const fix = parent && !advice && others.length === 0 ? renameKey(file, parent, entry, first) : undefined;
  const suggest = [{ id: "mendRule", fix } as const];
  return { id: "unmatchedPattern", ...fault, effect: effectOf(losesLimit), lost: entry.range, suggest };
}

function explainDefeat(
  { keys, merged, ownRules, agent }: Scope,
  rule: WrittenRule,
  winner: Rule,
): Pick<FaultIn<typeof MESSAGES>, "id" | "data"> {
  const here = writtenRules(keys);
  const later = ownRules.find((candidate) => candidate === winner);
  const isListed = ownRules.includes(rule);
  if (later?.isFromTools && rule.isFromTools && here.includes(later) && !isListed) return { id: "oneSwitch" };
  if (!later || !isListed) {
    const isHere = here.some((other) => other.name === rule.name && other.tool !== rule.tool);
    const other = agent ? "Another definition of this agent" : "Another of the project's config files";
    return { id: "replacedRule", data: { by: isHere ? "`permission`" : other } };
  }
  const isMoved = merged.length > 1 && here.indexOf(later) <= here.indexOf(rule);
  return { id: isMoved ? "laterOnceMerged" : "laterRule", data: { later: show(later.name, later.entry.key) } };
}

function checkOrder(scope: Scope, rule: WrittenRule): Found {
  const { name, pattern, action, entry, isFromTools } = rule;
  const winner = decide(scope.rules, name, pattern);
  if (!winner || winner.action === action) return undefined;
  // A rule that another repeats is reported there.
  const isRepeat = (other: Rule): boolean =>
    other !== rule && other.name === name && other.pattern === pattern && other.action === action;
  if (scope.ownRules.some(isRepeat)) return undefined;
  // It is usual to switch a tool on in `tools`, and to narrow it in `permission`.
  if (isFromTools && action === "allow" && !isRemoved(scope.rules, name)) return undefined;
  const { id, data } = explainDefeat(scope, rule, winner);
  const effect = effectOf(isLooser(winner.action, action));
  return { id, range: entry.keyRange, effect, lost: entry.range, data: { ...data, result: RESULTS[winner.action] } };
}

function checkDepth({ file, mode, rules }: Agent, [{ name, tool }]: RulesOfTool): Found {
  if (name !== "task" || mode !== "subagent" || isRemoved(rules, name)) return undefined;
  const depths = [...configValues(file, "experimental", "subagent_depth"), ...configValues(file, "subagent_depth")];
  const isRaised = depths.length > 0 && (numberOf(depths.at(-1)) ?? Infinity) > 1;
  return isRaised ? undefined : { id: "nestedSubagent", range: tool.keyRange };
}

/** A map of patterns that allows only what was allowed already. */
function checkPatternList({ rules, inheritedRules }: Scope, written: RulesOfTool): Found {
  const [{ name, tool, entry }] = written;
  const isList =
    POWERFUL.includes(name) &&
    entry !== tool &&
    actionFor(rules, name) === "allow" &&
    written.every(({ pattern, action }) => pattern !== "*" && action === "allow") &&
    rules.every((rule) => rule.name !== name || rule.action === "allow") &&
    actionFor(inheritedRules, name) === "allow";
  return isList ? { id: "allowedAlready", range: tool.keyRange, data: { name } } : undefined;
}

/** A map of tools that only grants, and so leaves the agent those that it does not name. */
function checkToolList({ keys, merged, inheritedRules, rules }: Scope): Found {
  const written = merged.flatMap((layer) => writtenRules(layer));
  if (written.some(({ name, action }) => action !== "allow" || name === "*")) return undefined;
  const named = written.map(({ name }) => name);
  const kept = POWERFUL.filter((name) => !named.includes(name) && actionFor(rules, name) === "allow");
  // To allow one powerful tool under `permission` is a statement about that tool. To list those that read is a list.
  const sign = writtenRules(keys).find(
    ({ name, entry, tool, isFromTools }) =>
      entry === tool &&
      (READING.includes(name) || (isFromTools && [...POWERFUL, "webfetch"].includes(name))) &&
      actionFor(inheritedRules, name) === "allow",
  );
  const holder = sign && entryAt(keys, sign.isFromTools ? "tools" : "permission");
  if (!holder || kept.length === 0) return undefined;
  const data = { kept: listNames(kept, "and"), denial: `"*": ${sign.isFromTools ? "false" : "deny"}` };
  return { id: "onlyGrants", range: holder.keyRange, data };
}

/** An agent's rule for a whole tool, which undoes what the project denies of it. */
function checkLiftedDenials({ file, inheritedRules, rules }: Scope, rule: WrittenRule): Found {
  const isAlive = ({ name, pattern }: Rule): boolean => {
    const flaw = explainPattern(file, name, pattern);
    return !flaw || flaw.misses !== undefined;
  };
  const denied = inheritedRules.find(
    (other) =>
      "entry" in other &&
      other.action === "deny" &&
      other.pattern !== "*" &&
      (rule.name === "*" || rule.name === other.name) &&
      decide(rules, other.name, other.pattern) === rule &&
      decide(inheritedRules, other.name, other.pattern) === other &&
      isAlive(other),
  );
  return (
    denied && { id: "liftsDenials", range: rule.entry.keyRange, data: { denied: show(denied.name, denied.pattern) } }
  );
}

/** A rule for a whole tool that works, and also undoes a limit which is written elsewhere. */
function checkReach(scope: Scope, rule: WrittenRule): Found {
  const { file, rules, agent } = scope;
  const { name, pattern, action, entry, tool, isFromTools } = rule;
  if (pattern !== "*" || action === "deny") return undefined;
  if (agent) return checkLiftedDenials(scope, rule);
  if (action !== "allow" || entry !== tool || isFromTools) return undefined;
  const range = entry.keyRange;
  if (name === "read" && decide(rules, name, ".env") === rule) return { id: "liftsEnvQuestion", range };
  const plan = name === "edit" ? mergeAgent(file, "plan") : undefined;
  return plan && !plan.isDisabled && decide(plan.rules, name) === rule ? { id: "letsPlanWrite", range } : undefined;
}

function checkTool(scope: Scope, written: RulesOfTool): Found[] {
  const { agent } = scope;
  const whole = checkName(scope, written) ?? checkPatternList(scope, written);
  if (whole) return [whole];
  const parts = written.flatMap(
    (rule) => checkPattern(scope, rule) ?? checkOrder(scope, rule) ?? checkReach(scope, rule) ?? [],
  );
  return parts.length > 0 ? parts : [agent && checkDepth(agent, written)];
}

function checkScope(scope: Scope): Found[] {
  const { keys, rules, agent } = scope;
  // For a whole project, only `tools` reads as a list of all that may be used.
  const mayBeList = agent !== undefined || entryAt(keys, "permission") === undefined;
  const written = writtenRules(keys);
  if (written[0] && Math.max(written.length, rules.length) > MAX_RULES) {
    return [{ id: "tooManyRules", range: written[0].tool.keyRange, lost: [0, 0], data: { limit: MAX_RULES } }];
  }
  const byTool = [...groupBy(written, ({ tool }) => tool).values()];
  return [mayBeList ? checkToolList(scope) : undefined, ...byTool.flatMap((some) => checkTool(scope, some))];
}

function* scopesIn(file: OpenCodeFile): Generator<Scope> {
  for (const agent of agentsIn(file).filter(isInEffect)) {
    yield { ...agent, keys: agent.own.keys, merged: agent.layers.map(({ keys }) => keys), agent };
  }
  const keys = "json" in file && isSurelyConfig(file) ? file.json.root : undefined;
  if (!keys) return;
  const configs = configsOf(file).map(({ root }) => root);
  const merged = configs.includes(keys) ? configs : [keys];
  const [inheritedRules, ownRules] = [builtInRules(DEFAULT_PERMISSION), mergeRules(merged)];
  yield { file, keys, merged, inheritedRules, ownRules, rules: [...inheritedRules, ...ownRules] };
}

export const opencodePermissions = defineOddity(AGENT_FILES, MESSAGES, (file: OpenCodeFile) =>
  [...scopesIn(file)].flatMap(checkScope).filter((fault) => fault !== undefined),
);
