// MCP servers.
import type { Entry, Mapping, Value } from "../../parsers/tree.js";
import { entryAt, stringOf, valueAt } from "../document/values.js";
import type { Thing } from "./definition.js";
import type { Loss } from "./fault.js";
import type { ServerDialect } from "./mcp/dialect.js";

/** How a server is started, for one whose keys the host accepts. */
export interface Launch {
  readonly keys: Mapping;
  /** The value of a key, if the host reads it on this server. */
  readonly read: (key: string) => Value | undefined;
  /** The program and its arguments. Empty for a remote server. */
  readonly words: readonly Value[];
  readonly dialect: ServerDialect;
  /** The folder of the project or the plugin, if it is in this repository. */
  readonly root?: string;
  /** `alsoInProject` is a plugin's file that is the project's own too. */
  readonly plugin?: "only" | "alsoInProject";
}

export interface Server extends Thing {
  readonly type: "Server";
  readonly name: string;
  /** A name alone stands for a server that is defined elsewhere. */
  readonly value: Value;
  /** What follows if the host refuses it. */
  readonly loss?: Loss;
  /** Absent where it is switched off, the host refuses its type, or it is only listed. */
  readonly launch?: Launch;
}

export function serverAt({ key, value, range }: Entry, details?: Partial<Server>): Server {
  return { type: "Server", name: key, value, extent: range, ...details };
}

export function dropsServer({ range }: Entry): Loss {
  return { effect: "notLoaded", does: "drops this server", lost: range };
}

/** The entry with a server's address, in any program's spelling. */
export function addressOf(server: Value): Entry | undefined {
  return ["url", "serverUrl", "httpUrl"].map((key) => entryAt(server, key)).find(Boolean);
}

/** By its `type`, or else by its keys. */
export function isRemoteServer(server: Value): boolean {
  const type = stringOf(valueAt(server, "type")) ?? "";
  if (["stdio", "local"].includes(type)) return false;
  if (["http", "streamable-http", "sse", "remote"].includes(type)) return true;
  return addressOf(server) !== undefined && !entryAt(server, "command");
}

/** People keep notes among the servers. */
export function isNote({ key, value }: Entry): boolean {
  return value.type !== "mapping" && /^[_$#/]|comment/iu.test(key);
}
