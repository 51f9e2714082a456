// How Copilot CLI 1.0.102 reads a project's `.mcp.json`.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { fold } from "../../document/near-miss.js";
import {
  anything,
  boolean,
  isRefusal,
  listOf,
  number,
  oneOf,
  openObject,
  recordOf,
  string,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, entryAt, hasContent, scalarOf, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { JsonFile } from "../../model/host.js";
import { keysUnder, topKeys, type DeadKey, type Remedy } from "../../model/keys/key-set.js";
import type { Node } from "../../model/nodes.js";
import type { Place } from "../../model/place.js";
import { dropsServer, isNote, serverAt } from "../../model/servers.js";
import { suggestRenaming } from "../../model/suggestions.js";
import { exists } from "../../project/disk.js";
import { nameOf, parentOf } from "../../project/paths.js";

const WRAPPER = "mcpServers";
const STARTS_NONE: Loss = { effect: "notLoaded", does: "starts none of its servers" };
const LOCAL_TYPES = ["stdio", "local"];
const REMOTE_TYPES = ["http", "streamable-http", "sse"];
/** A plugin's own variables may be filled in, which was not measured. */
const PLUGIN_MANIFESTS = ["plugin.json", ".claude-plugin"];

const COMMON_FIELDS = {
  type: oneOf([...LOCAL_TYPES, ...REMOTE_TYPES]),
  tools: listOf(string),
  excludeTools: listOf(string),
  disabled: boolean,
  timeout: number,
};
const LOCAL_SERVER = openObject(
  { ...COMMON_FIELDS, command: string, args: listOf(string), env: recordOf(string), cwd: string },
  "command",
);
const REMOTE_SERVER = openObject({ ...COMMON_FIELDS, url: string, headers: recordOf(string) }, "url");

/** Other programs' limits on a server, folded, with the key that does their job. */
const FOREIGN_LIMITS = new Map([
  ...splitWords("includetools allowedtools enabledtools").map((key) => [key, "tools"] as const),
  ...splitWords("disabledtools disallowedtools").map((key) => [key, "excludeTools"] as const),
]);

export function locateServers(path: string): Place | undefined {
  const root = parentOf(path);
  return nameOf(path) === ".mcp.json" ? { kind: "mcp", role: "usual", path, folder: root, root } : undefined;
}

function isRemoteServer(server: Value): boolean {
  const type = stringOf(valueAt(server, "type")) ?? "";
  if (LOCAL_TYPES.includes(type)) return false;
  return REMOTE_TYPES.includes(type) || (entryAt(server, "url") !== undefined && !entryAt(server, "command"));
}

function* readIgnoredLimits(file: JsonFile, server: Mapping): Generator<DeadKey> {
  for (const entry of entriesOf(server)) {
    const limitAt = { type: "DeadKey", entry, where: "on a server", isLimit: true, topic: "server" } as const;
    const meant = FOREIGN_LIMITS.get(fold(entry.key));
    if (meant !== undefined && hasContent(entry.value)) {
      yield {
        ...limitAt,
        result: "no tool is taken away",
        advice: `Use \`${meant}\`.`,
        suggest: suggestRenaming(file, server, entry, meant),
      };
    } else if (entry.key === "enabled" && scalarOf(entry.value) === false) {
      yield { ...limitAt, result: "it starts all the same", advice: 'Write `"disabled": true`.' };
    }
  }
}

function* readServer(file: JsonFile, entry: Entry): Generator<Node> {
  const { root } = file;
  const { key, value } = entry;
  const isRemote = isRemoteServer(value);
  const loss = dropsServer(entry);
  const isOtherWrapper =
    ["servers", "mcp"].includes(key) && entriesOf(value).every((inner) => inner.value.type === "mapping");
  const remedy = (): Remedy | undefined =>
    isOtherWrapper ? { advice: `If it holds the servers, name it \`${WRAPPER}\`.` } : undefined;
  const keys = keysUnder(entry, isRemote ? REMOTE_SERVER : LOCAL_SERVER, { loss, topic: "server", remedy });
  const isOff = scalarOf(valueAt(value, "disabled")) === true;
  const starts = value.type === "mapping" && !isOff && !keys.faults.some(isRefusal);
  const fills = PLUGIN_MANIFESTS.some((name) => exists(`${root}/${name}`)) ? undefined : ["$NAME"];
  yield keys;
  yield serverAt(entry, {
    loss,
    offBecause: isOff ? "it is switched off" : undefined,
    launch: starts ? { keys: value, isRemote, root, fills } : undefined,
  });
  if (starts) yield* readIgnoredLimits(file, value);
}

export function* readServersFile(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: STARTS_NONE };
  if (!root) return;
  yield topKeys(file, root, openObject({ [WRAPPER]: recordOf(anything) }), { loss: STARTS_NONE, topic: "server" });
  for (const entry of entriesOf(valueAt(root, WRAPPER) ?? root)) if (!isNote(entry)) yield* readServer(file, entry);
}
