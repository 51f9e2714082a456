import { printable, shorten } from "../../document/text.js";
import { countOf } from "../formats.js";
import { renderSection } from "../status/table.js";
import type { Change, FieldChange } from "./compare.js";

export interface Report {
  readonly ref: string;
  readonly commit: string;
  readonly changes: readonly Change[];
  /** Files that lie in a submodule or outside the repository, of which the commit says nothing. */
  readonly notCompared: readonly string[];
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
const NOT_COMPARED = "Not compared, because they lie in a submodule or outside the repository";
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

function summaryOf({ ref, changes }: Report, quote: Quote): string {
  if (changes.length === 0) return `Nothing runs differently from ${quote(ref)}.`;
  const gains = changes.filter(({ gain }) => gain).length;
  return `${countOf(changes.length, "change")} from ${quote(ref)}, with ${countOf(gains, "gain")} in power.`;
}

function groupsOf({ changes }: Report): { title: string; changes: Change[] }[] {
  return [
    { title: "Gains in power", changes: changes.filter(({ gain }) => gain) },
    { title: "Other changes", changes: changes.filter(({ gain }) => !gain) },
  ].filter((group) => group.changes.length > 0);
}

export function renderText(report: Report): string {
  const header = ["WHAT", "CHANGE", "FILE", "DETAILS"];
  const sections = [
    ...groupsOf(report).map(({ title, changes }) => ({
      title,
      header,
      rows: changes.map((one) => cellsOf(one, String)),
    })),
    { title: NOT_COMPARED, header: ["FILE"], rows: report.notCompared.map((file) => [file]) },
  ].filter(({ rows }) => rows.length > 0);
  return [...sections.map(renderSection), summaryOf(report, printable)].join("\n\n");
}

/** In a code span, nothing is a link, a mention or HTML. A table still splits at a bar. */
function code(text: string): string {
  const safe = printable(shorten(text, MAX_QUOTE_LENGTH)).replace(/(\\*)\|/gu, "$1$1\\|");
  const fence = "`".repeat(Math.max(0, ...Array.from(safe.matchAll(/`+/gu), ([run]) => run.length)) + 1);
  const padding = fence.length > 1 || safe === "" ? " " : "";
  return fence + padding + safe + padding + fence;
}

export function renderMarkdown(report: Report): string {
  const tables = groupsOf(report).flatMap(({ title, changes }) => {
    const header = [["What", "Change", "File", "Details"], Array<string>(4).fill("---")];
    const rows = [...header, ...changes.map((change) => cellsOf(change, code))];
    return [`### ${title}`, rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")];
  });
  const rest = report.notCompared.length > 0 ? [`${NOT_COMPARED}: ${report.notCompared.map(code).join(", ")}`] : [];
  return ["## What will run differently", summaryOf(report, code), ...tables, ...rest].join("\n\n");
}
