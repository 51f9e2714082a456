// How Copilot CLI 1.0.102 reads `.mcp.json` and `.github/mcp.json`.
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Entry, Value } from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { anything, boolean, listOf, number, oneOf, openObject, recordOf, string } from "../../document/shape.js";
import { listNames } from "../../document/text.js";
import { entriesOf, scalarOf, valueAt } from "../../document/values.js";
import { WHOLE_FILE, type Loss } from "../../model/fault.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { readOtherWrapper, readServer } from "../../model/mcp/read.js";
import type { Node, Override } from "../../model/nodes.js";
import { dropsServer, isNote, isRemoteServer } from "../../model/servers.js";
import { exists, isSameFile } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { OWN_SERVERS, SHARED_SERVERS } from "./files.js";
import { CLI } from "./readers.js";

const WRAPPER = "mcpServers";
const FORMAT = jsonFormat({ allowsBom: true });
const STARTS_NONE: Loss = { effect: "notLoaded", does: "starts none of its servers" };
/** A plugin's own variables may be filled in, which was not measured. */
const PLUGIN_MANIFESTS = ["plugin.json", ".claude-plugin"];

const COMMON = {
  type: oneOf(["stdio", "local", "http", "streamable-http", "sse"]),
  tools: listOf(string),
  excludeTools: listOf(string),
  disabled: boolean,
  timeout: number,
};
const LOCAL = openObject(
  { ...COMMON, command: string, args: listOf(string), env: recordOf(string), cwd: string },
  "command",
);
const REMOTE = openObject({ ...COMMON, url: string, headers: recordOf(string) }, "url");

const IN_PLUGIN: ServerDialect = {
  shapeOf: (server) => (isRemoteServer(server) ? REMOTE : LOCAL),
  lossOf: dropsServer,
  isOff: (server) => scalarOf(valueAt(server, "disabled")) === true,
  advice: {
    switchOff: 'Write `"disabled": true`.',
    approve: "Remove it.",
    envFile: "Name each in `env`, as `${NAME}`.",
    timeout: "Use `timeout`, in milliseconds.",
  },
  filters: { only: "tools", except: "excludeTools", takesStar: true, joiner: "-" },
};
const IN_PROJECT: ServerDialect = {
  ...IN_PLUGIN,
  placeholders: {
    fills: ["${NAME}", "${NAME:-default}", "$NAME"],
    spellings: { variable: "${NAME}", default: "${NAME:-default}", project: ".", home: "${HOME}" },
    takesTildeIn: ["cwd"],
  },
};

function serversIn(top: Value | undefined): Entry[] {
  return entriesOf(valueAt(top, WRAPPER) ?? top).filter((entry) => !isNote(entry));
}

const readServers = createDocumentReader(FORMAT);

/** The names of the servers in the file that it reads. */
export function serverNamesAt(root: string): string[] {
  const name = exists(`${root}/${SHARED_SERVERS}`) ? SHARED_SERVERS : OWN_SERVERS;
  return serversIn(readServers(`${root}/${name}`).content?.root).map(({ key }) => key);
}

/** The shared file is never the one to remove, since Claude Code reads no other. */
function* readOverride(file: JsonFile): Generator<Override> {
  const shared = `${file.root}/${SHARED_SERVERS}`;
  if (!exists(shared) || isSameFile(file.path, shared) || file.path === shared) return;
  const started = new Set(serverNamesAt(file.root));
  const missing = serversIn(file.json.root).flatMap(({ key }) => (started.has(key) ? [] : key));
  const range = missingKeyRange(file);
  const override = {
    type: "Override",
    what: "this file",
    range,
    by: `\`${SHARED_SERVERS}\``,
    lost: WHOLE_FILE,
  } as const;
  const advice = `Keep the servers in \`${SHARED_SERVERS}\`, and delete this file.`;
  const result = `${CLI.name} does not start ${listNames(missing)}`;
  yield missing.length > 0
    ? { ...override, result, advice, effect: "notLoaded", topic: "server" }
    : { ...override, advice };
}

function* readServersFile(file: JsonFile): Generator<Node> {
  const { root } = file;
  const top = file.json.root;
  yield { type: "Syntax", loss: STARTS_NONE };
  if (!top) return;
  yield* readOverride(file);
  yield topKeys(file, top, openObject({ [WRAPPER]: recordOf(anything) }), { loss: STARTS_NONE, topic: "server" });
  const unread = readOtherWrapper(top, WRAPPER);
  yield* unread;
  if (unread.length > 0) return;
  const dialect = PLUGIN_MANIFESTS.some((name) => exists(`${root}/${name}`)) ? IN_PLUGIN : IN_PROJECT;
  for (const entry of serversIn(top)) yield* readServer(file, entry, dialect, { root });
}

export const CLI_SERVERS: FileKind = {
  format: FORMAT,
  usesOwnersFormat: true,
  counts: { noun: "MCP file", example: OWN_SERVERS },
  readersOf: () => [CLI],
  read: readServersFile,
};
