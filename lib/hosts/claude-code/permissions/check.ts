// The rules under `permissions` that do not do what they say.
import type { Value } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { itemsOf, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Fault } from "../../shared/check.js";
import { sharedSettingsBeside, type ConfigFile } from "../config/files.js";
import { covers, isPathRule } from "./coverage.js";
import { findFlaw } from "./flaws.js";
import { outcomeOf, parseRule, restricts, type Flaw, type PermissionRule, type RuleContext } from "./rule.js";
import { searchAmong, type RuleSearch } from "./search.js";

const TYPES = ["deadRestriction", "deadAllowRule", "redundantRule", "outrankedRule", "deadException"] as const;
const LISTS = ["deny", "ask", "allow"] as const;
const COMMENT = /^\s*(?:\/\/(?![\w.])|#)/u;
const NOT_TEXT = {
  problem: "Claude Code skips a rule that is not a string",
  advice: 'Write one such as `"Bash(npm test)"`.',
};

interface Listed {
  readonly list: (typeof LISTS)[number];
  /** Says where it is, for a message. */
  readonly place: string;
  readonly value: Value;
  readonly rule: PermissionRule;
  readonly flaw?: Flaw;
}

function readRules(settings: Value | undefined, context: Omit<RuleContext, "list">, where = ""): Listed[] {
  return LISTS.flatMap((list) =>
    itemsOf(valueAt(settings, "permissions", list)).flatMap((value, index) => {
      const text = stringOf(value);
      if (COMMENT.test(text ?? "")) return [];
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

type Found = Omit<Fault<(typeof TYPES)[number]>, "range"> | undefined;

function judgeDead(text: string, listed: Listed, flaw: Flaw, findTwin: RuleSearch<Listed>): Found {
  const { problem, advice, meant } = flaw;
  const { list, value } = listed;
  const suggest = meant === undefined ? [] : [{ type: "mendRule", fix: replaceWord(text, value.range, meant) }];
  if (list === "allow") {
    return {
      type: "deadAllowRule",
      data: { problem, outcome: outcomeOf(flaw, "approves", "nothing"), advice },
      suggest,
    };
  }
  const working = meant === undefined ? undefined : parseRule(meant);
  const twin =
    working &&
    findTwin(working, (one) => [list, "deny"].includes(one.list) && covers(one.rule, working, one.list === "deny"));
  if (twin) return { type: "redundantRule", data: { problem, other: twin.place } };
  const outcome = outcomeOf(flaw, list === "deny" ? "denies" : "asks about", `no ${targetOf(listed)}`);
  return { type: "deadRestriction", data: { problem, outcome, advice }, suggest };
}

function judgeException({ rule, value }: Listed, findDenial: RuleSearch<Listed>): Found {
  if (rule.specifier?.startsWith("!./")) {
    return { type: "deadException", data: { condition: "without `./`" } };
  }
  const excepted = parseRule(rule.text.replace("!", ""));
  // The last pattern that matches a path decides.
  const later = findDenial(excepted, (one) => one.value.range[0] > value.range[0] && covers(one.rule, excepted, false));
  return later ? { type: "deadException", data: { condition: "after the pattern that it narrows" } } : undefined;
}

function judgeRank({ list, rule }: Listed, findLimit: RuleSearch<Listed>): Found {
  // An ask rule that spells out the very command beats a wider deny rule.
  const isExactAsk = list === "ask" && rule.tool === "Bash" && rule.specifier?.includes("*") === false;
  if (list === "deny" || isExactAsk) return undefined;
  const winner = findLimit(rule, (one) => one.list !== list && covers(one.rule, rule, one.list === "deny"));
  return winner && { type: "outrankedRule", data: { other: winner.place, winner: winner.list, list } };
}

export const checkPermissions = defineCheck(
  TYPES,
  function* (file: ConfigFile, { additionalTools }: Pick<RuleContext, "additionalTools">) {
    const context = { root: file.root, additionalTools };
    const own = readRules(file.json.root, context);
    const all = [...readRules(sharedSettingsBeside(file), context, " of `settings.json`"), ...own];
    const working = all.filter(({ list, flaw }) => restricts(list) && !flaw);
    // With an exception among them, what the paths cover is not certain.
    const limits = working.some(isException) ? working.filter(({ rule }) => !isPathRule(rule)) : working;
    const findLimit = searchAmong(limits);
    const findTwin = searchAmong(working.filter((one) => !isException(one)));
    const findDenial = searchAmong(
      own.filter((one) => one.list === "deny" && isPathRule(one.rule) && !isException(one)),
    );
    for (const listed of own) {
      let fault: Found;
      if (listed.flaw) fault = judgeDead(file.text, listed, listed.flaw, findTwin);
      else if (listed.list === "deny" && isException(listed)) fault = judgeException(listed, findDenial);
      else fault = judgeRank(listed, findLimit);
      if (fault) yield { range: listed.value.range, ...fault };
    }
  },
);
