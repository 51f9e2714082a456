import type { Entry, Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../document/values.js";
import { CHAT } from "./agents.js";
import { AGENT_STAGES, PARAMETERS } from "./schema.js";

/** The entries that the loader validates and runs. */
export function stageEntries(root: Value | undefined): Entry[] {
  return entriesOf(valueAt(root, "stepAgents")).filter(({ key }) => AGENT_STAGES.includes(key));
}

export function taskEntries(root: Value | undefined): Entry[] {
  return entriesOf(valueAt(root, "taskAgents"));
}

export interface Fallback {
  readonly stage: string;
  readonly agent: string;
  readonly value: Value;
}

/** The agents that `supervisor.fallback` names, each once for its stage. */
export function fallbacksOf(root: Value | undefined): Fallback[] {
  return AGENT_STAGES.flatMap((stage) => {
    const byAgent = new Map<string, Fallback>();
    for (const value of itemsOf(valueAt(root, "supervisor", "fallback", stage))) {
      const agent = stringOf(value);
      if (agent !== undefined && !byAgent.has(agent)) byAgent.set(agent, { stage, agent, value });
    }
    return [...byAgent.values()];
  });
}

/** A `dispatch` key that the loader migrates. It looks for one only under `stepAgents`. */
export function legacyDispatch(stage: Entry): Entry | undefined {
  const dispatch = entryAt(stage.value, "dispatch");
  return ["cli", CHAT].includes(stringOf(dispatch?.value) ?? "") ? dispatch : undefined;
}

/** The value that names an entry's agent: the entry itself, or its `agent`. */
export function writtenAgent({ value }: Entry): Value | undefined {
  return value.type === "mapping" ? valueAt(value, "agent") : value;
}

/** The value that decides a stage's agent. A legacy `dispatch` to chat wins over whatever `agent` says. */
export function stageAgent(stage: Entry): Value | undefined {
  const dispatch = legacyDispatch(stage)?.value;
  return stringOf(dispatch) === CHAT ? dispatch : writtenAgent(stage);
}

export function isChatStage(stage: Entry): boolean {
  return stringOf(stageAgent(stage)) === CHAT;
}

export function parametersOf(entry: Entry): Entry[] {
  return entriesOf(entry.value).filter(({ key }) => PARAMETERS.includes(key));
}
