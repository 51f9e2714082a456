// Cursor's MCP servers. Its SDK loses them all over one bad entry, and what the editor does then is not known.
import { jsonFormat } from "../../../parsers/json/index.js";
import { all, anything, listOf, oneOf, openObject, recordOf, string } from "../../document/shape.js";
import { entriesOf, entryAt, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { readOtherWrapper, readServer } from "../../model/mcp/read.js";
import { addressOf } from "../../model/servers.js";
import { SERVERS } from "./files.js";

const WRAPPER = "mcpServers";
const LOSES_SERVERS: Loss = { effect: "notLoaded", does: "loads none of these servers" };
const CANNOT_START: Loss = { effect: "cannotStart", does: "cannot start this server, nor any other in its SDK" };
const LOSES_IN_SDK: Loss = { effect: "tolerated", does: "loads none of these servers in its SDK" };

const PROGRAM = { command: string, args: listOf(string), env: recordOf(string), ...all("cwd envFile", anything) };
const LOCAL = openObject({ type: oneOf(["stdio"]), ...PROGRAM }, "command");
const AUTH = openObject(all("CLIENT_ID CLIENT_SECRET scopes", anything), "CLIENT_ID");
const REMOTE = openObject({ type: oneOf(["http", "sse"]), url: string, headers: recordOf(string), auth: AUTH }, "url");

const IN_SETTINGS = "Do that in Cursor's settings.";

const DIALECT: ServerDialect = {
  shapeOf: (server) => (addressOf(server) && !entryAt(server, "command") ? REMOTE : LOCAL),
  lossOf: ({ range }) => ({ ...CANNOT_START, lost: range }),
  lesserLossOf: ({ name }, { key }) => (/^(?:\.command)?$/u.test(name.slice(key.length)) ? undefined : LOSES_IN_SDK),
  advice: {
    switchOff: "Remove the server, or switch it off in Cursor's settings.",
    exceptTools: IN_SETTINGS,
    onlyTools: IN_SETTINGS,
  },
  splitsCommand: true,
  placeholders: {
    fills: ["${env:NAME}", "${NAME}", "${NAME:-default}", "${workspaceFolder}", "${userHome}"],
    spellings: {
      variable: "${env:NAME}",
      default: "${NAME:-default}",
      project: "${workspaceFolder}",
      home: "${userHome}",
    },
    takesTildeIn: ["args"],
  },
};

export const SERVERS_FORMAT = jsonFormat({
  allowsBom: true,
  allowsComments: true,
  allowsTrailingCommas: true,
  allowsMissingCommas: true,
  allowsEmpty: true,
});

export const SERVERS_KIND: FileKind = {
  format: SERVERS_FORMAT,
  counts: { noun: "MCP file", example: SERVERS },
  *read(file: JsonFile) {
    const { root } = file.json;
    // How much else it gets over is not known.
    yield { type: "Syntax", loss: { ...LOSES_SERVERS, does: "may load none of these servers" } };
    if (!root) return;
    const other = readOtherWrapper(root, WRAPPER);
    const required = other.length === 0 && entriesOf(root).length > 0 ? [WRAPPER] : [];
    yield* other;
    const shape = openObject({ [WRAPPER]: recordOf(anything) }, ...required);
    yield topKeys(file, root, shape, { topic: "server", loss: LOSES_SERVERS });
    for (const entry of entriesOf(valueAt(root, WRAPPER))) yield* readServer(file, entry, DIALECT, { root: file.root });
  },
};
