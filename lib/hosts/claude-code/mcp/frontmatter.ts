// Reads the MCP servers that an agent has for itself.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, itemsOf, stringOf } from "../../../document/values.js";
import { readServer } from "../../../model/mcp/read.js";
import type { Node } from "../../../model/nodes.js";
import { serverAt } from "../../../model/servers.js";
import type { DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { AGENTS_SERVERS } from "./server.js";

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
