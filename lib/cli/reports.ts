// How `status` and `diff` print: as tables that fit the terminal, or as Markdown in which a user's text stays text.
import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { printable, printableLines, shorten } from "../document/text.js";
import type { Section } from "../model/pipeline.js";
import { UsageError } from "./terminal.js";

const GAP = "  ";
const MAX_CELL_LENGTH = 400;
const MIN_PROSE_WIDTH = 20;
const MIN_COLUMN_WIDTH = 8;
/** Up to this width, a word of the first column stays whole. */
const MAX_LABEL_WIDTH = 12;

export interface FormatFlags {
  readonly json?: boolean;
  readonly format?: string;
}

const FORMATS = ["stylish", "markdown", "json"] as const;

/** The format that is asked of `status` or `diff`. */
export function chooseFormat(command: string, { json, format }: FormatFlags): (typeof FORMATS)[number] {
  if (json && format !== undefined) throw new UsageError("Give --json or --format, not both.");
  const chosen = FORMATS.find((name) => name === (format ?? (json ? "json" : "stylish")));
  if (!chosen) throw new UsageError(`${command} has no format "${format ?? ""}". Use markdown or json.`);
  return chosen;
}

function wrap(text: string, width: number): string[] {
  return stringWidth(text) > width ? wrapAnsi(text, width, { hard: true }).split("\n") : [text];
}

function widthOfWidest(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0);
}

/** Narrows the widest column until all fit. A word, such as a path, is broken only when nothing else helps. */
function fit(columns: readonly (readonly string[])[], screenWidth: number): number[] {
  const widths = columns.map(widthOfWidest);
  const longestWords = columns.map((cells) => widthOfWidest(cells.flatMap((text) => text.split(" "))));
  let excess = widths.reduce((sum, width) => sum + GAP.length + width, 0) - screenWidth;
  const narrowTo = (floors: readonly number[]): void => {
    for (; excess > 0; excess--) {
      const widest = Math.max(...widths.filter((width, column) => width > (floors[column] ?? 0)));
      if (widest <= MIN_COLUMN_WIDTH) return;
      widths[widths.findLastIndex((width, column) => width === widest && width > (floors[column] ?? 0))] = widest - 1;
    }
  };
  narrowTo(longestWords.map((width, column) => Math.max(width, Math.min(widths[column] ?? 0, MIN_PROSE_WIDTH))));
  narrowTo([Math.min(longestWords[0] ?? 0, MAX_LABEL_WIDTH)]);
  return widths;
}

/** Aligned columns under a header. A column that is empty in every row is left out. */
function renderTable({ header, rows }: Section, screenWidth: number): string[] {
  if (rows.length === 0) return [];
  const columns = header.flatMap((_, column) => (rows.some((row) => row[column]) ? column : []));
  const cells = [header, ...rows].map((row) =>
    columns.map((column) => printable(shorten(row[column] ?? "", MAX_CELL_LENGTH))),
  );
  const byColumn = columns.map((_, column) => cells.map((row) => row[column] ?? ""));
  const widths = fit(byColumn, screenWidth);
  const pad = (text: string, column: number): string =>
    text + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(text)));

  return cells.flatMap((row) => {
    const pieces = row.map((text, column) => wrap(text, widths[column] ?? 0));
    return Array.from({ length: Math.max(...pieces.map(({ length }) => length)) }, (_, line) =>
      (GAP + pieces.map((lines, column) => pad(lines[line] ?? "", column)).join(GAP)).trimEnd(),
    );
  });
}

/** A sentence below a title. Its further lines are set in. */
export function renderLine(text: string, screenWidth = Infinity): string {
  return GAP + wrap(printable(text), screenWidth - 2 * GAP.length).join(`\n${GAP}${GAP}`);
}

export function renderSection(section: Section, screenWidth = Infinity): string {
  const { title, problem, footer } = section;
  const line = (text?: string | null): string[] => (text ? [renderLine(text, screenWidth)] : []);
  const text = [printable(title), ...line(problem), ...renderTable(section, screenWidth), ...line(footer)].join("\n");
  // Wrapping can bring what a CI runner would obey to the start of a line.
  return printableLines(text);
}

/** Makes a user's text stand apart from ours. */
export type Quote = (text: string) => string;

/** In a code span, nothing is a link, a mention or HTML. A table still splits at a bar. */
export function code(text: string): string {
  const safe = printable(shorten(text, MAX_CELL_LENGTH)).replace(/(\\*)\|/gu, "$1$1\\|");
  const fence = "`".repeat(Math.max(0, ...Array.from(safe.matchAll(/`+/gu), ([run]) => run.length)) + 1);
  const padding = fence.length > 1 || safe === "" ? " " : "";
  return fence + padding + safe + padding + fence;
}

/** The cells are Markdown already. */
export function markdownTable({ header, rows }: Pick<Section, "header" | "rows">): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A section in which any text may be a user's. */
export function quotedSection({ title, problem, header, rows, footer }: Section): string {
  const quote = (text?: string | null): string => (text ? code(text) : "");
  const table = rows.length > 0 ? markdownTable({ header, rows: rows.map((row) => row.map(quote)) }) : "";
  const heading = /^[A-Za-z ]+$/u.test(title) ? title : code(title);
  return [`### ${heading}`, quote(problem), table, quote(footer)].filter(Boolean).join("\n\n");
}
