// Reads MCP servers in any host's dialect.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
import { fold, nearMiss } from "../../document/near-miss.js";
import {
  checkEntry,
  isRefusal,
  isStray,
  misspellingOf,
  type Shape,
  type ShapeFault,
  type StrayKey,
} from "../../document/shape.js";
import { entriesOf, entryAt, itemsOf, oneOrMany, valueAt } from "../../document/values.js";
import type { Thing } from "../definition.js";
import type { Loss } from "../fault.js";
import type { File } from "../host.js";
import { keysUnder, type KeySet } from "../keys/key-set.js";
import type { Node } from "../nodes.js";
import { addressOf, serverAt, type Launch } from "../servers.js";
import type { ServerDialect } from "./dialect.js";
import { readForeignKey } from "./foreign-keys.js";
import { remedyFor } from "./remedies.js";

/** Servers under a key that is not the host's own for them. */
export interface OtherWrapper {
  readonly type: "OtherWrapper";
  readonly entry: Entry;
  readonly parent: Mapping;
  readonly wrapper: string;
}

declare module "../nodes.js" {
  interface Nodes {
    OtherWrapper: OtherWrapper;
  }
}

export interface ServerSite extends Pick<Launch, "root" | "plugin">, Pick<Thing, "owner" | "offBecause"> {
  /** What follows if the host refuses the server, where that is more than its dialect says. */
  readonly loss?: Loss;
}

const WRAPPERS = ["mcpservers", "servers", "mcp"];

function isServer(value: Value): boolean {
  return Boolean(entryAt(value, "command") ?? addressOf(value));
}

/** The key that stands in the place of `wrapper`, in a file that holds nothing but servers. */
export function findOtherWrapper(top: Value | undefined, wrapper: string): OtherWrapper | undefined {
  if (top?.type !== "mapping" || top.entries.has(wrapper)) return undefined;
  const entry = entriesOf(top).find(({ key }) => WRAPPERS.includes(fold(key))) ?? misspellingOf(top, wrapper);
  // Where the wrapper may be left out, a server may itself be called `mcp`.
  return entry && !isServer(entry.value) ? { type: "OtherWrapper", entry, parent: top, wrapper } : undefined;
}

/** The same where such a key may have another meaning. Its servers are listed, so that `status` shows them as lost. */
export function readOtherWrapper(top: Value | undefined, wrapper: string): Node[] {
  const other = findOtherWrapper(top, wrapper);
  const servers = entriesOf(other?.entry.value).filter(({ value }) => isServer(value));
  return other && servers.length > 0 ? [other, ...servers.map((entry) => serverAt(entry))] : [];
}

/** Beside the key that it resembles, a key is the team's own. */
function mayBeMisspelt({ entry, parent, fields }: StrayKey): boolean {
  return !parent.entries.has(nearMiss(entry.key, fields.keys()) ?? "");
}

function findFaults(entry: Entry, shape: Shape, { refuses, lossOf }: ServerDialect): ShapeFault[] {
  return [...checkEntry(entry, shape)].flatMap((fault) => {
    if (!isStray(fault)) return lossOf ? fault : [];
    return fault.parent === entry.value && refuses?.has(fault.entry.key) ? { ...fault, type: "unknown" } : fault;
  });
}

function launchOf(keys: Mapping, shape: Shape, dialect: ServerDialect, { root, plugin }: ServerSite): Launch {
  const read = (key: string): Value | undefined => {
    const value = valueAt(keys, key);
    return value && shape.fields?.get(key)?.accepts(value) ? value : undefined;
  };
  const words = [...oneOrMany(read("command")), ...(read("command") ? itemsOf(read("args")) : [])];
  return { keys, read, words, dialect, root, plugin };
}

/** `entry` is the server's name and its configuration. */
export function* readServer(file: File, entry: Entry, dialect: ServerDialect, site: ServerSite): Generator<Node> {
  const { value } = entry;
  const { owner, loss = dialect.lossOf?.(entry) } = site;
  const isOff = dialect.isOff?.(value) === true;
  const offBecause = isOff ? "it is switched off" : site.offBecause;
  const shape = dialect.shapeOf(value);
  const faults = shape ? findFaults(entry, shape, dialect) : [];
  // With a `type` that is refused, there is no telling which keys the server should have.
  const wrongType = faults.find(
    (fault) =>
      fault.type === "invalid" && fault.value === valueAt(value, "type") && !dialect.lesserLossOf?.(fault, entry),
  );
  const hasWrongCommand = faults.some((fault) => fault.type === "invalid" && fault.value === valueAt(value, "command"));
  const lacksCommand = faults.some((fault) => fault.type === "missing" && fault.key === "command");
  const starts = shape && value.type === "mapping" && !isOff && !wrongType && !hasWrongCommand;
  const launch = starts ? launchOf(value, shape, dialect, site) : undefined;
  yield serverAt(entry, { owner, offBecause, loss, launch });
  if (!shape) return;

  const remedy: KeySet["remedy"] = (fault) => remedyFor(file, fault, value, dialect);
  const toKeySet = (some: ShapeFault[], cost: Loss | undefined): KeySet =>
    keysUnder(entry, shape, { faults: some, loss: cost, topic: "server", remedy });
  const usual: ShapeFault[] = [];
  for (const fault of wrongType ? [wrongType] : faults) {
    if (isStray(fault) && !isRefusal(fault)) {
      const deadKeys = readForeignKey(file, fault, dialect, offBecause !== undefined);
      if (deadKeys && starts && !lacksCommand) yield* deadKeys;
      else if (!deadKeys && mayBeMisspelt(fault)) usual.push(fault);
      continue;
    }
    const lesser = dialect.lesserLossOf?.(fault, entry);
    if (lesser) yield toKeySet([fault], lesser);
    else usual.push(fault);
  }
  yield toKeySet(usual, loss);
}
