import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";
import { printable, printableLines, shorten } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";

const GAP = "  ";
const MAX_CELL_LENGTH = 400;
/** Where nothing is wrapped, a longer cell pushes only its own row out of line. */
const MAX_COLUMN_WIDTH = 60;
const MIN_COLUMN_WIDTH = 8;

function wrap(text: string, width: number): string[] {
  return stringWidth(text) > width ? wrapAnsi(text, width, { hard: true }).split("\n") : [text];
}

/** Narrows the widest column until all fit. */
function fit(natural: readonly number[], screenWidth: number): number[] {
  const widths = [...natural];
  let excess = widths.reduce((sum, width) => sum + GAP.length + width, 0) - screenWidth;
  for (; excess > 0 && Math.max(...widths) > MIN_COLUMN_WIDTH; excess--) {
    const widest = Math.max(...widths);
    widths[widths.lastIndexOf(widest)] = widest - 1;
  }
  return widths;
}

/** Aligned columns under a header. A column that is empty in every row is left out. */
function renderTable({ header, rows }: Section, screenWidth: number): string[] {
  if (rows.length === 0) return [];
  const columns = header.flatMap((_, column) => (rows.some((row) => row[column]) ? column : []));
  const cells = [header, ...rows].map((row) =>
    columns.map((column) => printable(shorten(row[column] ?? "", MAX_CELL_LENGTH))),
  );
  const natural = columns.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? "")), 0),
  );
  const isWrapped = screenWidth !== Infinity;
  const widths = isWrapped ? fit(natural, screenWidth) : natural.map((width) => Math.min(width, MAX_COLUMN_WIDTH));
  const pad = (text: string, column: number): string =>
    text + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(text)));

  return cells.flatMap((row) => {
    const pieces = row.map((text, column) => (isWrapped ? wrap(text, widths[column] ?? 0) : [text]));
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
