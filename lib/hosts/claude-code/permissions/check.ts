// The rules under `permissions` that do not do what they say.
import type { Value } from "../../../../parsers/tree.js";
import { itemsOf, stringOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import { DEAD_RULE } from "../../../model/permissions.js";
import type { PermissionRule } from "../../../model/settings.js";
import type { Suggestion } from "../../../model/suggestions.js";
import { defineOddity, type Faults, type Unplaced } from "../../../model/visitor.js";
import { INVOKED, type DefinitionFile } from "../files.js";
import { sharedSettingsBeside } from "../settings.js";
import { soundApprovals } from "../tool-lists.js";
import { isNarrowed, isRealTool, readTools, type Tool } from "../tools.js";
import { covers, isPathRule } from "./coverage.js";
import { findFlaw, suggestMending } from "./flaws.js";
import {
  isRuleComment,
  parseRule,
  restricts,
  RULE_LISTS,
  type Flaw,
  type ParsedRule,
  type RuleContext,
} from "./rule.js";
import { searchAmong, type RuleSearch } from "./search.js";

const MESSAGES = {
  limitLost: { deadRestriction: DEAD_RULE },
  inert: {
    deadAllowRule: DEAD_RULE,
    outrankedRule:
      "{{other}} covers all of this rule, and `{{winner}}` beats `{{list}}`, so it never applies. Narrow that rule, or remove this one.",
    deadException: "An exception works only {{condition}}, so this one excepts nothing. Write it that way.",
  },
  harmless: { redundantRule: "{{problem}}, so this rule does nothing, and {{other}} does its job. Remove it." },
};

const NOT_TEXT = {
  problem: "Claude Code skips a rule that is not a string",
  advice: 'Write one such as `"Bash(npm test)"`.',
};

interface Listed {
  readonly list: PermissionRule["action"];
  /** Says where it is, for a message. */
  readonly place: string;
  readonly value: Value;
  readonly rule: ParsedRule;
  readonly flaw?: Flaw;
}

function readRules(settings: Value | undefined, context: Omit<RuleContext, "list">, where = ""): Listed[] {
  return RULE_LISTS.flatMap((list) =>
    itemsOf(valueAt(settings, "permissions", list)).flatMap((value, index) => {
      const text = stringOf(value);
      if (isRuleComment(text ?? "")) return [];
      const rule = parseRule(text ?? "");
      const flaw = text === undefined ? NOT_TEXT : findFlaw(rule, { ...context, list });
      return { list, place: `\`permissions.${list}[${String(index)}]\`${where}`, value, rule, flaw };
    }),
  );
}

function isException({ rule }: Listed): boolean {
  return isPathRule(rule) && rule.specifier?.startsWith("!") === true;
}

/** What a dead rule was meant to stop. */
function targetOf({ rule, flaw }: Listed): string {
  const { tool } = parseRule(flaw?.meant ?? rule.text);
  if (tool === "Bash") return "command";
  if (tool === "Read") return "reading";
  return tool === "Edit" ? "change to a file" : "call";
}

/** Completes "so this rule …", as in "denies no command". */
function resultOf({ matchesOwnText, isUnreliable }: Flaw, verb: string, nothing: string): string {
  if (isUnreliable) return `${verb} less than it says`;
  return `${verb} ${matchesOwnText ? "only that very text" : nothing}`;
}

type Found = Unplaced<typeof MESSAGES>;

function deadAllowRule(flaw: Flaw, suggest: Suggestion[]): NonNullable<Found> {
  const { problem, advice } = flaw;
  return { id: "deadAllowRule", data: { problem, result: resultOf(flaw, "approves", "nothing"), advice }, suggest };
}

function judgeDead(text: string, listed: Listed, flaw: Flaw, findTwin: RuleSearch<Listed>): Found {
  const { problem, advice, meant } = flaw;
  const { list, value } = listed;
  const suggest = suggestMending(text, value, meant);
  if (list === "allow") return deadAllowRule(flaw, suggest);
  const working = meant === undefined ? undefined : parseRule(meant);
  const twin =
    working &&
    findTwin(working, (one) => [list, "deny"].includes(one.list) && covers(one.rule, working, one.list === "deny"));
  // What it asks for holds, so only `status` tells of it.
  if (twin) return { id: "redundantRule", isEcho: true, data: { problem, other: twin.place } };
  const result = resultOf(flaw, list === "deny" ? "denies" : "asks about", `no ${targetOf(listed)}`);
  return { id: "deadRestriction", data: { problem, result, advice }, suggest };
}

function judgeException({ rule, value }: Listed, findDenial: RuleSearch<Listed>): Found {
  if (rule.specifier?.startsWith("!./")) {
    return { id: "deadException", data: { condition: "without `./`" } };
  }
  const excepted = parseRule(rule.text.replace("!", ""));
  // The last pattern that matches a path decides.
  const later = findDenial(excepted, (one) => one.value.range[0] > value.range[0] && covers(one.rule, excepted, false));
  return later ? { id: "deadException", data: { condition: "after the pattern that it narrows" } } : undefined;
}

function judgeRank({ list, rule }: Listed, findLimit: RuleSearch<Listed>): Found {
  // An ask rule that spells out the very command beats a wider deny rule.
  const isExactAsk = list === "ask" && rule.tool === "Bash" && rule.specifier?.includes("*") === false;
  if (list === "deny" || isExactAsk) return undefined;
  const winner = findLimit(rule, (one) => one.list !== list && covers(one.rule, rule, one.list === "deny"));
  return winner && { id: "outrankedRule", data: { other: winner.place, winner: winner.list, list } };
}

function* checkSettings(file: JsonFile): Faults<typeof MESSAGES> {
  const context = { root: file.root, additionalTools: file.team.tools };
  const own = readRules(file.json.root, context);
  const listed = [...readRules(sharedSettingsBeside(file), context, " of `settings.json`"), ...own];
  const working = listed.filter(({ list, flaw }) => restricts(list) && !flaw);
  // With an exception among them, what the paths cover is not certain.
  const findLimit = searchAmong(working.some(isException) ? working.filter(({ rule }) => !isPathRule(rule)) : working);
  const findTwin = searchAmong(working.filter((one) => !isException(one)));
  const findDenial = searchAmong(own.filter((one) => one.list === "deny" && isPathRule(one.rule) && !isException(one)));
  for (const one of own) {
    let fault: Found;
    if (one.flaw) fault = judgeDead(file.text, one, one.flaw, findTwin);
    else if (one.list === "deny" && isException(one)) fault = judgeException(one, findDenial);
    else fault = judgeRank(one, findLimit);
    if (fault) yield { range: one.value.range, lost: one.value.range, ...fault };
  }
}

/** The names in these lists are checked with the other lists of tools, which leaves what follows each. */
function findFlawInTool({ root, plugin }: DefinitionFile, tool: Tool, list: "allow" | "deny"): Flaw | undefined {
  const context = { list, root: plugin ? undefined : root, additionalTools: [tool.name] };
  return isRealTool(tool) && !tool.isDetached ? findFlaw(parseRule(tool.text), context) : undefined;
}

/** The edit lands inside a YAML scalar of any style, so it may bring nothing that YAML reads. */
function suggestMendingTool({ range, isExact }: Tool, { meant }: Flaw): Suggestion[] {
  const isSafe = meant !== undefined && isExact && !/["'\\#,[\]{}]|: |---/u.test(meant);
  return isSafe ? [{ id: "mendRule", fix: { range, text: meant } }] : [];
}

function* checkSkill(file: DefinitionFile): Faults<typeof MESSAGES> {
  for (const tool of soundApprovals(file)) {
    const flaw = findFlawInTool(file, tool, "allow");
    if (flaw) yield { range: tool.range, lost: tool.range, ...deadAllowRule(flaw, suggestMendingTool(tool, flaw)) };
  }
  const denials = ["disallowed-tools", "disallowedTools"].flatMap((key) => readTools(file, key));
  const written = new Set(denials.map(({ text }) => text));
  for (const tool of denials.filter(isNarrowed)) {
    const flaw = findFlawInTool(file, tool, "deny");
    if (!flaw || written.has(flaw.meant ?? "")) continue;
    const { range } = tool;
    const data = { problem: flaw.problem, result: resultOf(flaw, "denies", "no call"), advice: flaw.advice };
    // That these are matched as the settings' rules are is not measured, so it is only a warning.
    yield { id: "deadRestriction", effect: "inert", range, lost: range, data, suggest: suggestMendingTool(tool, flaw) };
  }
}

export const claudePermissions = defineOddity(
  ["claude-code/settings", ...INVOKED],
  MESSAGES,
  (file: JsonFile | DefinitionFile) => ("json" in file ? checkSettings(file) : checkSkill(file)),
);
