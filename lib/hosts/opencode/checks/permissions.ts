// Rules that look like limits and are not. One that leaves the agent more than it says is an error.
import type { Range } from "../../../../parsers/tree.js";
import { groupBy } from "../../../document/groups.js";
import { listNames } from "../../../document/text.js";
import { entryAt, mappingOf, numberOf, valueAt } from "../../../document/values.js";
import type { Data, Fault, Faults, Suggestion } from "../../shared/check.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import {
  actionFor,
  decide,
  isLooser,
  isRemoved,
  MAX_RULES,
  rulesIn,
  type Rule,
  type WrittenRule,
} from "../permissions.js";
import { configValues } from "../project.js";
import type { Resolved } from "../resolve.js";
import { explainPattern, permissionMeantBy } from "../tool-names.js";
import { defineAgentCheck, explain } from "./define.js";

const TYPES = ["ineffectiveRestriction", "ineffectiveTool", "jsonOverLimit"] as const;
type RulesOfTool = readonly [WrittenRule, ...WrittenRule[]];
type PermissionFault = Fault<(typeof TYPES)[number]>;

const POWERFUL = ["bash", "edit"];
const READING = ["read", "grep", "glob"];
const EFFECTS = { allow: "this is allowed", ask: "OpenCode asks for this", deny: "this is denied" };

function toFault(losesLimit: boolean, range: Range, data: Data, suggest?: Suggestion[]): PermissionFault {
  return { type: losesLimit ? "ineffectiveRestriction" : "ineffectiveTool", range, data, suggest };
}

