import type { Range } from "../../../parsers/tree.js";
import { groupBy } from "../../document/groups.js";
import { contains } from "../../document/positions.js";
import type { Definition, GrantedTools } from "../../model/definition.js";
import type { File, Reading } from "../../model/host.js";
import { approvalsOf, stillApplies } from "../../model/models/approvals.js";
import { inheritWordOf, isUndeclared, type ModelChoice } from "../../model/models/nodes.js";
import { reasonAmong } from "../../model/models/reasons.js";
import type { Section } from "../../model/pipeline.js";
import { derive } from "../../project/cache.js";
import { inclusionsIn, type Verdict } from "../../run/judge.js";
import type { Opened, OpenedReading } from "../../run/open.js";
import { findLoss, lossesOf, messageOf, type Judged, type Shared } from "./losses.js";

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
  /** Where it stands in a file that has more. Never printed. */
  readonly extent?: Range;
}

/** Why an agent follows its caller. Where the team keeps a list of approvals, a comment does not count. */
function inheritReasonOf(choice: ModelChoice, file: File): string | undefined {
  if (inheritWordOf(choice) === undefined) return undefined;
  const approvals = approvalsOf(file);
  if (!approvals) return reasonAmong(choice.reasons);
  return approvals.every((approval) => stillApplies(approval, file.text)) ? approvals[0]?.why : undefined;
}

const choicesIn = derive(({ nodes }: Reading) =>
  groupBy(
    nodes.filter((node) => node.type === "ModelChoice"),
    ({ definition }) => definition.extent?.[0],
  ),
);

/** An agent's model may be written in a file that its definition includes. */
function findChoice(
  { extent, range }: Definition,
  reading: OpenedReading,
  opened: Opened,
): [ModelChoice, File] | undefined {
  const [own] = choicesIn(reading).get(extent?.[0]) ?? [];
  if (own) return [own, reading.file];
  const { inner } = inclusionsIn(opened)(reading).find((inclusion) => contains(inclusion.extent, range)) ?? {};
  const [included] = (inner && choicesIn(inner).get(undefined)) ?? [];
  return inner && included && [included, inner.file];
}

function noteOnChoice(choice: ModelChoice, inheritReason: string | undefined): string | undefined {
  if (isUndeclared(choice)) return "no model declared";
  return inheritWordOf(choice) !== undefined && inheritReason === undefined
    ? "no reason for inherit in the file"
    : undefined;
}

/** An agent that is sound itself still loads when another file stops its host. */
function keepsFromLoading({ effect, isEcho }: Verdict): boolean {
  return effect === "notLoaded" || effect === "unchecked" || (effect === "hostFails" && !isEcho);
}

export function agentStatus(file: string, judged: Judged, { thing: agent, readings }: Shared<Definition>): AgentStatus {
  const { name, extent, rival, offBecause } = agent;
  const loss = findLoss(judged, extent, readings);
  const problem = judged.problem ?? (loss && keepsFromLoading(loss) ? messageOf(loss) : offBecause);
  if (problem !== undefined) {
    return {
      file,
      name,
      loads: false,
      problem,
      model: null,
      effort: null,
      tools: null,
      inheritReason: null,
      notes: [],
    };
  }

  const { model = null, effort = null, tools = null, notes = [] } = agent.behaviour?.() ?? {};
  const [choice, source] = readings.map((reading) => findChoice(agent, reading, judged.opened)).find(Boolean) ?? [];
  const inheritReason = choice && source && inheritReasonOf(choice, source);
  const refusers = readings.filter((reading) => lossesOf(judged, reading, extent).some(keepsFromLoading));
  const allNotes = [
    ...refusers.map((reading) => `${reading.file.reader.name} does not load it`),
    choice && noteOnChoice(choice, inheritReason),
    ...notes,
    rival?.isUncertain && "shares its name, so may not be the one that loads",
  ];
  return {
    file,
    name,
    loads: true,
    problem: loss ? messageOf(loss) : null,
    model,
    effort,
    tools,
    inheritReason: inheritReason ?? null,
    notes: allNotes.filter((note) => typeof note === "string"),
  };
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
  ];
}
