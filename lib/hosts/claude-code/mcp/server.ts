// Reads one MCP server, wherever it is written.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import {
  checkEntry,
  isRefusal,
  isStray,
  openObject,
  string,
  type Shape,
  type ShapeFault,
  type StrayKey,
} from "../../../document/shape.js";
import { entryAt, isNull, stringOf, valueAt } from "../../../document/values.js";
import type { Thing } from "../../../model/definition.js";
import type { Loss } from "../../../model/fault.js";
import type { File } from "../../../model/host.js";
import { keysUnder, type DeadKey, type KeySet, type Remedy } from "../../../model/keys/key-set.js";
import { dropsServer, serverAt, type Launch, type Server } from "../../../model/servers.js";
import { suggestRenaming, suggestReplacing } from "../../../model/suggestions.js";
import { IGNORED_KEYS, REMOTE_TYPES, SERVER_TYPE, shapeOfServer } from "./schema.js";

/** Other tools' words for a type. */
const TYPE_ALIASES = new Map([
  ["local", "stdio"],
  ["remote", "http"],
  ["https", "http"],
  ["streamablehttp", "http"],
  ["websocket", "ws"],
]);
/** What other tools call `url`. */
const OTHER_URL_KEYS = ["serverUrl", "httpUrl"];
const TYPED = openObject({ type: SERVER_TYPE });

interface ServerSite extends Pick<Launch, "root" | "plugin" | "fills">, Pick<Thing, "owner" | "offBecause"> {
  /** What follows if Claude Code refuses the server, where that is more than that it drops it. */
  readonly loss?: Loss;
}

/** The address of a server that has no `command`, where it is under another key than `url` or lacks a `type`. */
export function findUnreadAddress(server: Value): Entry | undefined {
  const [type, url] = [valueAt(server, "type"), entryAt(server, "url")];
  if (entryAt(server, "command") || (type && !SERVER_TYPE.accepts(type))) return undefined;
  if (url) return type ? undefined : url;
  return OTHER_URL_KEYS.map((key) => entryAt(server, key)).find(Boolean);
}

function remedyFor({ text }: File, fault: ShapeFault): Remedy | undefined {
  if (fault.type !== "invalid") return undefined;
  const { range, shape, value } = fault;
  const alias = shape === SERVER_TYPE ? TYPE_ALIASES.get(fold(stringOf(value) ?? "")) : undefined;
  if (alias !== undefined) return { suggest: suggestReplacing(text, range, alias) };
  const isQuotable = shape === string && value.type === "scalar" && !isNull(value);
  return isQuotable
    ? { suggest: [{ id: "quote", fix: { range, text: JSON.stringify(text.slice(...range)) } }] }
    : undefined;
}

function readIgnoredKey(file: File, { entry, parent }: StrayKey): DeadKey[] {
  const ignored = IGNORED_KEYS.get(entry.key);
  if (!ignored?.matters(entry.value)) return [];
  const { isLimit, result, advice, meant } = ignored;
  const suggest = suggestRenaming(file, parent, entry, meant);
  return [{ type: "DeadKey", entry, where: "on this server", result, advice, isLimit, topic: "server", suggest }];
}

/** Beside the key that it resembles, a key is the team's own. */
function mayBeMisspelt({ entry, parent, fields }: StrayKey): boolean {
  return !IGNORED_KEYS.has(entry.key) && !parent.entries.has(nearMiss(entry.key, fields.keys()) ?? "");
}

/** `entry` is the server's name and its configuration. */
export function readServer(file: File, entry: Entry, site: ServerSite): (Server | KeySet | DeadKey)[] {
  const { root, plugin, fills, owner, offBecause, loss = dropsServer(entry) } = site;
  const { value } = entry;
  const server = serverAt(entry, { owner, offBecause, loss });
  const toKeySet = (shape: Shape, faults: ShapeFault[]): KeySet =>
    keysUnder(entry, shape, { faults, loss, topic: "server", remedy: (fault) => remedyFor(file, fault) });

  // Without a known type there is no shape to check the rest against.
  const refusals = [...checkEntry(entry, TYPED)].filter(isRefusal);
  if (value.type !== "mapping" || refusals.length > 0 || findUnreadAddress(value)) {
    return [server, toKeySet(TYPED, refusals)];
  }

  const type = stringOf(valueAt(value, "type")) ?? "stdio";
  const shape = shapeOfServer(type);
  const faults = [...checkEntry(entry, shape)];
  return [
    { ...server, launch: { keys: value, isRemote: REMOTE_TYPES.includes(type), root, plugin, fills } },
    toKeySet(
      shape,
      faults.filter((fault) => !isStray(fault) || mayBeMisspelt(fault)),
    ),
    ...faults.filter(isStray).flatMap((stray) => readIgnoredKey(file, stray)),
  ];
}
