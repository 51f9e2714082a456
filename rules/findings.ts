// Runs the visitors on a file, and hands each verdict to its rule.
import { groupBy } from "../lib/document/groups.js";
import { printable, shorten } from "../lib/document/text.js";
import type { Fault } from "../lib/model/fault.js";
import type { Data } from "../lib/model/suggestions.js";
import type { Team } from "../lib/model/team.js";
import type { Visitor } from "../lib/model/visitor.js";
import type { Run } from "../lib/run/coverage.js";
import { judge, type Verdict } from "../lib/run/judge.js";
import type { Opened } from "../lib/run/open.js";
import { withSafeEdits } from "../lib/run/safe-edits.js";
import { RULES } from "./index.js";
import { messagesOfRule, visitorsOf, type Selection } from "./rule.js";

const MAX_DATA_LENGTH = 400;
const PARTIAL_RULE = "no-partial-support";

/** A fault in its rule's words. */
export interface Finding extends Pick<Fault, "id" | "range" | "fix" | "whyNoFix" | "suggest"> {
  readonly rule: string;
  /** Safe for a terminal. */
  readonly data: Readonly<Record<string, string>>;
  readonly message: string;
}

const ROUTES = Object.entries(RULES).flatMap(([name, rule]) =>
  rule.reports.map((one) => ({ name, isWhole: !("visitor" in one), ...("visitor" in one ? one : { visitor: one }) })),
);

/** For each visitor, the rules that select from it, and last the one that takes the rest. */
const ROUTES_BY_VISITOR = groupBy<Selection & { name: string; isWhole: boolean }, Visitor>(
  ROUTES.toSorted((a, b) => Number(a.isWhole) - Number(b.isWhole)),
  ({ visitor }) => visitor,
);

export const VISITORS = [...ROUTES_BY_VISITOR.keys()];

function ruleOf({ visitor, effect, topic, spares }: Verdict): string {
  const route = ROUTES_BY_VISITOR.get(visitor)?.find(
    ({ effects = [effect], topics = [topic], isPartial }) =>
      effects.includes(effect) && topics.includes(topic) && (!isPartial || spares !== undefined),
  );
  return route?.name ?? "";
}

export function printableData(data: Data = {}): Record<string, string> {
  const values: Record<string, string> = {};
  for (const key in data) values[key] = printable(shorten(String(data[key]), MAX_DATA_LENGTH));
  return values;
}

/** A fault in words, as ESLint would put it. */
function toFinding(name: string, { id, range, fix, whyNoFix, suggest }: Fault, data: Finding["data"]): Finding {
  const rule = RULES[name];
  const template = (rule && messagesOfRule(rule)[id]) ?? "";
  const message = template.replace(/\{\{(\w+)\}\}/gu, (placeholder, key: string) => data[key] ?? placeholder);
  return {
    rule: name,
    id,
    range,
    data,
    message,
    fix: rule?.fixable && fix,
    whyNoFix,
    suggest: rule?.hasSuggestions && suggest,
  };
}

export function describeVerdict(verdict: Verdict): Finding {
  return toFinding(ruleOf(verdict), verdict, printableData(verdict.data));
}

/** What only some readers suffer is never an error. */
function findingOf(verdict: Verdict): Finding {
  const { spares, isGuess } = verdict;
  const finding = describeVerdict(verdict);
  if (RULES[finding.rule]?.severity !== "error" || (spares === undefined && !isGuess)) return finding;
  const data = { finding: finding.message, others: spares ?? "" };
  return toFinding(PARTIAL_RULE, { ...verdict, id: isGuess ? "unknownReader" : "someReaders" }, data);
}

/** The verdicts on a file, less those that the team accepts. */
export function verdictsOn(opened: Opened): Verdict[] {
  const { options } = opened.surroundings.team;
  return judge(opened, VISITORS).filter((verdict) => {
    const { allow }: { allow?: readonly string[] } =
      (verdict.subject === undefined ? undefined : options[ruleOf(verdict)]) ?? {};
    return !allow?.includes(verdict.subject ?? "");
  });
}

export function findingsIn(opened: Opened, wantsSuggestions = false): Finding[] {
  return withSafeEdits(opened, verdictsOn(opened), VISITORS, wantsSuggestions).flatMap((verdict) =>
    verdict.isEcho || verdict.reading.file.isLintedApart ? [] : findingOf(verdict),
  );
}

/** What one rule finds about a run as a whole. */
export function findingsOnRun(name: string, run: Run, team: Team): Finding[] {
  const rule = RULES[name];
  return (rule ? visitorsOf(rule) : [])
    .flatMap(({ visit }) => [...(visit.Run?.(run, { team } as never, []) ?? [])])
    .map((fault) => toFinding(name, fault, printableData(fault.data)));
}
