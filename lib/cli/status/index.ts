// Answers "what will actually run?". It does not judge, so it fails only when it has seen nothing, or not all.
import { distinctBy } from "../../document/groups.js";
import { listWords, printable, printableLines } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";
import { realPathOf } from "../../project/disk.js";
import { HOSTS } from "../../run/hosts.js";
import { closingLines, listLeftOut } from "../left-out.js";
import {
  chooseFormat,
  code,
  markdownTable,
  quotedSection,
  renderLine,
  renderSection,
  type FormatFlags,
} from "../reports.js";
import { countKinds, findUnlisted, NOTHING_FOUND, type Targets } from "../targets.js";
import { EXIT, UsageError, type Terminal } from "../terminal.js";
import { agentSections } from "./agents.js";
import { collectStatus, type Status } from "./collect.js";
import { describeGaps, findGaps } from "./gaps.js";
import { collectWithHosts, type HostStatus } from "./hosts.js";
import { instructionSection } from "./instructions.js";
import { partLists, partSections } from "./kinds.js";
import { partialSection } from "./partial.js";
import { summarize, summarySection } from "./summary.js";

export interface StatusFlags extends FormatFlags {
  readonly host?: string;
  readonly all?: boolean;
}

/** Their lists in `status --json`, which are there even when empty. */
const PIPELINES = ["harnesses", "pharn"];
const MORE = "For each thing, and why one is dead, add --all or --host <name>.";

function checkHost({ host, all }: StatusFlags): void {
  const ids = HOSTS.flatMap(({ id, loader }) => (loader ? id : []));
  if (host !== undefined && all) throw new UsageError("Give --host or --all, not both.");
  if (host !== undefined && !ids.some((id) => id === host)) {
    throw new UsageError(`There is no host "${host}". Use ${listWords(ids, "or")}.`);
  }
}

/** The status as one host has it, with what it takes from the files of others. */
function narrow(whole: Status, { host, agents, parts, instructions }: HostStatus): Status {
  const partlySupported = whole.partlySupported.filter((one) => one.host === host.id);
  return { ...whole, agents, parts, instructions, pipelines: [], partlySupported };
}

function toJson(found: Status, hosts: readonly HostStatus[], notChecked: object[]): string {
  const { agents, parts, instructions, pipelines, partlySupported } = found;
  const tables = PIPELINES.map((key) => [
    key,
    pipelines.filter((pipeline) => pipeline.key === key).map((one) => ({ file: one.file, ...one.status })),
  ]);
  const report = {
    summary: { hosts: hosts.map(summarize), gaps: findGaps(hosts) },
    instructions,
    agents: agents.map((agent) => ({ ...agent, extent: undefined, scope: undefined })),
    ...partLists(parts),
    ...(Object.fromEntries(tables) as object),
    partlySupported,
    notChecked,
  };
  return printableLines(JSON.stringify(report, null, 2));
}

function pipelineSections({ pipelines }: Status): Section[] {
  return PIPELINES.flatMap((key) => pipelines.flatMap((one) => (one.key === key ? one.section : [])));
}

function detailOf(found: Status, base: string): Section[] {
  /** What several links lead to is shown once, unless it differs for their hosts. */
  function once<Row extends { readonly file: string }>(rows: readonly Row[], keyOf: (row: Row) => unknown): Row[] {
    return distinctBy(rows, (row) => JSON.stringify([realPathOf(`${base}/${row.file}`), keyOf(row)]));
  }
  const pipelines = pipelineSections(found);
  return [
    instructionSection(found.instructions),
    ...agentSections(once(found.agents, (agent) => ({ ...agent, file: undefined, scope: undefined }))),
    ...pipelines,
    ...partSections(once(found.parts, ({ name, extent, problem, details }) => [name, extent, problem, details])),
    partialSection(once(found.partlySupported, ({ reader, note }) => [reader, note])),
  ].filter((section) => section.rows.length > 0 || pipelines.includes(section));
}

function summaryAsText(hosts: readonly HostStatus[], width: number): string[] {
  const gaps = describeGaps(findGaps(hosts), String).map((line) => renderLine(line, width));
  const table = renderSection({ ...summarySection(hosts.map(summarize), String), footer: MORE }, width);
  return [table, ...(gaps.length > 0 ? [printableLines(["Gaps", ...gaps].join("\n"))] : [])];
}

function summaryAsMarkdown(hosts: readonly HostStatus[]): string[] {
  const gaps = describeGaps(findGaps(hosts), code).map((line) => `- ${line}`);
  const table = summarySection(hosts.map(summarize), code);
  return [`## ${table.title}`, markdownTable(table), ...(gaps.length > 0 ? ["### Gaps", gaps.join("\n")] : [])];
}

export function status(targets: Targets, flags: StatusFlags, { stdout, stderr, columns }: Terminal): number {
  const format = chooseFormat("status", flags);
  checkHost(flags);
  const { whole, hosts } =
    flags.all && format !== "json"
      ? { whole: collectStatus(targets, {}), hosts: [] }
      : collectWithHosts(targets, flags.host);
  const chosen = hosts.find(({ host }) => host.id === flags.host);
  const found = chosen ? narrow(whole, chosen) : whole;
  const { base } = targets;
  const leftOut = distinctBy([...targets.leftOut, ...findUnlisted(base, targets)], ({ path }) => path);
  const isEmpty = countKinds(targets.files) === undefined && whole.parts.length === 0;

  function renderTables(): string[] {
    const [isMarkdown, width] = [format === "markdown", columns()];
    const render = (section: Section): string => (isMarkdown ? quotedSection(section) : renderSection(section, width));
    if (chosen || hosts.length === 0) return detailOf(found, base).map(render);
    const summary = isMarkdown ? summaryAsMarkdown(hosts) : summaryAsText(hosts, width);
    const halts = Array.from(whole.halts.values(), isMarkdown ? code : printable);
    return [...summary, ...halts, ...pipelineSections(found).map(render)];
  }

  if (format === "json") stdout.write(`${toJson(found, hosts, listLeftOut(leftOut, base))}\n`);
  else if (!isEmpty) {
    const nothing = `There are files to check here, but none of them sets up anything that ${chosen ? "this host " : ""}runs.`;
    stdout.write(`${renderTables().join("\n\n") || nothing}\n`);
  }
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  const closing = closingLines(leftOut, base, format === "markdown" ? code : printable);
  if (format === "json" || isEmpty) stderr.write(closing);
  else if (closing) stdout.write(`\n${closing}`);
  return isEmpty || leftOut.some(({ cause }) => cause === "unlisted") ? EXIT.findings : EXIT.ok;
}
