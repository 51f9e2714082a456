// How one host reads an MCP server.
import type { Entry, Value } from "../../../parsers/tree.js";
import type { Shape, ShapeFault } from "../../document/shape.js";
import type { Loss } from "../fault.js";

/** What a key of a server is for, whatever a host calls it. */
export type Job =
  | "switchOff"
  | "onlyTools"
  | "exceptTools"
  | "approve"
  | "args"
  | "cwd"
  | "env"
  | "envFile"
  | "headers"
  | "timeout"
  | "sse";

/** What a placeholder stands for. */
export type Filling = "variable" | "default" | "project" | "home";

export interface Placeholders {
  /** The forms that the host fills in, as `rules/servers/placeholders.ts` names them. */
  readonly fills: readonly string[];
  /** How the host's users write each. A variable is `NAME`, and its fallback `default`. */
  readonly spellings: Readonly<Partial<Record<Filling, string>>>;
  /** How a variable gets to the server where there is no spelling for it, by the key that it is wanted in. */
  readonly advice?: Readonly<Record<string, string>>;
  /** The keys in which alone it expands `~`. */
  readonly takesTildeIn?: readonly string[];
  /** The keys in which any other `${…}` becomes empty. */
  readonly emptiesIn?: readonly string[];
}

export interface ServerDialect {
  /** The shape that a server must have, which requires the key of its program or address. Absent for no verdict. */
  readonly shapeOf: (server: Value) => Shape | undefined;
  /** What follows from a wrong shape. Absent where the host is not known to check it. */
  readonly lossOf?: (server: Entry) => Loss;
  /** What follows instead, for a fault that costs less. */
  readonly lesserLossOf?: (fault: ShapeFault, server: Entry) => Loss | undefined;
  /** Keys that are refused, and not just ignored, where the shape lacks them. Each has its advice. */
  readonly refuses?: ReadonlyMap<string, string>;
  readonly isOff?: (server: Value) => boolean;
  /** How to do a job that the host has no key for, or whose key takes another kind of value. */
  readonly advice: Readonly<Partial<Record<Job, string>>>;
  /** The lists that choose among the server's tools. */
  readonly filters?: ToolFilters;
  /** Absent where it is not known what is filled in. */
  readonly placeholders?: Placeholders;
  /** Without `args`, it takes arguments from `command`. */
  readonly splitsCommand?: true;
  /** `timeout` bounds the server's start, in milliseconds. */
  readonly timesStart?: true;
  /** The host was not run, so that no fault is more than a warning. */
  readonly isUnmeasured?: true;
}

/** These servers start the names of their tools with their own, as in `notion-search`. */
export const SELF_PREFIXED = ["notion", "tavily"];

export interface ToolFilters {
  readonly only: string;
  readonly except: string;
  /** In `only`, a lone `*` stands for every tool. */
  readonly takesStar?: true;
  /** What joins a server's name to a tool's in the name that the model sees, where no `mcp` comes first. */
  readonly joiner?: string;
}
