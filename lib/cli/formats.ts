// The two formats that need no ESLint.
import { relative, resolve, sep } from "node:path";
import { styleText } from "node:util";
import type { ESLint, Linter } from "eslint";
import { distinctBy, groupBy } from "../document/groups.js";
import { realPathOf, repositoryAbove } from "../project/disk.js";
import { isInside, normalizePath, systemPath } from "../project/paths.js";
import { printableResult, resultOf, type Results } from "./results.js";

export function countOf(count: number, noun: string): string {
  return `${String(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function sumOf(
  results: Results,
  key: `${"error" | "warning" | "fixableError" | "fixableWarning"}Count`,
): number {
  return results.reduce((sum, result) => sum + result[key], 0);
}

function renderFile({ filePath, messages }: ESLint.LintResult, paint: typeof styleText): string {
  const rows = messages.map(({ line, column, severity, message, ruleId }) => ({
    line: String(line),
    column: String(column),
    level: severity === 2 ? "error" : "warning",
    text: message.replace(/(?<! )\.$/u, ""),
    rule: ruleId ?? "",
  }));
  const [lines, columns, levels, texts] = (["line", "column", "level", "text"] as const).map((key) =>
    rows.reduce((widest, row) => Math.max(widest, row[key].length), 0),
  ) as [number, number, number, number];
  const table = rows.map(({ line, column, level, text, rule }) => {
    const position = paint("dim", `${line.padStart(lines)}:${column.padEnd(columns)}`);
    const label = paint(level === "error" ? "red" : "yellow", level.padEnd(levels));
    return `  ${position}  ${label}  ${text.padEnd(texts)}  ${paint("dim", rule)}`.trimEnd();
  });
  return [paint("underline", filePath), ...table, ""].join("\n");
}

/** The layout of ESLint's default format, which editors and CI know how to read. */
export function stylish(results: Results, paint: typeof styleText = styleText): string {
  const [errors, warnings] = [sumOf(results, "errorCount"), sumOf(results, "warningCount")];
  if (errors + warnings === 0) return "";
  const fixable = [sumOf(results, "fixableErrorCount"), sumOf(results, "fixableWarningCount")] as const;
  const summary = [
    `✖ ${countOf(errors + warnings, "problem")} (${countOf(errors, "error")}, ${countOf(warnings, "warning")})`,
  ];
  if (fixable[0] + fixable[1] > 0) {
    summary.push(
      `  ${countOf(fixable[0], "error")} and ${countOf(fixable[1], "warning")} potentially fixable with the \`--fix\` option.`,
    );
  }
  const files = results
    .filter(({ messages }) => messages.length > 0)
    .map((result) => renderFile(printableResult(result), paint));
  return ["", ...files, paint(errors > 0 ? "red" : "yellow", summary.join("\n")), ""].join("\n");
}

/**
 * Moves each result to its real file, if that lies under `folder`. A service such as GitHub can show a finding only on a
 * file that git tracks, and git tracks nothing behind a link.
 */
export function atTrackedPaths(results: Results, folder: string): Results {
  const top = normalizePath(folder).replace(/\/$/u, "");
  const realTop = realPathOf(top);
  const byFile = groupBy(results, ({ filePath }) => {
    const real = realPathOf(normalizePath(filePath));
    return isInside(real, realTop) ? resolve(top + real.slice(realTop.length)) : filePath;
  });
  return Array.from(byFile, ([filePath, group]) => {
    const all = group.flatMap(({ messages }) => messages);
    return resultOf(filePath, distinctBy(all, JSON.stringify), group[0]);
  });
}

function annotation(
  file: string,
  { ruleId, severity, message, line, column, endLine, endColumn }: Linter.LintMessage,
): string {
  // GitHub takes columns only for an annotation within one line.
  const columns = (endLine ?? line) === line ? { col: column, endColumn } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: ruleId ?? undefined })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${String(value).replace(/[%:,]/gu, encodeURIComponent)}`);
  // A step gets only ten annotations of each level. Of the others, the log shows the text alone.
  const text = `${file}:${String(line)}:${String(column)}: ${message}${ruleId ? ` (${ruleId})` : ""}`;
  return `::${severity === 2 ? "error" : "warning"} ${properties.join(",")}::${text.replaceAll("%", "%25")}`;
}

/** Workflow commands of GitHub Actions. A path is relative to the top of the repository. */
export function github(results: Results, cwd: string): string {
  const top = repositoryAbove(normalizePath(cwd)) ?? cwd;
  return atTrackedPaths(results, top)
    .map(printableResult)
    .flatMap(({ filePath, messages }) =>
      messages.map((message) => annotation(relative(systemPath(top), filePath).replaceAll(sep, "/"), message)),
    )
    .join("\n");
}
