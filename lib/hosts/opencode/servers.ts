// How OpenCode 1.19.5 reads `mcp`.
import type { Entry, Value } from "../../../parsers/tree.js";
import {
  anything,
  boolean,
  either,
  listOf,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  type Shape,
} from "../../document/shape.js";
import { entriesOf, entryAt, mappingOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { JsonFile } from "../../model/host.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { readOtherWrapper, readServer } from "../../model/mcp/read.js";
import type { Node } from "../../model/nodes.js";
import { addressOf, dropsServer, isRemoteServer } from "../../model/servers.js";
import { hasPlaceholder } from "./json.js";

const WRAPPER = "mcp";

function orPlaceholder(shape: Shape): Shape {
  return { ...shape, accepts: (value) => shape.accepts(value) || hasPlaceholder(stringOf(value) ?? "") };
}

const COMMON = {
  type: oneOf(["local", "remote"]),
  enabled: orPlaceholder(boolean),
  timeout: orPlaceholder(either(positiveInteger, recordOf(anything))),
};
const LOCAL = { ...COMMON, command: listOf(string), environment: recordOf(string), cwd: string };
const REMOTE = { ...COMMON, url: string, headers: recordOf(string), oauth: anything };

function enabledIn(server: Value): boolean | undefined {
  const enabled = scalarOf(valueAt(server, "enabled"));
  return typeof enabled === "boolean" ? enabled : undefined;
}

function shapeOf(server: Value): Shape {
  const enabled = enabledIn(server);
  // Such an entry only switches a server of the user's.
  if (enabled !== undefined && !entryAt(server, "command") && !addressOf(server) && !entryAt(server, "type")) {
    return openObject({ enabled: boolean });
  }
  const [fields, target] = isRemoteServer(server) ? [REMOTE, "url"] : [LOCAL, "command"];
  return openObject(enabled === true ? fields : { ...fields, disabled: anything }, "type", target);
}

const IN_TOOLS = "Deny each unwanted tool under `permission`, as `<server>_<tool>`.";

const SERVERS: ServerDialect = {
  shapeOf,
  // With `enabled`, a wrong entry passes for a mere switch.
  lossOf: (server) => (enabledIn(server.value) === undefined ? DOES_NOT_START : dropsServer(server)),
  isOff: (server) => !(enabledIn(server) ?? scalarOf(valueAt(server, "disabled")) !== true),
  advice: {
    switchOff: 'Write `"enabled": false`.',
    onlyTools: IN_TOOLS,
    exceptTools: IN_TOOLS,
    approve: "Allow each tool under `permission`, as `<server>_<tool>`.",
    args: "Add them to the list in `command`.",
    envFile: "Name each in `environment`, as `{env:NAME}`.",
    timeout: "Use `timeout`, in milliseconds.",
  },
  placeholders: { fills: ["{env:NAME}"], spellings: { variable: "{env:NAME}", project: ".", home: "{env:HOME}" } },
  timesStart: true,
};
const NESTED_SERVERS: ServerDialect = { ...SERVERS, lossOf: dropsServer };

/** `mcp.servers` and `mcp.timeout` are the next major version's, unless they are servers themselves. */
function isSection({ key, value }: Entry): boolean {
  const isServer = stringOf(valueAt(value, "type")) !== undefined || enabledIn(value) !== undefined;
  return ["servers", "timeout"].includes(key) && mappingOf(value) !== undefined && !isServer;
}

export function* readServers(file: JsonFile): Generator<Node> {
  const site = { root: file.root };
  yield* readOtherWrapper(file.json.root, WRAPPER);
  for (const entry of entriesOf(valueAt(file.json.root, WRAPPER))) {
    if (!isSection(entry)) yield* readServer(file, entry, SERVERS, site);
    else if (entry.key === "servers") {
      for (const nested of entriesOf(entry.value)) yield* readServer(file, nested, NESTED_SERVERS, site);
    }
  }
}
