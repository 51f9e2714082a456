import { printable, printableLines, shorten } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";
import { countOf } from "../formats.js";
import { renderSection } from "../status/table.js";
import type { Change, FieldChange } from "./compare.js";
import type { NotCompared, Reason } from "./not-compared.js";
import type { Review } from "./review.js";

export interface Report extends Review {
  readonly ref: string;
  readonly commit: string;
}

/** Makes a user's text stand apart from ours. */
type Quote = (text: string) => string;

const VERBS = {
  added: "added",
  removed: "removed",
  changed: "changed",
  stopped: "does not work",
  started: "now works",
};
const REASONS: Readonly<Record<Reason, string>> = {
  keys: "keys changed",
  order: "order changed",
  prompt: "prompt changed",
  syntax: "syntax changed",
  file: "file changed",
  unreadable: "cannot be read",
  overLimit: "too large to read",
  outside: "in a submodule or outside the repository",
};
const KEYS_PER_ROW = 4;
const MAX_QUOTE_LENGTH = 400;

function describeField({ field, before, after, hidden }: FieldChange, { change }: Change, quote: Quote): string {
  if (hidden) return `${quote(field)} changed (not shown)`;
  const [old, current] = [before, after].map((text) => (text === null ? "none" : quote(text))) as [string, string];
  if (change === "changed") return `${field}: ${old} → ${current}`;
  return `${field}: ${after === null ? old : current}`;
}

function cellsOf(change: Change, quote: Quote): string[] {
  const { kind, name, owner, file, problem, fields } = change;
  const what = [kind, name && quote(name), owner === null ? "" : `for ${quote(owner)}`].filter(Boolean).join(" ");
  const details = fields.map((field) => describeField(field, change, quote));
  const verb = change.change === "added" && problem !== null ? "added, does not work" : VERBS[change.change];
  return [what, verb, quote(file), [...(problem === null ? [] : [quote(problem)]), ...details].join("; ")];
}

/** A long cell is cut, so the keys go on in further rows. */
function rowsOf({ file, reasons, keys }: NotCompared, quote: Quote): string[][] {
  return Array.from({ length: Math.ceil(keys.length / KEYS_PER_ROW) || 1 }, (_, row) => [
    ...(row === 0 ? [reasons.map((reason) => REASONS[reason]).join(", "), quote(file)] : ["", ""]),
    keys
      .slice(row * KEYS_PER_ROW, (row + 1) * KEYS_PER_ROW)
      .map(quote)
      .join(", "),
  ]);
}

function summaryOf({ ref, changes, notCompared }: Report, quote: Quote): string {
  const rest = `${countOf(notCompared.length, "file")} not compared`;
  if (changes.length === 0) {
    return notCompared.length === 0
      ? `Nothing runs differently from ${quote(ref)}.`
      : `Something may run differently from ${quote(ref)}: ${rest}.`;
  }
  const gains = countOf(changes.filter(({ gain }) => gain).length, "gain");
  return `${countOf(changes.length, "change")} from ${quote(ref)}, with ${gains} in power${notCompared.length > 0 ? `, and ${rest}` : ""}.`;
}

function sectionsOf({ changes, notCompared }: Report, quote: Quote): Section[] {
  const header = ["What", "Change", "File", "Details"];
  const rowsWith = (gain: boolean): string[][] =>
    changes.filter((one) => one.gain === gain).map((one) => cellsOf(one, quote));
  return [
    { title: "Gains in power", header, rows: rowsWith(true) },
    { title: "Other changes", header, rows: rowsWith(false) },
    { title: "Not compared", header: ["Why", "File", "Keys"], rows: notCompared.flatMap((one) => rowsOf(one, quote)) },
  ].filter(({ rows }) => rows.length > 0);
}

export function renderText(report: Report): string {
  const sections = sectionsOf(report, String).map((section) =>
    renderSection({ ...section, header: section.header.map((name) => name.toUpperCase()) }),
  );
  return [...sections, summaryOf(report, printable)].join("\n\n");
}

export function renderJson({ notCompared, ...rest }: Report): string {
  const report = { ...rest, notCompared: notCompared.map(({ file }) => file), notComparedDetails: notCompared };
  return printableLines(JSON.stringify(report, null, 2));
}

/** In a code span, nothing is a link, a mention or HTML. A table still splits at a bar. */
function code(text: string): string {
  const safe = printable(shorten(text, MAX_QUOTE_LENGTH)).replace(/(\\*)\|/gu, "$1$1\\|");
  const fence = "`".repeat(Math.max(0, ...Array.from(safe.matchAll(/`+/gu), ([run]) => run.length)) + 1);
  const padding = fence.length > 1 || safe === "" ? " " : "";
  return fence + padding + safe + padding + fence;
}

export function renderMarkdown(report: Report): string {
  const tables = sectionsOf(report, code).flatMap(({ title, header, rows }) => [
    `### ${title}`,
    [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
  ]);
  return ["## What will run differently", summaryOf(report, code), ...tables].join("\n\n");
}
