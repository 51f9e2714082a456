// Runs the rules without ESLint, which takes longer to start than most projects take to check.
import { resolve } from "node:path";
import type { Linter } from "eslint";
import { findingsIn, type Finding } from "../../rules/findings.js";
import { groupBy } from "../document/groups.js";
import { positionsIn } from "../document/positions.js";
import { withoutBom } from "../document/text.js";
import type { Config } from "../eslint/options.js";
import { NAMESPACE } from "../eslint/settings.js";
import { losesBytes } from "../run/fixable.js";
import { readTarget, resultOf, type Checked, type FixTest, type Results } from "./results.js";
import type { Target } from "./search.js";
import { activeRules, configFor, openUnder, type Setup } from "./setup.js";
import type { Batch } from "./targets.js";

const DIRECTIVE = /(?:#|\/\/|\/\*)\s*eslint/u;
/** Below the frontmatter, the other kinds of comment are only samples of code. */
const DIRECTIVE_IN_PROSE = /<!--\s*eslint/u;

/** Those of the rules that are on. A message has a `fix` only to show that there is one. To make it takes ESLint. */
export function toMessages(
  findings: readonly Finding[],
  text: string,
  config: Config,
  isFixable = (): boolean => false,
): Linter.LintMessage[] {
  if (findings.length === 0) return [];
  const positionOf = positionsIn(text);
  const byRule = groupBy(findings, ({ rule }) => rule);
  const messages = [...activeRules(config)].flatMap(([name, { severity }]) =>
    (byRule.get(name) ?? []).map(({ id: messageId, range: [start, end], message, fix: edits = [] }) => {
      const { line, column } = positionOf(start);
      const { line: endLine, column: endColumn } = positionOf(end);
      const hasFix = [edits].flat().length > 0 && isFixable();
      const fix = hasFix ? { range: [start, start] as [number, number], text: "" } : undefined;
      return { ruleId: `${NAMESPACE}/${name}`, severity, message, line, column, messageId, endLine, endColumn, fix };
    }),
  );
  return messages.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Starts ESLint only to obey a directive, or to make a fix that is wanted. */
export async function checkFile(setup: Setup, file: Target, wantsFix?: FixTest): Promise<Checked> {
  const { path, type } = file.place;
  const rawText = readTarget(file);
  if (typeof rawText !== "string") return { file, result: rawText };
  if (!DIRECTIVE_IN_PROSE.test(rawText) && !DIRECTIVE.test(type.format.sourceOf(withoutBom(rawText)))) {
    const opened = openUnder(setup, file.place, rawText);
    const isFixable = (): boolean => !losesBytes(path, rawText);
    const messages = toMessages(findingsIn(opened), opened.text, configFor(setup.config, path), isFixable);
    if (!messages.some((one) => one.fix && wantsFix?.(one))) return { file, result: resultOf(resolve(path), messages) };
  }
  return (await import("./eslint/index.js")).lintWithESLint(setup, file, rawText, wantsFix);
}

export async function checkBatches(batches: readonly Batch[]): Promise<Results> {
  const results: Results = [];
  for (const batch of batches) for (const file of batch.files) results.push((await checkFile(batch, file)).result);
  return results;
}
