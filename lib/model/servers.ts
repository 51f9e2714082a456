// MCP servers.
import type { Entry, Mapping, Value } from "../../parsers/tree.js";
import { entriesOf, scalarOf, valueAt } from "../document/values.js";
import type { Thing } from "./definition.js";
import type { Loss } from "./fault.js";

/** How a server is started, for one whose keys the host accepts. */
export interface Launch {
  readonly keys: Mapping;
  readonly isRemote: boolean;
  /** The folder of the project or the plugin, if it is in this repository. */
  readonly root?: string;
  /** `alsoInProject` is a plugin's file that is the project's own too. */
  readonly plugin?: "only" | "alsoInProject";
  /** The forms of placeholder that the host fills in, beyond `${NAME}`. Absent where that is not known. */
  readonly fills?: readonly string[];
}

export interface Server extends Thing {
  readonly type: "Server";
  readonly name: string;
  /** A name alone stands for a server that is defined elsewhere. */
  readonly value: Value;
  /** What follows if the host refuses it. */
  readonly loss?: Loss;
  /** Absent where the host refuses its type, or we do not check this host's servers. */
  readonly launch?: Launch;
}

export function serverAt({ key, value, range }: Entry, details?: Partial<Server>): Server {
  return { type: "Server", name: key, value, extent: range, ...details };
}

export function dropsServer({ range }: Entry): Loss {
  return { effect: "notLoaded", does: "drops this server", lost: range };
}

/** The servers of a host whose own are not checked, in a table where `enabled: false` switches one off. */
export function listServers(servers: Value | undefined): Server[] {
  return entriesOf(servers).map((entry) =>
    serverAt(entry, {
      offBecause: scalarOf(valueAt(entry.value, "enabled")) === false ? "it is switched off" : undefined,
    }),
  );
}

/** People keep notes among the servers. */
export function isNote({ key, value }: Entry): boolean {
  return value.type !== "mapping" && /^[_$#/]|comment/iu.test(key);
}