function checkName(agent: Resolved, rules: RulesOfTool): PermissionFault | undefined {
  const { file, own } = agent;
  const [{ name, tool, isFromTools }] = rules;
  const meant = permissionMeantBy(file, name);
  if (meant === undefined) return undefined;
  const specifier = /^[^(]*\((.*)\)$/su.exec(name)?.[1];
  const losesLimit = rules.some(({ pattern, action }) =>
    isLooser(actionFor(agent.rules, meant, specifier ?? pattern), action),
  );
  const advice =
    specifier === undefined ? `Use \`${meant}\`.` : `Write the pattern as a key under \`permission.${meant}\`.`;
  const data = explain(
    `No permission is named \`${name}\``,
    losesLimit ? "this limits nothing" : "this does nothing",
    advice,
  );
  const parent = mappingOf(valueAt(own.keys, isFromTools ? "tools" : "permission"));
  const suggest = parent && specifier === undefined ? suggestRenaming(file.text, parent, tool, meant) : [];
  return toFault(losesLimit, tool.keyRange, data, suggest);
}

function checkPattern(
  { file, rules }: Resolved,
  { name, pattern, action, tool, entry }: WrittenRule,
): PermissionFault | undefined {
  const dead = explainPattern(name, pattern);
  if (!dead) return undefined;
  const { problem, meant, isPartial } = dead;
  const actual = meant.map((intended) => actionFor(rules, name, intended));
  // Another rule may see to the top folder.
  if (isPartial && (actual[0] === action || meant.some((intended) => entryAt(tool.value, intended)))) return undefined;
  const outcome = isPartial ? "this misses the top folder" : "this matches nothing";
  const data = explain(problem, outcome, `${isPartial ? "Add" : "Write"} ${listNames(meant, "and")}.`);
  const parent = mappingOf(tool.value);
  const suggest = parent && !isPartial && meant.length === 1 ? suggestRenaming(file.text, parent, entry, meant[0]) : [];
  return toFault(
    actual.some((other) => isLooser(other, action)),
    entry.keyRange,
    data,
    suggest,
  );
}

function isSame(rule: Rule, other: Rule): boolean {
  return rule.name === other.name && rule.pattern === other.pattern;
}

function explainDefeat(
  { own, ownRules, layers }: Resolved,
  rule: WrittenRule,
  winner: Rule,
): [problem: string, advice: string] {
  const written = ownRules.find((candidate) => candidate === winner);
  const isListed = ownRules.includes(rule);
  if (written?.isFromTools && rule.isFromTools && rulesIn(own.keys).includes(written) && !isListed) {
    return ["`write`, `edit` and `patch` are one switch and the last wins", "Keep one of them."];
  }
  if (!written || !isListed) {
    const isHere = rulesIn(own.keys).some((other) => other.name === rule.name && other.tool !== rule.tool);
    return [
      `${isHere ? "`permission`" : "Another definition of this agent"} replaces this rule`,
      "Keep one of the two.",
    ];
  }
  const isMoved = layers.length > 1 && !(rulesIn(own.keys).indexOf(written) > rulesIn(own.keys).indexOf(rule));
  return isMoved
    ? [
        `Merging this agent's definitions puts \`${written.entry.key}\` later and the last match wins`,
        "Keep its rules in one place.",
      ]
    : [`\`${written.entry.key}\` comes later and the last match wins`, "Move this rule below it."];
}

function checkOrder(agent: Resolved, rule: WrittenRule): PermissionFault | undefined {
  const { name, pattern, action, entry, isFromTools } = rule;
  const winner = decide(agent.rules, name, pattern);
  if (!winner || winner.action === action) return undefined;
  // A rule that another repeats is reported there.
  if (agent.ownRules.some((other) => other !== rule && isSame(other, rule) && other.action === action)) {
    return undefined;
  }
  // It is usual to switch a tool on in `tools`, and to narrow it in `permission`.
  if (isFromTools && action === "allow" && !isRemoved(agent.rules, name)) return undefined;
  const [problem, advice] = explainDefeat(agent, rule, winner);
  return toFault(isLooser(winner.action, action), entry.keyRange, explain(problem, EFFECTS[winner.action], advice));
}

function checkDepth({ file, mode, rules }: Resolved, [{ name, tool }]: RulesOfTool): PermissionFault | undefined {
  if (name !== "task" || mode !== "subagent" || isRemoved(rules, name)) return undefined;
  const depths = [...configValues(file, "experimental", "subagent_depth"), ...configValues(file, "subagent_depth")];
  if (depths.length > 0 && (numberOf(depths.at(-1)) ?? Infinity) > 1) return undefined;
  const advice = "Raise it in `opencode.json`, or remove this.";
  return toFault(false, tool.keyRange, explain("`subagent_depth` is 1", "a subagent cannot start another", advice));
}

/** A map of patterns that allows only what was allowed already. */
function checkPatternList(agent: Resolved, rules: RulesOfTool): PermissionFault | undefined {
  const [{ name, tool, entry }] = rules;
  const isList =
    POWERFUL.includes(name) &&
    entry !== tool &&
    actionFor(agent.rules, name) === "allow" &&
    rules.every(({ pattern }) => pattern !== "*") &&
    agent.rules.every((rule) => rule.name !== name || rule.action === "allow") &&
    actionFor(agent.inheritedRules, name) === "allow";
  if (!isList) return undefined;
  return toFault(
    false,
    tool.keyRange,
    explain(`All of \`${name}\` is allowed already`, "this list limits nothing", 'Put `"*": deny` first.'),
  );
}

/** A map of tools that only grants, and so leaves the agent those that it does not name. */
function checkToolList({ own, layers, inheritedRules, rules }: Resolved): PermissionFault | undefined {
  const written = layers.flatMap(({ keys }) => rulesIn(keys));
  if (written.some(({ name, action }) => action !== "allow" || name === "*")) return undefined;
  const named = written.map(({ name }) => name);
  const kept = POWERFUL.filter((name) => !named.includes(name) && actionFor(rules, name) === "allow");
  // To allow one powerful tool under `permission` is a statement about that tool. To list those that read is a list.
  const sign = rulesIn(own.keys).find(
    ({ name, entry, tool, isFromTools }) =>
      entry === tool &&
      (READING.includes(name) || (isFromTools && [...POWERFUL, "webfetch"].includes(name))) &&
      actionFor(inheritedRules, name) === "allow",
  );
  const holder = sign && entryAt(own.keys, sign.isFromTools ? "tools" : "permission");
  if (!holder || kept.length === 0) return undefined;
  const advice = `Put \`"*": ${sign.isFromTools ? "false" : "deny"}\` first.`;
  const data = explain("Listing tools takes no other away", `this agent still has ${listNames(kept, "and")}`, advice);
  return toFault(true, holder.keyRange, data);
}

export const checkPermissions = defineAgentCheck(
  TYPES,
  function* (agent, { additionalTools = [] }: { additionalTools?: readonly string[] }): Faults<typeof TYPES> {
    const written = rulesIn(agent.own.keys);
    if (written[0] && Math.max(written.length, agent.rules.length) > MAX_RULES) {
      const reason = `this agent has more than ${String(MAX_RULES)} permission rules`;
      yield { type: "jsonOverLimit", range: written[0].tool.keyRange, data: { reason } };
      return;
    }
    const faults = [...groupBy(written, ({ tool }) => tool).values()].flatMap((rules) => {
      const isReal = additionalTools.includes(rules[0].name);
      const whole = (isReal ? undefined : checkName(agent, rules)) ?? checkPatternList(agent, rules);
      if (whole) return whole;
      const parts = rules.flatMap((rule) => checkPattern(agent, rule) ?? checkOrder(agent, rule) ?? []);
      return parts.length > 0 ? parts : (checkDepth(agent, rules) ?? []);
    });
    const list = checkToolList(agent);
    yield* list ? [list, ...faults] : faults;
  },
);
