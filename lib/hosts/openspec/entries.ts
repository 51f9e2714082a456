// The places in a file that name an agent.
import type { Entry, Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../document/values.js";
import { CHAT } from "./agents.js";
import type { AgentEntry, FallbackAgent } from "./nodes.js";
import { AGENT_STAGES, PARAMETERS } from "./schema.js";

/** A `dispatch` key that the loader migrates. It looks for one only under `stepAgents`. */
export function legacyDispatch(stage: Entry): Entry | undefined {
  const dispatch = entryAt(stage.value, "dispatch");
  return ["cli", CHAT].includes(stringOf(dispatch?.value) ?? "") ? dispatch : undefined;
}

/** The value that names an entry's agent: the entry itself, or its `agent`. */
function writtenAgent({ value }: Entry): Value | undefined {
  return value.type === "mapping" ? valueAt(value, "agent") : value;
}

/** The value that decides a stage's agent. A legacy `dispatch` to chat wins over whatever `agent` says. */
export function stageAgent(stage: Entry): Value | undefined {
  const dispatch = legacyDispatch(stage)?.value;
  return stringOf(dispatch) === CHAT ? dispatch : writtenAgent(stage);
}

export function parametersOf(entry: Entry): Entry[] {
  return entriesOf(entry.value).filter(({ key }) => PARAMETERS.includes(key));
}

function readEntry(entry: Entry, isStage: boolean): AgentEntry {
  const agent = isStage ? stageAgent(entry) : writtenAgent(entry);
  const isChat = isStage && stringOf(agent) === CHAT;
  return { type: "AgentEntry", isStage, isChat, entry, agent, parameters: parametersOf(entry) };
}

/** The entries that the loader validates and runs. */
export function agentEntries(root: Value | undefined): AgentEntry[] {
  const stages = entriesOf(valueAt(root, "stepAgents")).filter(({ key }) => AGENT_STAGES.includes(key));
  const tasks = entriesOf(valueAt(root, "taskAgents"));
  return [...stages.map((entry) => readEntry(entry, true)), ...tasks.map((entry) => readEntry(entry, false))];
}

/** The agents that `supervisor.fallback` names, each once for its stage. */
export function fallbacksOf(root: Value | undefined): FallbackAgent[] {
  return AGENT_STAGES.flatMap((stage) => {
    const byName = new Map<string, FallbackAgent>();
    for (const agent of itemsOf(valueAt(root, "supervisor", "fallback", stage))) {
      const name = stringOf(agent);
      if (name !== undefined && !byName.has(name)) byName.set(name, { type: "FallbackAgent", stage, agent });
    }
    return [...byName.values()];
  });
}
