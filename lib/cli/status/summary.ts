// One screen, with a column for each host.
import { distinctBy, groupBy } from "../../document/groups.js";
import type { Section } from "../../model/pipeline.js";
import { nameOf } from "../../project/paths.js";
import type { Quote } from "../reports.js";
import type { AgentStatus } from "./agents.js";
import type { HostStatus } from "./hosts.js";
import { describeSize } from "./instructions.js";
import type { Part, PartKind } from "./parts.js";

const MAX_LINES_PER_CELL = 4;
const MAX_PATH_LENGTH = 24;

interface Tally {
  readonly title: string;
  readonly includes: (part: Part) => boolean;
}

const isOfKind = (kind: PartKind) => (part: Part) => part.kind === kind;

/** By their keys in `status --json`. */
export const TALLIES = {
  skills: { title: "Skills", includes: isOfKind("skills") },
  commands: { title: "Commands", includes: isOfKind("commands") },
  mcpServers: { title: "MCP servers", includes: isOfKind("mcpServers") },
  guards: { title: "Guards", includes: (part) => part.isGuard === true },
  otherHooks: { title: "Other hooks", includes: (part) => part.kind === "hooks" && !part.isGuard },
  denyRules: { title: "Deny rules", includes: ({ details }) => details?.action === "deny" },
  wholeFiles: { title: "Other files", includes: isOfKind("unreadFiles") },
} satisfies Record<string, Tally>;

interface Count {
  readonly working: number;
  readonly dead: number;
}

export interface HostSummary {
  readonly host: string;
  readonly name: string;
  /** What it loads at the start, imports included. */
  readonly instructions: readonly { readonly file: string; readonly bytes: number; readonly isCut: boolean }[];
  /** Those that run. */
  readonly agents: readonly Pick<AgentStatus, "name" | "model">[];
  readonly counts: Readonly<Record<string, Count>>;
}

export function isDead({ problem, cannotBlock }: Pick<Part, "cannotBlock"> & { problem?: string | null }): boolean {
  return typeof problem === "string" || cannotBlock === true;
}

function count(things: readonly (Part | AgentStatus)[]): Count {
  const dead = things.filter(isDead).length;
  return { working: things.length - dead, dead };
}

export function summarize({ host, agents, parts, instructions }: HostStatus): HostSummary {
  const loaded = instructions
    .filter(({ loads }) => loads === "start")
    .flatMap(({ file, bytes, keptBytes, imports }) => [
      { file, bytes: keptBytes ?? bytes, isCut: keptBytes !== null },
      ...imports.map((one) => ({ file: one.file, bytes: one.bytes, isCut: false })),
    ]);
  const tallies = Object.entries(TALLIES).map(([key, { includes }]) => [key, count(parts.filter(includes))] as const);
  return {
    host: host.id,
    name: host.name,
    instructions: distinctBy(loaded, ({ file }) => file),
    agents: agents.flatMap(({ name, model, problem }) => (problem === null ? { name, model } : [])),
    counts: { agents: count(agents), ...Object.fromEntries(tallies) },
  };
}

function describeCount({ working, dead }: Count = { working: 0, dead: 0 }): string {
  if (dead === 0) return working === 0 ? "-" : String(working);
  return working === 0 ? `${String(dead)} dead` : `${String(working)}, and ${String(dead)} dead`;
}

function firstFew(lines: readonly string[]): readonly string[] {
  if (lines.length <= MAX_LINES_PER_CELL) return lines;
  return [...lines.slice(0, MAX_LINES_PER_CELL - 1), `and ${String(lines.length - MAX_LINES_PER_CELL + 1)} more`];
}

function instructionLines({ instructions }: HostSummary, quote: Quote): readonly string[] {
  if (instructions.length === 0) return ["-"];
  const total = describeSize(instructions.reduce((sum, { bytes }) => sum + bytes, 0));
  const names = instructions.map(
    ({ file, isCut }) => quote(file.length > MAX_PATH_LENGTH ? nameOf(file) : file) + (isCut ? " (cut)" : ""),
  );
  return [total, ...firstFew(names)];
}

function agentLines({ agents, counts }: HostSummary, quote: Quote): readonly string[] {
  const describeModel = (model: string | null): string =>
    model === null || model === "inherit" ? "(caller's)" : quote(model);
  const byModel = [...groupBy(agents, ({ model }) => describeModel(model))].sort((a, b) => b[1].length - a[1].length);
  const lines =
    agents.length <= MAX_LINES_PER_CELL
      ? agents.map(({ name, model }) => `${quote(name)}: ${describeModel(model)}`)
      : byModel.map(([model, { length }]) => `${String(length)} on ${model}`);
  return [describeCount(counts.agents), ...firstFew(lines)];
}

/** A cell of several lines goes on in the rows below. */
function toRows(title: string, cells: readonly (readonly string[])[]): string[][] {
  const length = Math.max(...cells.map((lines) => lines.length));
  return Array.from({ length }, (_, row) => [row === 0 ? title : "", ...cells.map((lines) => lines[row] ?? "")]);
}

function saysSomething([, ...cells]: readonly string[]): boolean {
  return cells.some((cell) => cell !== "-");
}

export function summarySection(hosts: readonly HostSummary[], quote: Quote): Section {
  const tallies = Object.entries(TALLIES).map(([key, { title }]) => [
    title,
    ...hosts.map(({ counts }) => describeCount(counts[key])),
  ]);
  const [instructions = [], agents = []] = [instructionLines, agentLines].map((linesOf) =>
    hosts.map((one) => linesOf(one, quote)),
  );
  return {
    title: "What each host gets",
    header: ["", ...hosts.map(({ name }) => name)],
    rows: [...toRows("Instructions", instructions), ...[...toRows("Agents", agents), ...tallies].filter(saysSomething)],
  };
}
