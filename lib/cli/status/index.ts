// Answers "what will actually run?". It describes and does not judge, so only an empty scan fails.
import { listWords, printable, printableLines } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";
import { HOSTS } from "../../run/hosts.js";
import { closingLines, listLeftOut } from "../left-out.js";
import { code, markdownTable, quotedSection } from "../markdown.js";
import { chooseFormat, type FormatFlags } from "../report-format.js";
import { countKinds, NOTHING_FOUND, type Targets } from "../targets.js";
import { EXIT, UsageError, type Terminal } from "../terminal.js";
import { agentSections } from "./agents.js";
import { collectStatus, NOTHING_SET_UP, type Status } from "./collect.js";
import { describeGaps, findGaps } from "./gaps.js";
import { collectWithHosts, type HostStatus } from "./hosts.js";
import { instructionSections } from "./instructions.js";
import { partLists, partSections } from "./kinds.js";
import { partialSections } from "./partial.js";
import { summarize, summarySection } from "./summary.js";
import { renderLine, renderSection } from "./table.js";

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

function toJson(found: Status, hosts: readonly HostStatus[], { leftOut, base }: Targets): string {
  const { agents, parts, instructions, pipelines, partlySupported } = found;
  const tables = PIPELINES.map((key) => [
    key,
    pipelines.filter((pipeline) => pipeline.key === key).map((one) => ({ file: one.file, ...one.status })),
  ]);
  const report = {
    summary: { hosts: hosts.map(summarize), gaps: findGaps(hosts) },
    instructions,
    agents: agents.map((agent) => ({ ...agent, extent: undefined })),
    ...partLists(parts),
    ...(Object.fromEntries(tables) as object),
    partlySupported,
    notChecked: listLeftOut(leftOut, base),
  };
  return printableLines(JSON.stringify(report, null, 2));
}

function pipelineSections({ pipelines }: Status): Section[] {
  return PIPELINES.flatMap((key) => pipelines.flatMap((one) => (one.key === key ? one.section : [])));
}

function detailOf(found: Status): Section[] {
  return [
    ...instructionSections(found.instructions),
    ...agentSections(found.agents),
    ...pipelineSections(found),
    ...partSections(found.parts),
    ...partialSections(found.partlySupported),
  ];
}

function summaryAsText(hosts: readonly HostStatus[], width?: number): string[] {
  const gaps = describeGaps(findGaps(hosts), String).map((line) => renderLine(line, width));
  const table = renderSection({ ...summarySection(hosts.map(summarize), String), footer: MORE }, width);
  return [table, ...(gaps.length > 0 ? [printableLines(["Gaps", ...gaps].join("\n"))] : [])];
}

function summaryAsMarkdown(hosts: readonly HostStatus[]): string[] {
  const gaps = describeGaps(findGaps(hosts), code).map((line) => `- ${line}`);
  const table = summarySection(hosts.map(summarize), code);
  return [`## ${table.title}`, markdownTable(table), ...(gaps.length > 0 ? ["### Gaps", gaps.join("\n")] : [])];
}

/** With hosts, it is their summary. Without, it is the detail. */
function renderReport(found: Status, hosts: readonly HostStatus[], isMarkdown: boolean, width?: number): string {
  const render = isMarkdown ? quotedSection : (section: Section): string => renderSection(section, width);
  if (hosts.length === 0) return detailOf(found).map(render).join("\n\n");
  const summary = isMarkdown ? summaryAsMarkdown(hosts) : summaryAsText(hosts, width);
  return [...summary, ...pipelineSections(found).map(render)].join("\n\n");
}

export function status(targets: Targets, flags: StatusFlags, { stdout, stderr, columns }: Terminal): number {
  const format = chooseFormat("status", flags);
  checkHost(flags);
  const { whole, hosts } =
    flags.all && format !== "json"
      ? { whole: collectStatus(targets), hosts: [] }
      : collectWithHosts(targets, flags.host);
  const chosen = hosts.find(({ host }) => host.id === flags.host);
  const isEmpty = countKinds(targets.files) === undefined && whole.parts.length === 0;
  const found = flags.host === undefined ? whole : chosen ? narrow(whole, chosen) : NOTHING_SET_UP;

  if (format === "json") stdout.write(`${toJson(found, hosts, targets)}\n`);
  else if (!isEmpty) {
    const report = renderReport(found, flags.host === undefined ? hosts : [], format === "markdown", columns?.());
    const nothing = `There are files to check here, but none of them sets up anything that ${flags.host === undefined ? "" : "this host "}runs.`;
    stdout.write(`${report || nothing}\n`);
  }
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  const closing = closingLines(targets.leftOut, targets.base, format === "markdown" ? code : printable);
  if (format === "json" || isEmpty) stderr.write(closing);
  else if (closing) stdout.write(`\n${closing}`);
  return isEmpty ? EXIT.findings : EXIT.ok;
}
