import { asObject } from "../../document/plain-json.js";
import type { GrantedTools } from "../../hosts/claude-code/tools.js";
import { printable } from "../../text.js";
import type { AgentStatus } from "./agents.js";
import type { HarnessStatus, StageStatus } from "./harness.js";
import type { PharnStageStatus, PharnStatus } from "./pharn.js";
import { renderTable } from "./table.js";

export interface Status {
  readonly agents: readonly AgentStatus[];
  readonly harnesses: readonly HarnessStatus[];
  readonly pharn: readonly PharnStatus[];
}

function section(title: string, problem: string | null, table: readonly string[]): string {
  return [printable(title), ...(problem === null ? [] : [`  ${printable(problem)}`]), ...table].join("\n");
}

function describeTools(tools: GrantedTools): string {
  if ("only" in tools) return tools.only.join(", ") || "none";
  return tools.allExcept.length > 0 ? `all except ${tools.allExcept.join(", ")}` : "all";
}

function agentSections(agents: readonly AgentStatus[]): string[] {
  const running = agents
    .filter(({ problem }) => problem === null)
    .map(({ name, file, model, effort, tools, notes }) => [
      name,
      model === "inherit" ? "(caller's)" : (model ?? ""),
      effort ?? "-",
      file,
      tools ? describeTools(tools) : "",
      notes.join("; "),
    ]);
  const broken = agents.flatMap(({ name, file, loads, problem }) =>
    problem === null ? [] : [[name, file, `${loads ? "cannot start" : "does not load"}: ${problem}`]],
  );
  const inherits = agents.flatMap(({ name, inheritReason }) => (inheritReason === null ? [] : [[name, inheritReason]]));
  const tables = {
    Agents: renderTable(["AGENT", "MODEL", "EFFORT", "FILE", "TOOLS", "NOTE"], running),
    "Agents that do not run": renderTable(["AGENT", "FILE", "WHY"], broken),
    "Justified inherits": renderTable(["AGENT", "REASON"], inherits),
  };
  return Object.entries(tables).flatMap(([title, table]) => (table.length > 0 ? section(title, null, table) : []));
}

function stageRow({
  stage,
  agent,
  model,
  effort,
  customAgent,
  budget,
  source,
  handedOff,
  skipped,
}: StageStatus): string[] {
  const limits = Object.entries(asObject(budget) ?? {}).map(([key, limit]) => `${key} ${String(limit)}`);
  const notes = [handedOff ? "handed off to the editor's chat" : [], skipped ? "skipped in chains" : []].flat();
  return [
    stage,
    agent ?? "(host's default)",
    model ?? "",
    effort ?? "",
    limits.join(", "),
    customAgent ?? "",
    source ?? "",
    notes.join("; "),
  ];
}

function harnessSection({ file, alsoFor, problem, autonomyLevel, stages }: HarnessStatus): string {
  const table = renderTable(
    ["STAGE", "AGENT", "MODEL", "EFFORT", "BUDGET", "CUSTOM AGENT", "FROM", "NOTE"],
    stages.map(stageRow),
  );
  if (alsoFor.length > 0) {
    table.push(printable(`  Also for the changes without a file of their own: ${alsoFor.join(", ")}`));
  }
  return section(`Harness: ${file} (${autonomyLevel ?? "does not run"})`, problem, table);
}

function pharnRow({ stage, command, runsOn, heldTo, viaDefault, agrees, notes }: PharnStageStatus): string[] {
  const pair = ({ model, effort }: NonNullable<typeof runsOn>): string =>
    `${model ?? "(session's)"} / ${effort ?? "(session's)"}`;
  const held = heldTo ? pair(heldTo) + (viaDefault ? " (default)" : "") : "";
  return [
    stage,
    command,
    runsOn ? pair(runsOn) : "(no command)",
    held,
    [agrees === false ? "differs" : [], notes].flat().join("; "),
  ];
}

function pharnSection({ file, problem, stages }: PharnStatus): string {
  const table = renderTable(
    ["STAGE", "COMMAND", "RUNS ON (ITS FRONTMATTER)", "HELD TO (THE BLOCK)", "NOTE"],
    stages.map(pharnRow),
  );
  return section(`PHARN: ${file}`, problem, table);
}

export function renderStatus({ agents, harnesses, pharn }: Status): string {
  const sections = [...agentSections(agents), ...harnesses.map(harnessSection), ...pharn.map(pharnSection)];
  return (
    sections.join("\n\n") || "There are commands or skills here, but no agent, harness or PHARN config to resolve."
  );
}
