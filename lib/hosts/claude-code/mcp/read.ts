// Reads the MCP servers in a project's or a plugin's file, and those that an agent has for itself.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { entriesOf, itemsOf, mappingOf, stringOf, stringsOf, valueAt } from "../../../document/values.js";
import type { JsonFile } from "../../../model/host.js";
import { findOtherWrapper, readServer } from "../../../model/mcp/read.js";
import type { Node } from "../../../model/nodes.js";
import { isNote, serverAt, type Launch } from "../../../model/servers.js";
import { exists } from "../../../project/disk.js";
import type { DefinitionFile, ServersPlace } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { settingsFor } from "../settings.js";
import { AGENTS_SERVERS, SERVERS } from "./server.js";

export type ServersFile = ServersPlace & JsonFile;

export const SERVERS_KEY = "mcpServers";

const PLUGIN_PARTS = ["commands", "agents", "skills", "hooks/hooks.json"];

export function pluginUseOf({ path, root, plugin }: ServersFile): Launch["plugin"] {
  const isProject = exists(`${root}/.claude`);
  if (plugin) return isProject && path === `${root}/.mcp.json` ? "alsoInProject" : "only";
  // A plugin needs no manifest, and is then known only by its layout.
  return !isProject && PLUGIN_PARTS.some((part) => exists(`${root}/${part}`)) ? "only" : undefined;
}

/** Absent where Claude Code finds no table of servers. A plugin's file may leave the wrapper out. */
export function serverEntriesOf(file: ServersFile): Entry[] | undefined {
  const top = mappingOf(file.json.root);
  if (!top || findOtherWrapper(top, SERVERS_KEY)) return undefined;
  const servers = valueAt(top, SERVERS_KEY) ?? (pluginUseOf(file) && top);
  return servers?.type === "mapping" ? entriesOf(servers).filter((entry) => !isNote(entry)) : undefined;
}

export function* readServersFile(file: ServersFile): Generator<Node> {
  yield { type: "Syntax", loss: { effect: "notLoaded", does: "loads none of these servers" } };
  const other = findOtherWrapper(file.json.root, SERVERS_KEY);
  if (other) yield other;
  const plugin = pluginUseOf(file);
  const disabled = stringsOf(valueAt(settingsFor(file), "disabledMcpjsonServers"));
  for (const entry of serverEntriesOf(file) ?? []) {
    const offBecause = disabled.includes(entry.key) ? "`disabledMcpjsonServers` names it" : undefined;
    yield* readServer(file, entry, SERVERS, { root: file.root, plugin, offBecause });
  }
}

export function serverItemsOf(file: DefinitionFile): readonly Value[] {
  return file.kind === "agent" ? itemsOf(soundEntry(file, "mcpServers")?.value) : [];
}

/** Whether an item is one server's name with its settings under it. */
export function isOneServer(item: Value): boolean {
  const [server, ...others] = entriesOf(item);
  return server?.value.type === "mapping" && others.length === 0;
}

export function serverNodesIn(file: DefinitionFile, owner: string): Node[] {
  return serverItemsOf(file).flatMap((item): Node[] => {
    const name = stringOf(item);
    if (name !== undefined) return [{ type: "Server", name, value: item, extent: item.range, owner }];
    // A plugin's agent has no servers at all, and an alias is checked where its anchor is.
    const isChecked = !file.plugin && !item.isAlias && isOneServer(item);
    return entriesOf(item).flatMap((entry) =>
      isChecked && !entry.value.isAlias
        ? [...readServer(file, entry, AGENTS_SERVERS, { root: file.root, owner })]
        : serverAt(entry, { owner }),
    );
  });
}
