import { printable, printableLines } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";
import { countOf } from "../formats.js";
import { code, markdownTable, renderSection, type Quote } from "../reports.js";
import type { Change, FieldChange } from "./compare.js";
import { isTarget } from "./excerpts.js";
import type { NotCompared, Reason } from "./not-compared.js";
import type { Review } from "./review.js";

export interface Report extends Review {
  readonly ref: string;
  readonly commit: string;
}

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
const MAX_KEYS = 6;

function describeField({ field, before, after, hidden }: FieldChange, { change }: Change, quote: Quote): string {
  if (hidden) return `${quote(field)} changed (not shown)`;
  const [old, current] = [before, after].map((text) => (text === null ? "none" : quote(text))) as [string, string];
  if (change !== "changed") return `${field}: ${after === null ? old : current}`;
  // Of a command or a URL, these are only the parts that differ.
  if (isTarget(field) && before === null) return `${field}: now with ${current}`;
  return isTarget(field) && after === null ? `${field}: now without ${old}` : `${field}: ${old} → ${current}`;
}

function cellsOf(change: Review["changes"][number], quote: Quote): string[] {
  const { kind, name, owner, file, line, problem, fields } = change;
  const what = [kind, name && quote(name), owner === null ? "" : `for ${quote(owner)}`].filter(Boolean).join(" ");
  // What a hook or a server runs is shown once: as the part that changed, or else as a whole.
  const parts = fields.filter(({ field }) => isTarget(field));
  const whole = fields.find(({ field }) => field === "runs");
  const hasOtherProgram = whole?.before?.split(" ")[0] !== whole?.after?.split(" ")[0];
  const omitted = whole && (hasOtherProgram || parts.every(({ hidden }) => hidden)) ? parts : [whole];
  const details = fields.filter((one) => !omitted.includes(one)).map((one) => describeField(one, change, quote));
  // The details of what has stopped tell how it was.
  const shown = change.change === "stopped" && details.length > 0 ? [`was (${details.join("; ")})`] : details;
  const verb = change.change === "added" && problem !== null ? "added, does not work" : VERBS[change.change];
  return [
    what,
    verb,
    quote(`${file}:${String(line)}`),
    [...shown, ...(problem === null ? [] : [quote(problem)])].join("; "),
  ];
}

function rowOf({ file, reasons, keys }: NotCompared, quote: Quote): string[] {
  const rest = keys.length > MAX_KEYS ? ` and ${String(keys.length - MAX_KEYS)} more, which --json lists` : "";
  const named = keys.slice(0, MAX_KEYS).map(quote).join(", ");
  return [reasons.map((reason) => REASONS[reason]).join(", "), quote(file), named + rest];
}

function summaryOf({ ref, changes, notCompared }: Report, quote: Quote): string {
  const rest = `${countOf(notCompared.length, "file")} not compared`;
  if (changes.length === 0) {
    return notCompared.length === 0
      ? `Nothing runs differently from ${quote(ref)}.`
      : `Something may run differently from ${quote(ref)}: ${rest}.`;
  }
  const guards = changes.filter(({ guard }) => guard).length;
  const gains = countOf(changes.filter(({ gain }) => gain).length - guards, "gain");
  return `${countOf(changes.length, "change")} from ${quote(ref)}, with ${gains} in power${guards > 0 ? ` and ${countOf(guards, "new guard")}` : ""}${notCompared.length > 0 ? `, and ${rest}` : ""}.`;
}

function sectionsOf({ changes, notCompared }: Report, quote: Quote): Section[] {
  const header = ["What", "Change", "File", "Details"];
  const rowsWith = (gain: boolean, guard = false): string[][] =>
    changes.filter((one) => one.gain === gain && one.guard === guard).map((one) => cellsOf(one, quote));
  return [
    { title: "Gains in power", header, rows: rowsWith(true) },
    { title: "New guards", header, rows: rowsWith(true, true) },
    { title: "Other changes", header, rows: rowsWith(false) },
    { title: "Not compared", header: ["Why", "File", "Keys"], rows: notCompared.map((one) => rowOf(one, quote)) },
  ].filter(({ rows }) => rows.length > 0);
}

export function renderText(report: Report, width: number): string {
  const sections = sectionsOf(report, String).map((section) =>
    renderSection({ ...section, header: section.header.map((name) => name.toUpperCase()) }, width),
  );
  return [...sections, summaryOf(report, printable)].join("\n\n");
}

export function renderJson({ notCompared, ...rest }: Report): string {
  const report = { ...rest, notCompared: notCompared.map(({ file }) => file), notComparedDetails: notCompared };
  return printableLines(JSON.stringify(report, null, 2));
}

export function renderMarkdown(report: Report): string {
  const tables = sectionsOf(report, code).flatMap((section) => [`### ${section.title}`, markdownTable(section)]);
  return ["## What will run differently", summaryOf(report, code), ...tables].join("\n\n");
}
