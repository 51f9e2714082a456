// How Copilot CLI 1.0.102 reads `.mcp.json` and `.github/mcp.json`.
import { jsonFormat } from "../../../parsers/json/index.js";
import { missingKeyRange } from "../../document/files.js";
import { anything, boolean, listOf, number, oneOf, openObject, recordOf, string } from "../../document/shape.js";
import { entriesOf, scalarOf, valueAt } from "../../document/values.js";
import { WHOLE_FILE, type Loss } from "../../model/fault.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { ServerDialect } from "../../model/mcp/dialect.js";
import { readOtherWrapper, readServer } from "../../model/mcp/read.js";
import type { Node } from "../../model/nodes.js";
import type { Place } from "../../model/place.js";
import { dropsServer, isNote, isRemoteServer } from "../../model/servers.js";
import { exists } from "../../project/disk.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { CLI } from "./readers.js";

const WRAPPER = "mcpServers";
const SHARED_FILE = ".mcp.json";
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

export function locateServers(path: string): Place | undefined {
  const folder = parentOf(path);
  const inFolder = { path, folder, root: parentOf(folder) };
  if (path.endsWith("/.github/mcp.json")) return { kind: "mcp", ...inFolder };
  if (path.endsWith("/.vscode/mcp.json")) return { kind: "editorMcp", ...inFolder };
  return nameOf(path) === SHARED_FILE ? { kind: "mcp", role: "usual", path, folder, root: folder } : undefined;
}

function* readServersFile(file: JsonFile): Generator<Node> {
  const { root } = file;
  const top = file.json.root;
  yield { type: "Syntax", loss: STARTS_NONE };
  if (!top) return;
  if (nameOf(file.path) !== SHARED_FILE && exists(`${root}/${SHARED_FILE}`)) {
    const [range, result] = [missingKeyRange(file), "none of these servers starts"];
    yield { type: "Override", what: "this file", range, by: `\`${SHARED_FILE}\``, result, lost: WHOLE_FILE };
  }
  yield topKeys(file, top, openObject({ [WRAPPER]: recordOf(anything) }), { loss: STARTS_NONE, topic: "server" });
  const unread = readOtherWrapper(top, WRAPPER);
  yield* unread;
  if (unread.length > 0) return;
  const dialect = PLUGIN_MANIFESTS.some((name) => exists(`${root}/${name}`)) ? IN_PLUGIN : IN_PROJECT;
  for (const entry of entriesOf(valueAt(top, WRAPPER) ?? top)) {
    if (!isNote(entry)) yield* readServer(file, entry, dialect, { root });
  }
}

export const CLI_SERVERS: FileKind = {
  format: jsonFormat({ allowsBom: true }),
  usesOwnersFormat: true,
  counts: { noun: "MCP file", example: ".github/mcp.json" },
  readersOf: () => [CLI],
  read: readServersFile,
};
