// ESLint's `eslint-suppressions.json`, read and written as ESLint does. Other plugins' records in it are left alone.
import { writeFileSync } from "node:fs";
import type { ESLint, Linter } from "eslint";
import { groupBy } from "../document/groups.js";
import { printable } from "../document/text.js";
import { findNearest, unlessSlip } from "../eslint/config-file/find.js";
import { isOurs } from "../eslint/processors/shared.js";
import { NAMESPACE } from "../eslint/settings.js";
import { saysUnchecked } from "../eslint/unchecked.js";
import { exists, locationUnder, readText, realPathOf } from "../project/disk.js";
import { normalizePath, parentOf, relativeTo } from "../project/paths.js";
import { belongsTo } from "../run/fixable.js";
import { countOf, sumOf } from "./formats.js";
import { replaceFile } from "./replace-file.js";
import { resultOf, type Results } from "./results.js";

const NAME = "eslint-suppressions.json";

/** How many errors there are, by a rule's id. */
type Counts = Map<string, number>;

export interface SuppressionFlags {
  readonly "suppress-all"?: boolean;
  readonly "prune-suppressions"?: boolean;
}

export interface Suppressions {
  readonly root: string;
  /** Absent while there is no file. */
  readonly text?: string;
  /** By a path from `root`. */
  readonly records: ReadonlyMap<string, Counts>;
}

function entriesOf(value: unknown): [string, unknown][] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new TypeError();
  return Object.entries(value);
}

function readCounts(rules: unknown): Counts {
  const counts = entriesOf(rules).map(([rule, record]) => [rule, (record as { count: number }).count] as const);
  if (!counts.every(([, count]) => Number.isInteger(count))) throw new TypeError();
  return new Map(counts);
}

/** The nearest file at or above `base`. Without one, `base` is where it would be written. */
export function readSuppressions(base: string): Suppressions {
  const path = findNearest(base, NAME);
  if (path === undefined) return { root: base, records: new Map() };
  const { content: text = "" } = readText(path);
  const files = unlessSlip(() =>
    entriesOf(JSON.parse(text)).map(([file, rules]) => [file, readCounts(rules)] as const),
  );
  if (!files) throw new Error(`${path} cannot be read as ESLint's suppressions. Repair or remove it.`);
  return { root: parentOf(path), text, records: new Map(files) };
}

function nameIn({ root }: Suppressions, filePath: string): string {
  return relativeTo(root, locationUnder(root, normalizePath(filePath)));
}

/** The ids of the rules that have a record for a file. */
export function suppressedRules(suppressions: Suppressions, path: string): string[] {
  return [...(suppressions.records.get(nameIn(suppressions, path))?.keys() ?? [])];
}

function maySuppress(message: Linter.LintMessage): boolean {
  return message.severity === 2 && isOurs(message) && !saysUnchecked(message);
}

function countErrors({ messages }: ESLint.LintResult): Counts {
  const byRule = groupBy(messages.filter(maySuppress), ({ ruleId }) => ruleId ?? "");
  return new Map(Array.from(byRule, ([rule, { length }]) => [rule, length]));
}

/** By file. One that was not read says nothing about its records. */
function countsIn(results: Results, suppressions: Suppressions): Map<string, Counts> {
  const byFile = new Map<string, Counts>();
  for (const result of results) {
    if (result.messages.some((message) => isOurs(message) && message.messageId === undefined)) continue;
    const file = nameIn(suppressions, result.filePath);
    const counts = byFile.get(file) ?? new Map<string, number>();
    // Several links may lead to one file.
    for (const [rule, count] of countErrors(result)) counts.set(rule, Math.max(count, counts.get(rule) ?? 0));
    byFile.set(file, counts);
  }
  return byFile;
}

