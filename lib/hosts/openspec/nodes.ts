import type { Entry, Value } from "../../../parsers/tree.js";
import type { ShapeFault } from "../../document/shape.js";
import type { Harness } from "./merge.js";

/** `agent-harness.json`, or the `harness.json` of one change. */
export interface HarnessConfig {
  readonly type: "HarnessConfig";
  readonly root: Value;
  /** The change's name; absent for the global file. */
  readonly change?: string;
  /** What a run of this file sees. Absent when the global file cannot be read. */
  readonly merged?: Harness;
  /** Each change's run that reads this file. For the global file, that opens the file of every open change. */
  readonly runs: () => readonly Harness[];
  /** How it differs from the keys and values that the loader knows. */
  readonly shapeFaults: readonly ShapeFault[];
}

/** Says which agent does a stage or a task, and with what. */
export interface AgentEntry {
  readonly type: "AgentEntry";
  /** It is under `stepAgents`, and not `taskAgents`. */
  readonly isStage: boolean;
  /** It is a stage that is handed to the editor's chat. */
  readonly isChat: boolean;
  readonly entry: Entry;
  /** The value that decides the agent. */
  readonly agent?: Value;
  /** Its `model`, `effort`, `budget` and `customAgent`. */
  readonly parameters: readonly Entry[];
}

/** An agent to which the supervisor may move a stage. */
export interface FallbackAgent {
  readonly type: "FallbackAgent";
  readonly stage: string;
  readonly agent: Value;
}

declare module "../../model/nodes.js" {
  interface Nodes {
    HarnessConfig: HarnessConfig;
    AgentEntry: AgentEntry;
    FallbackAgent: FallbackAgent;
  }
}
