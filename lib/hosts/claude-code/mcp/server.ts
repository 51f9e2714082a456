// How Claude Code 2.1.358 reads one MCP server, wherever it is written.
import type { Entry, Value } from "../../../../parsers/tree.js";
import {
  anything,
  boolean,
  listOf,
  nonEmptyString,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  type Shape,
} from "../../../document/shape.js";
import { entryAt, stringOf, valueAt } from "../../../document/values.js";
import type { ServerDialect } from "../../../model/mcp/dialect.js";
import { addressOf, dropsServer } from "../../../model/servers.js";

export const SERVER_TYPE = oneOf(["stdio", "http", "streamable-http", "sse", "ws"]);

const COMMON = { type: SERVER_TYPE, timeout: positiveInteger, alwaysLoad: boolean };
const REMOTE = { ...COMMON, url: string, headers: recordOf(string), headersHelper: string };
const toolPolicies: Shape = {
  expected: "left out, or a list of objects",
  accepts: (value) => value.type === "list" && value.items.every(({ type }) => type === "mapping"),
};

const STDIO = openObject(
  { ...COMMON, command: nonEmptyString, args: listOf(string), env: recordOf(string) },
  "command",
);
const SOCKET = openObject(REMOTE, "url");
const HTTP = openObject({ ...REMOTE, oauth: recordOf(anything), tools: toolPolicies }, "url");

/** The address of a server that has no `command`, where it is under another key than `url` or lacks a `type`. */
export function findUnreadAddress(server: Value): Entry | undefined {
  const [type, address] = [valueAt(server, "type"), addressOf(server)];
  if (entryAt(server, "command") || (type && !SERVER_TYPE.accepts(type))) return undefined;
  return type && address?.key === "url" ? undefined : address;
}

const IN_DENY_RULES = "List the unwanted tools under `permissions.deny` in the project's settings.";

/** It is not known which placeholders are filled in there. */
export const AGENTS_SERVERS: ServerDialect = {
  shapeOf(server) {
    if (findUnreadAddress(server)) return undefined;
    const type = stringOf(valueAt(server, "type")) ?? "stdio";
    if (type === "stdio") return STDIO;
    return type === "ws" ? SOCKET : HTTP;
  },
  lossOf: dropsServer,
  advice: {
    switchOff: "Remove the server, or list it under `disabledMcpjsonServers` in the project's settings.",
    onlyTools: IN_DENY_RULES,
    exceptTools: IN_DENY_RULES,
    approve: "List the tools under `permissions.allow` in the project's settings.",
    cwd: "Pass the folder in `args`, or start the server from a script that changes to it.",
    envFile: "Name each in `env`, as `${NAME}`.",
    timeout: "Use `timeout`, in milliseconds.",
  },
};

export const SERVERS: ServerDialect = {
  ...AGENTS_SERVERS,
  placeholders: {
    fills: ["${NAME}", "${NAME:-default}"],
    spellings: {
      variable: "${NAME}",
      default: "${NAME:-default}",
      project: "${CLAUDE_PROJECT_DIR:-.}",
      home: "${HOME}",
    },
  },
};
