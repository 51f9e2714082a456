// How Gemini CLI 0.72.0 reads `mcpServers`.
import type { Value } from "../../../parsers/tree.js";
import { all, anything, boolean, listOf, number, oneOf, openObject, recordOf, string } from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, entryAt, stringsOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { JsonFile } from "../../model/host.js";
import type { DeadKey } from "../../model/keys/key-set.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { readOtherWrapper, readServer } from "../../model/mcp/read.js";
import type { Node } from "../../model/nodes.js";
import { addressOf, isNote } from "../../model/servers.js";

const WRAPPER = "mcpServers";
const COMPLAINS: Loss = { effect: "tolerated", does: "reports an error at every start" };

/** The places in a server, the whole included, where a wrong value keeps it from starting. */
const VITAL_PATH = /^(?:$|\.(?:command|url|httpUrl|env\.))/u;

/** It passes none of these on from `env`, in any letter case. */
const BLOCKED_VARIABLES = splitWords(
  `NODE_OPTIONS NODE_CLI_FLAGS _FORCE_NODE_OPTIONS NODE_PATH ELECTRON_RUN_AS_NODE PYTHONPATH PYTHONSTARTUP RUBYOPT
  RUBYLIB PERL5OPT PERL5LIB PERL5DB LD_PRELOAD LD_AUDIT LD_DEBUG LD_PROFILE LD_LIBRARY_PATH DYLD_INSERT_LIBRARIES
  DYLD_FORCE_FLAT_NAMESPACE DYLD_LIBRARY_PATH DYLD_FRAMEWORK_PATH DYLD_FALLBACK_LIBRARY_PATH
  DYLD_FALLBACK_FRAMEWORK_PATH BASH_ENV ENV JAVA_TOOL_OPTIONS _JAVA_OPTIONS CLASSPATH DOTNET_STARTUP_HOOKS
  CORECLR_PROFILER_PATH CORECLR_ENABLE_PROFILING`,
);

const COMMON = {
  type: oneOf(["stdio", "http", "sse"]),
  timeout: number,
  trust: boolean,
  ...all("includeTools excludeTools", listOf(string)),
  ...all("tcp description extension oauth authProviderType targetAudience targetServiceAccount", anything),
};
const LOCAL = { ...COMMON, command: string, args: listOf(string), env: recordOf(string), cwd: string };
const REMOTE = { ...COMMON, url: string, httpUrl: string, headers: recordOf(string) };

const SERVERS: ServerDialect = {
  shapeOf(server) {
    if (entryAt(server, "httpUrl")) return openObject(REMOTE);
    if (entryAt(server, "url") ?? (addressOf(server) && !entryAt(server, "command"))) return openObject(REMOTE, "url");
    // Without a program or its arguments, an entry adjusts an extension's server.
    const isAdjustment = entriesOf(server).every(({ key }) => key !== "args" && Object.hasOwn(LOCAL, key));
    return isAdjustment ? openObject(LOCAL) : openObject(LOCAL, "command");
  },
  lossOf: ({ range }) => ({ effect: "cannotStart", does: "cannot start this server", lost: range }),
  lesserLossOf: ({ name }, { key }) => (VITAL_PATH.test(name.slice(key.length)) ? undefined : COMPLAINS),
  advice: {
    switchOff: "List the server under `mcp.excluded`.",
    approve: 'Write `"trust": true`, which approves them all.',
    envFile: "Name each in `env`, as `${NAME}`. The project's `.env` is read for that.",
    timeout: "Use `timeout`, in milliseconds.",
  },
  filters: { only: "includeTools", except: "excludeTools" },
  placeholders: {
    fills: ["${NAME}", "${NAME:-default}", "$NAME"],
    spellings: { variable: "${NAME}", default: "${NAME:-default}", project: ".", home: "${HOME}" },
    emptiesIn: ["env", "headers"],
  },
  timesStart: true,
};

function findBlockedVariables(server: Value): DeadKey[] {
  return entriesOf(addressOf(server) ? undefined : valueAt(server, "env"))
    .filter(({ key }) => BLOCKED_VARIABLES.includes(key.toUpperCase()))
    .map((entry) => ({
      type: "DeadKey",
      entry,
      where: "in a server's `env`",
      result: "the server does not get this value",
      advice: "Set it in a script that starts the server.",
      topic: "server",
    }));
}

export function* readServers(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  const excluded = stringsOf(valueAt(root, "mcp", "excluded"));
  yield* readOtherWrapper(root, WRAPPER);
  for (const entry of entriesOf(valueAt(root, WRAPPER)).filter((one) => !isNote(one))) {
    const offBecause = excluded.includes(entry.key) ? "`mcp.excluded` names it" : undefined;
    yield* readServer(file, entry, SERVERS, { root: file.root, offBecause });
    yield* findBlockedVariables(entry.value);
  }
}
