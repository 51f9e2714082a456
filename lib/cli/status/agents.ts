import type { Agent, GrantedTools, Section } from "../../hosts/shared/behaviour.js";

export interface AgentStatus {
  readonly file: string;
  readonly name: string;
  readonly loads: boolean;
  /** Why it does not load or cannot start. */
  readonly problem: string | null;
  /** `inherit` is the caller's. Null when the agent does not load. */
  readonly model: string | null;
  /** Null when the agent sets none that is sent. */
  readonly effort: string | null;
  readonly tools: GrantedTools | null;
  readonly inheritReason: string | null;
  readonly notes: readonly string[];
}

export function agentStatus(file: string, agent: Agent): AgentStatus {
  const { name, skipped, cannotStart, model = null, effort = null, tools = null, inheritReason = null } = agent;
  const notes = agent.notes?.filter((note) => note !== undefined) ?? [];
  const problem = skipped ?? cannotStart ?? null;
  // The copy lets go of the prompt, which every string sliced from it would keep alive.
  return structuredClone({
    file,
    name,
    loads: skipped === undefined,
    problem,
    model,
    effort,
    tools,
    inheritReason,
    notes,
  });
}

export function describeTools(tools: GrantedTools): string {
  if ("only" in tools && tools.except) return `${tools.only.join(", ")} except ${tools.except.join(", ")}`;
  if ("only" in tools) return tools.only.join(", ") || "none";
  return tools.allExcept.length > 0 ? `all except ${tools.allExcept.join(", ")}` : "all";
}

export function agentSections(agents: readonly AgentStatus[]): Section[] {
  const running = agents
    .filter(({ problem }) => problem === null)
    .map(({ name, file, model, effort, tools, notes }) => [
      name,
      model === "inherit" ? "(caller's)" : (model ?? "-"),
      effort ?? "-",
      file,
      tools ? describeTools(tools) : "",
      notes.join("; "),
    ]);
  const broken = agents.flatMap(({ name, file, loads, problem }) =>
    problem === null ? [] : [[name, file, `${loads ? "cannot start" : "does not load"}: ${problem}`]],
  );
  const inherits = agents.flatMap(({ name, inheritReason }) => (inheritReason === null ? [] : [[name, inheritReason]]));
  return [
    { title: "Agents", header: ["AGENT", "MODEL", "EFFORT", "FILE", "TOOLS", "NOTE"], rows: running },
    { title: "Agents that do not run", header: ["AGENT", "FILE", "WHY"], rows: broken },
    { title: "Justified inherits", header: ["AGENT", "REASON"], rows: inherits },
  ].filter(({ rows }) => rows.length > 0);
}
