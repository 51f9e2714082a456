// Reads `.claude-plugin/plugin.json` and `.claude-plugin/marketplace.json`.
import type { Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { checkEntry, checkShape, isRefusal, isStray, type Shape, type StrayKey } from "../../../document/shape.js";
import { entriesOf, entryAt, hasContent, oneOrMany, stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { readHooks } from "../../../model/hooks.js";
import type { JsonFile } from "../../../model/host.js";
import { keysUnder, type KeySet } from "../../../model/keys/key-set.js";
import { readServer } from "../../../model/mcp/read.js";
import { overridden, type Node, type Override } from "../../../model/nodes.js";
import { suggestRemoving } from "../../../model/suggestions.js";
import { holdsLimit } from "../config/keys.js";
import { manifestPath } from "../discovery/plugins.js";
import { readJson } from "../files.js";
import { pluginSite } from "../hooks/read.js";
import { SERVERS } from "../mcp/server.js";
import { ignoredHookPaths, isMarketplace, listingsIn, type Listing } from "./listings.js";
import { DETAILS, ENTRY, MARKETPLACE, PARTS, PLUGIN, SOURCES } from "./schema.js";

const LOSES_MARKETPLACE: Loss = { effect: "notLoaded", does: "can install none of its plugins" };

const UNREAD_SETTINGS = new Map([
  ["permissions", { result: "none of these rules applies", advice: "Ask users to add them to their own settings." }],
  ["hooks", { result: "none of these hooks fires", advice: "Move them to `hooks/hooks.json`." }],
]);

/** A manifest may hold keys for other tools, so a stray one is a slip only if it is like a part that is missing. */
function isMisspeltPart({ entry, parent, fields }: StrayKey): boolean {
  const meant = nearMiss(entry.key, fields.keys());
  return meant !== undefined && PARTS.has(meant) && !parent.entries.has(meant);
}

function readFields(value: Value, shape: Shape, loss: Loss, name = ""): KeySet {
  const opening = [value.range[0], value.range[0] + 1] as const;
  const faults = [...checkShape(value, shape, name, opening)].filter(
    (fault) => !isStray(fault) || isMisspeltPart(fault),
  );
  return { type: "KeySet", value, shape, faults, loss, topic: "plugin" };
}

function* readPlugin({ keys, loss }: Listing): Generator<Node> {
  yield readFields(keys, PLUGIN, loss);
  for (const [key, shape] of Object.entries(DETAILS)) {
    const entry = entryAt(keys, key);
    if (!entry) continue;
    const does = `loads the plugin without its \`${key}\`, and \`claude plugin validate\` fails`;
    const faults = [...checkEntry(entry, shape)].filter(isRefusal);
    yield keysUnder(entry, shape, { faults, loss: { effect: "inert", does, lost: entry.range }, topic: "plugin" });
  }
  for (const entry of entriesOf(valueAt(keys, "settings"))) {
    const unread = UNREAD_SETTINGS.get(entry.key);
    if (!unread || !hasContent(entry.value)) continue;
    const where = "in a plugin's settings";
    yield { type: "DeadKey", entry, where, ...unread, isLimit: holdsLimit(entry), topic: "plugin" };
  }
}

function* readVersion(file: JsonFile, { keys, root }: Listing): Generator<Override> {
  const entry = entryAt(keys, "version");
  const listed = stringOf(entry?.value);
  const actual = root === undefined ? undefined : stringOf(valueAt(readJson(manifestPath(root)).content, "version"));
  if (!entry || listed === undefined || !actual || listed === actual) return;
  const override = overridden(entry, "The plugin's own `plugin.json`", `Claude Code installs it as ${actual}`);
  yield { ...override, range: entry.value.range, suggest: suggestRemoving(file, keys, "version") };
}

function* readEntry(file: JsonFile, listing: Listing): Generator<Node> {
  const { keys, loss } = listing;
  yield readFields(keys, ENTRY, loss);
  const source = valueAt(keys, "source");
  const remote = SOURCES.get(stringOf(valueAt(source, "source")) ?? "");
  if (source && remote) yield readFields(source, remote, loss, "source");
  yield* readVersion(file, listing);

  const entry = entryAt(keys, "hooks");
  // The default file is read whether or not it is named.
  if (entry && ignoredHookPaths(listing).some((path) => path !== "./hooks/hooks.json")) {
    const advice = "Write the hooks here, or name the file in the plugin's `plugin.json`.";
    const [where, result] = ["as a path in a marketplace", "it does not read this file"];
    yield { type: "DeadKey", entry, where, result, advice, topic: "plugin" };
  }
}

/** The other items under these keys are paths. */
function* readInlineParts(file: JsonFile, { keys, root, loss }: Listing): Generator<Node> {
  for (const events of oneOrMany(valueAt(keys, "hooks"))) yield* readHooks(events, pluginSite(root, loss));
  for (const server of oneOrMany(valueAt(keys, "mcpServers")).flatMap(entriesOf)) {
    yield* readServer(file, server, SERVERS, { root, plugin: "only", loss });
  }
}

export function* readManifest(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: { effect: "notLoaded", does: "loads no plugin from this manifest" } };
  if (root && isMarketplace(file)) yield readFields(root, MARKETPLACE, LOSES_MARKETPLACE);
  for (const listing of listingsIn(file)) {
    yield* isMarketplace(file) ? readEntry(file, listing) : readPlugin(listing);
    yield* readInlineParts(file, listing);
  }
}
