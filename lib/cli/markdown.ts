// Markdown for a pull request or a job's summary, in which users' text stays text.
import { printable, shorten } from "../document/text.js";
import type { Section } from "../model/pipeline.js";

const MAX_QUOTE_LENGTH = 400;

/** Makes a user's text stand apart from ours. */
export type Quote = (text: string) => string;

/** In a code span, nothing is a link, a mention or HTML. A table still splits at a bar. */
export function code(text: string): string {
  const safe = printable(shorten(text, MAX_QUOTE_LENGTH)).replace(/(\\*)\|/gu, "$1$1\\|");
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
