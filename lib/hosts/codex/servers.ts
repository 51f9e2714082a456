// How Codex 0.177.4 reads `[mcp_servers]`.
import type { Value } from "../../../parsers/tree.js";
import {
  all,
  anything,
  boolean,
  listOf,
  number,
  oneOf,
  openObject,
  recordOf,
  string,
  stringWhere,
} from "../../document/shape.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { locateWords, type Word } from "../../document/words.js";
import { DOES_NOT_START, type Loss } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { readOtherWrapper, readServer } from "../../model/mcp/read.js";
import type { Node } from "../../model/nodes.js";
import { addressOf, dropsServer, type Launch } from "../../model/servers.js";
import { defineVisitor } from "../../model/visitor.js";
import { asTable } from "./schema.js";

const WRAPPER = "mcp_servers";
const NEEDS_USERS_SERVER: Loss = { effect: "tolerated", does: "starts only for a user who has a server of this name" };

const NO_SUCH_VARIABLE: Loss = { effect: "inert", does: "finds no such variable" };

const approval = oneOf(["auto", "prompt", "writes", "approve"]);
const strings = asTable(recordOf(string));
const variableName = stringWhere("the bare name of a variable", (name) => !/^\$|\s/u.test(name));
const passedOn = {
  ...variableName,
  accepts: (value: Value) => variableName.accepts(value) || value.type === "mapping",
};

/** A table with only these adjusts a server from the user's own config. */
const ADJUSTMENTS = {
  ...all("enabled required", boolean),
  ...all("enabled_tools disabled_tools", listOf(string)),
  ...all("startup_timeout_sec startup_timeout_ms tool_timeout_sec", number),
  default_tools_approval_mode: approval,
  tools: asTable(recordOf(asTable(openObject({ approval_mode: approval })))),
};
const COMMON = {
  ...ADJUSTMENTS,
  ...all(
    `auth environment_id http_headers_helper http_headers_helper_env_vars name oauth omit_tools_from scopes
    startup_readiness supports_parallel_tool_calls tool_input_schema_max_bytes`,
    anything,
  ),
};
const LOCAL_FIELDS = { command: string, args: listOf(string), env: strings, env_vars: listOf(passedOn), cwd: string };
const REMOTE_FIELDS = {
  http_headers: strings,
  env_http_headers: asTable(recordOf(variableName)),
  bearer_token_env_var: variableName,
  oauth_resource: string,
};
const LOCAL = asTable(openObject({ ...COMMON, ...LOCAL_FIELDS }, "command"));
const REMOTE = asTable(openObject({ ...COMMON, ...REMOTE_FIELDS, url: string }, "url"));

function isAdjustment(server: Value): boolean {
  const entries = entriesOf(server);
  return entries.length > 0 && entries.every(({ key }) => Object.hasOwn(ADJUSTMENTS, key));
}

function onlyWith(target: string, fields: object): [string, string][] {
  return Object.keys(fields).map((key) => [key, `Only a server with a \`${target}\` takes it.`]);
}

const SERVERS: ServerDialect = {
  shapeOf: (server) => (addressOf(server) && !entryAt(server, "command") ? REMOTE : LOCAL),
  lossOf: () => DOES_NOT_START,
  lesserLossOf(fault, server) {
    if (fault.type === "missing") return isAdjustment(server.value) ? NEEDS_USERS_SERVER : undefined;
    const isName = fault.type === "invalid" && [variableName, passedOn].includes(fault.shape) && stringOf(fault.value);
    if (!isName) return undefined;
    return fault.name.endsWith(".bearer_token_env_var") ? dropsServer(server) : NO_SUCH_VARIABLE;
  },
  refuses: new Map([
    ...onlyWith("command", LOCAL_FIELDS),
    ...onlyWith("url", REMOTE_FIELDS),
    ["url", "A server has either a `command` or a `url`."],
    ["bearer_token", "Name the token's variable in `bearer_token_env_var`."],
  ]),
  isOff: (server) => scalarOf(valueAt(server, "enabled")) === false,
  advice: {
    switchOff: "Write `enabled = false`.",
    approve: "Use `default_tools_approval_mode`, or a tool's own `approval_mode`.",
    envFile: "List their names in `env_vars`.",
    timeout: "Use `startup_timeout_sec` or `tool_timeout_sec`.",
    sse: "Give the server's address for streamable HTTP, and remove the key.",
  },
  filters: { only: "enabled_tools", except: "disabled_tools" },
  placeholders: {
    fills: [],
    spellings: {},
    advice: {
      env: "Remove it, and list the variable in `env_vars`, which passes it on under its own name.",
      http_headers: "Name the variable in `env_http_headers` or `bearer_token_env_var`.",
      args: "Start the server through `sh -c`, and list the variable in `env_vars`.",
    },
  },
};

export function* readServers(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  yield* readOtherWrapper(root, WRAPPER);
  for (const entry of entriesOf(valueAt(root, WRAPPER))) yield* readServer(file, entry, SERVERS, { root: file.root });
}

/** What a server gets without asking, and what a shell sets. */
const GIVEN_VARIABLE =
  /^(?:HOME|LOGNAME|PATH|SHELL|USER|LANG|LC_ALL|TERM|TMPDIR|TZ|PWD|P?PID|E?UID|RANDOM|OSTYPE|HOSTNAME)$/u;
/** With these, a script may set variables itself. */
const SETS_VARIABLES = /\w=[^$]|\w=\$\(|(?:^|[\s;&])(?:\.|source|eval|export|read|for)\s|'/u;

/** The variables that a server's `sh -c` script needs from the user, and is not given. */
function findWithheldVariables({ words, read }: Launch, text: string): Word[] {
  const [shell = "", flag, script = ""] = words.map(stringOf);
  const listed = itemsOf(read("env_vars")).map((item) => stringOf(valueAt(item, "name") ?? item));
  if (!words[2] || !/(?:^|\/)(?:ba)?sh$/u.test(shell) || flag !== "-c" || SETS_VARIABLES.test(script)) return [];
  const given = new Set([...listed, ...entriesOf(read("env")).map(({ key }) => key)]);
  const used = locateWords(text, words[2], script.match(/(?<!\\)\$(?:[A-Z_][A-Z\d_]+\b|\{[A-Z_][A-Z\d_]+\})/gu) ?? []);
  return used.filter((word) => {
    const name = word.text.replace(/[${}]/gu, "");
    return !given.has(name) && !GIVEN_VARIABLE.test(name);
  });
}

export const codexServers = defineVisitor({
  only: ["codex/settings"],
  messages: {
    notLoaded: { spaceInServerName: "A server's name may have no space, so {{outcome}}. Rename it." },
    inert: {
      withheldVariable: "{{reader}} does not pass this variable on to a server, so it is empty. List it in `env_vars`.",
    },
  },
  visit: {
    *Server({ name, launch }, { text, toml }: TomlFile) {
      const entry = name.includes(" ") ? entryAt(toml.root, WRAPPER, name) : undefined;
      if (entry) yield { id: "spaceInServerName", range: entry.keyRange, ...dropsServer(entry) };
      if (!launch) return;
      for (const { range } of findWithheldVariables(launch, text)) yield { id: "withheldVariable", range };
    },
  },
});
