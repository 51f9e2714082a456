// Runs the rules without ESLint, which takes longer to start than most projects take to check.
import { resolve } from "node:path";
import type { ESLint, Linter } from "eslint";
import { findingsIn, type Finding } from "../../rules/findings.js";
import { groupBy } from "../document/groups.js";
import { positionsIn } from "../document/positions.js";
import { withoutBom } from "../document/text.js";
import type { Config } from "../eslint/options.js";
import { NAMESPACE } from "../eslint/settings.js";
import { losesBytes } from "../run/fixable.js";
import { readTarget, resultOf } from "./results.js";
import { activeRules, configFor, openUnder, type Setup } from "./setup.js";
import type { Target } from "./targets.js";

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
      return { ruleId: `${NAMESPACE}/${name}`, severity, message, messageId, line, column, endLine, endColumn, fix };
    }),
  );
  return messages.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** Absent for a file that may hold a directive, which only ESLint can obey. */
export function checkDirectly(setup: Setup, target: Target): ESLint.LintResult | undefined {
  const { path, type } = target.place;
  const rawText = readTarget(target);
  if (typeof rawText !== "string") return rawText;
  if (DIRECTIVE_IN_PROSE.test(rawText) || DIRECTIVE.test(type.format.sourceOf(withoutBom(rawText)))) return undefined;
  const opened = openUnder(setup, target.place, rawText);
  const messages = toMessages(
    findingsIn(opened),
    opened.text,
    configFor(setup.config, path),
    () => !losesBytes(path, rawText),
  );
  return resultOf(resolve(path), messages);
}
