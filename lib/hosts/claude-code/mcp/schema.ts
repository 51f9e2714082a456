// The keys of an MCP server, as of Claude Code 2.1.358.
import type { Value } from "../../../../parsers/tree.js";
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
import { hasContent, scalarOf, stringOf, stringsOf } from "../../../document/values.js";

export const RESERVED_NAMES = ["workspace", "computer-use", "claude-in-chrome"];
export const REMOTE_TYPES = ["http", "streamable-http", "sse", "ws"];
export const SERVER_TYPE = oneOf(["stdio", ...REMOTE_TYPES]);

const COMMON = { type: anything, timeout: positiveInteger, alwaysLoad: boolean };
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

export function shapeOfServer(type: string): Shape {
  if (type === "stdio") return STDIO;
  return type === "ws" ? SOCKET : HTTP;
}

/** A key of another tool's, which Claude Code passes over. */
interface IgnoredKey {
  /** Whether the value asks for anything but what happens anyway. */
  readonly matters: (value: Value) => boolean;
  /** The server then has more power than the file says. */
  readonly isLimit?: true;
  readonly result: string;
  readonly advice: string;
  readonly meant?: string;
}

const SWITCH = {
  isLimit: true,
  result: "this server still starts",
  advice: "Remove the server, or list it under `disabledMcpjsonServers` in the project's settings.",
} as const;
const DENIAL: IgnoredKey = {
  matters: hasContent,
  isLimit: true,
  result: "every tool of this server stays available",
  advice: "List the unwanted tools under `permissions.deny` in the project's settings.",
};
const SELECTION: IgnoredKey = { ...DENIAL, matters: (value) => hasContent(value) && !stringsOf(value).includes("*") };
const APPROVAL: IgnoredKey = {
  matters: hasContent,
  result: "it approves no tool",
  advice: "List the tools under `permissions.allow` in the project's settings.",
};
const VARIABLES = { matters: hasContent, result: "the server does not get these variables" };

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
        hasContent(value) &&
        !/^(?:\.|\$\{(?:workspaceFolder|CLAUDE_PROJECT_DIR(?::-\.)?)\})\/?$/u.test(stringOf(value) ?? ""),
      result: "the server starts in the session's folder",
      advice: "Pass the folder in `args`, or start the server from a script that changes to it.",
    },
  ],
  ["environment", { ...VARIABLES, advice: "Use `env`.", meant: "env" }],
  ["envFile", { ...VARIABLES, advice: "Name each in `env`, as `${NAME}`." }],
  ["env", { ...VARIABLES, advice: "A server with a `url` takes `headers`." }],
  ["headers", { matters: hasContent, result: "nothing sends them", advice: "A server with a `command` takes `env`." }],
]);
