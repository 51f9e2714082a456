// The keys of an MCP server, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
import {
  anything,
  boolean,
  listOf,
  nonEmptyString,
  objectOf,
  oneOf,
  positiveInteger,
  recordOf,
  string,
  type Shape,
} from "../../../document/shape.js";
import { entriesOf, itemsOf, scalarOf, stringOf, stringsOf } from "../../../document/values.js";

export const RESERVED_NAMES = ["workspace", "computer-use", "claude-in-chrome"];
export const REMOTE_TYPES = ["http", "streamable-http", "sse", "ws"];
export const SERVER_TYPE = oneOf(["stdio", ...REMOTE_TYPES]);
/** What other tools call `url`. */
export const OTHER_URL_KEYS = ["serverUrl", "httpUrl"];

const COMMON = { type: anything, timeout: positiveInteger, alwaysLoad: boolean };
const REMOTE = { ...COMMON, url: string, headers: recordOf(string), headersHelper: string };
const toolPolicies: Shape = {
  expected: "left out, or a list of objects",
  accepts: (value) => value.type === "list" && value.items.every(({ type }) => type === "mapping"),
};

const STDIO = objectOf(
  { ...COMMON, command: nonEmptyString, args: listOf(string), env: recordOf(string) },
  { required: ["command"], isOpen: true },
);
const SOCKET = objectOf(REMOTE, { required: ["url"], isOpen: true });
const HTTP = objectOf(
  { ...REMOTE, oauth: recordOf(anything), tools: toolPolicies },
  { required: ["url"], isOpen: true },
);

export function shapeOfServer(type: string): Shape {
  if (type === "stdio") return STDIO;
  return type === "ws" ? SOCKET : HTTP;
}

/** A key of another tool's, which Claude Code passes over. */
export interface IgnoredKey {
  /** Whether the value asks for anything but what happens anyway. */
  readonly matters: (value: Value) => boolean;
  /** The server then has more power than the file says. */
  readonly isRestriction?: true;
  readonly outcome: string;
  readonly advice: string;
  readonly meant?: string;
}

function isFilled(value: Value): boolean {
  return Boolean(scalarOf(value)) || itemsOf(value).length > 0 || entriesOf(value).length > 0;
}

const SWITCH = {
  isRestriction: true,
  outcome: "this server still starts",
  advice: "Remove the server, or list it under `disabledMcpjsonServers` in the project's settings.",
} as const;
const DENIAL: IgnoredKey = {
  matters: isFilled,
  isRestriction: true,
  outcome: "every tool of this server stays available",
  advice: "List the unwanted tools under `permissions.deny` in the project's settings.",
};
const SELECTION: IgnoredKey = { ...DENIAL, matters: (value) => isFilled(value) && !stringsOf(value).includes("*") };
const APPROVAL: IgnoredKey = {
  matters: isFilled,
  outcome: "it approves no tool",
  advice: "List the tools under `permissions.allow` in the project's settings.",
};
const VARIABLES = { matters: isFilled, outcome: "the server does not get these variables" };

/** Each counts only where the server's shape lacks the key. */
export const IGNORED_KEYS = new Map<string, IgnoredKey>([
  ["disabled", { ...SWITCH, matters: (value) => scalarOf(value) === true }],
  ["enabled", { ...SWITCH, matters: (value) => scalarOf(value) === false }],
  ["disabledTools", DENIAL],
  ["excludeTools", DENIAL],
  ["tools", SELECTION],
  ["includeTools", SELECTION],
  ["allowedTools", SELECTION],
  ["autoApprove", APPROVAL],
  ["alwaysAllow", APPROVAL],
  ["trust", APPROVAL],
  [
    "cwd",
    {
      matters: (value) =>
        isFilled(value) &&
        !/^(?:\.|\$\{(?:workspaceFolder|CLAUDE_PROJECT_DIR(?::-\.)?)\})\/?$/u.test(stringOf(value) ?? ""),
      outcome: "the server starts in the session's folder",
      advice: "Pass the folder in `args`, or start the server from a script that changes to it.",
    },
  ],
  ["environment", { ...VARIABLES, advice: "Use `env`.", meant: "env" }],
  ["envFile", { ...VARIABLES, advice: "Name each in `env`, as `${NAME}`." }],
  ["env", { ...VARIABLES, advice: "A server with a `url` takes `headers`." }],
  ["headers", { matters: isFilled, outcome: "nothing sends them", advice: "A server with a `command` takes `env`." }],
]);