function save({ root, text: oldText }: Suppressions, all: Iterable<readonly [string, Counts]>): Suppressions {
  const path = `${root}/${NAME}`;
  const records = new Map(all);
  const sorted = <Value>(map: Map<string, Value>): [string, Value][] => [...map].sort(([a], [b]) => (a < b ? -1 : 1));
  const files = sorted(records).flatMap(([file, counts]) => {
    const rules = sorted(counts).flatMap(([rule, count]) => (count > 0 ? [[rule, { count }] as const] : []));
    return rules.length > 0 ? [[file, Object.fromEntries(rules)] as const] : [];
  });
  const text = JSON.stringify(Object.fromEntries(files), null, 2);
  try {
    if (oldText === undefined) writeFileSync(path, text, { flag: "wx" });
    else if (!belongsTo(root, path)) throw new Error("it is a link that leaves the project");
    else if (text !== oldText) replaceFile(realPathOf(path), oldText, text);
  } catch (cause) {
    throw new Error(`${path} was not written: ${(cause as Error).message}.`, { cause });
  }
  return { root, text, records };
}

function suppressAll(results: Results, suppressions: Suppressions): Suppressions {
  const { records } = suppressions;
  const found = Array.from(countsIn(results, suppressions), ([file, counts]): [string, Counts] => [
    file,
    new Map([...(records.get(file) ?? []), ...counts]),
  ]);
  return save(suppressions, [...records, ...found]);
}

/** Our records for the files of a run that count more errors than there are, each with the number that is left. */
function findUnused(results: Results, suppressions: Suppressions): { file: string; rule: string; left: number }[] {
  if (suppressions.records.size === 0) return [];
  return [...countsIn(results, suppressions)].flatMap(([file, counts]) =>
    [...(suppressions.records.get(file) ?? [])].flatMap(([rule, count]) => {
      const left = counts.get(rule) ?? 0;
      return rule.startsWith(`${NAMESPACE}/`) && left < count ? { file, rule, left } : [];
    }),
  );
}

function prune(results: Results, suppressions: Suppressions): Suppressions {
  const records = new Map(Array.from(suppressions.records, ([file, counts]) => [file, new Map(counts)]));
  for (const { file, rule, left } of findUnused(results, suppressions)) records.get(file)?.set(rule, left);
  for (const [file, counts] of records) {
    if (exists(`${suppressions.root}/${file}`)) continue;
    for (const rule of counts.keys()) if (rule.startsWith(`${NAMESPACE}/`)) counts.delete(rule);
  }
  return suppressions.text === undefined ? suppressions : save(suppressions, records);
}

/** A rule with more errors in a file than its record counts has them all reported, since any may be the new one. */
export function applySuppressions(results: Results, suppressions: Suppressions): Results {
  return results.map((result) => {
    const recorded = result.errorCount > 0 && suppressions.records.get(nameIn(suppressions, result.filePath));
    if (!recorded) return result;
    const counts = countErrors(result);
    const isSuppressed = (message: Linter.LintMessage): boolean =>
      maySuppress(message) && (counts.get(message.ruleId ?? "") ?? 0) <= (recorded.get(message.ruleId ?? "") ?? 0);
    const suppressedMessages = result.messages
      .filter(isSuppressed)
      .map((message) => ({ ...message, suppressions: [{ kind: "file", justification: "" }] }));
    const kept = result.messages.filter((message) => !isSuppressed(message));
    return resultOf(result.filePath, kept, {
      ...result,
      suppressedMessages: [...result.suppressedMessages, ...suppressedMessages],
    });
  });
}

/** The results less what is suppressed, once the records are as the flags ask, and the lines that say so. */
export function settleSuppressions(
  found: Results,
  recorded: Suppressions,
  flags: SuppressionFlags,
): { results: Results; suppressed: string; unused: string } {
  const update = flags["suppress-all"] ? suppressAll : flags["prune-suppressions"] && prune;
  const suppressions = update ? update(found, recorded) : recorded;
  const results = applySuppressions(found, suppressions);
  const count = sumOf(found, "errorCount") - sumOf(results, "errorCount");
  const gone = findUnused(found, suppressions).map(({ file, rule }) => `  ${printable(`${file}: ${rule}`)}\n`);
  return {
    results,
    suppressed: count > 0 ? `Not reported, because ${NAME} has them: ${countOf(count, "error")}.\n` : "",
    unused: gone.length > 0 ? `Some suppressed errors are gone. Run with --prune-suppressions.\n${gone.join("")}` : "",
  };
}
