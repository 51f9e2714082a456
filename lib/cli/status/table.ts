import stringWidth from "fast-string-width";
import { printable, shorten } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";

const GAP = "  ";
const MAX_CELL_LENGTH = 400;
/** A longer cell pushes only its own row out of line. */
const MAX_COLUMN_WIDTH = 60;

/** Aligned columns under a header. A column that is empty in every row is left out. */
function renderTable(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  if (rows.length === 0) return [];
  const columns = header.flatMap((_, column) => (rows.some((row) => row[column]) ? column : []));
  const cells = [header, ...rows].map((row) =>
    columns.map((column) => {
      const text = printable(shorten(row[column] ?? "", MAX_CELL_LENGTH));
      return { text, width: stringWidth(text) };
    }),
  );
  const widths = columns.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, Math.min(row[column]?.width ?? 0, MAX_COLUMN_WIDTH)), 0),
  );
  return cells.map(
    (row) =>
      GAP +
      row
        .map(({ text, width }, column) => text + " ".repeat(Math.max(0, (widths[column] ?? 0) - width)))
        .join(GAP)
        .trimEnd(),
  );
}

export function renderSection({ title, problem, header, rows, footer }: Section): string {
  const line = (text?: string | null): string[] => (text ? [GAP + printable(text)] : []);
  return [printable(title), ...line(problem), ...renderTable(header, rows), ...line(footer)].join("\n");
}
