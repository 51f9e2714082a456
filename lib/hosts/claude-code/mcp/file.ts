// A project's `.mcp.json`, and a plugin's files of servers.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { restOfLine } from "../../../document/edits.js";
import { fold } from "../../../document/near-miss.js";
import { misspellingOf } from "../../../document/shape.js";
import { entriesOf, entryAt, valueRange } from "../../../document/values.js";
import { exists } from "../../../project/disk.js";
import { defineCheck } from "../../shared/check.js";
import type { JsonSource } from "../../shared/host.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import type { ServersPlace } from "../files.js";
import { RESERVED_NAMES } from "./schema.js";
import { checkServer, SERVER_FAULTS } from "./server.js";

const WRAPPER = "mcpServers";
const NOTE = /^[_$#/]|comment/iu;
const PLUGIN_PARTS = ["commands", "agents", "skills", "hooks/hooks.json"];

/** A plugin needs no manifest, and is then known only by its layout. */
function looksLikePlugin(root: string): boolean {
  return !exists(`${root}/.claude`) && PLUGIN_PARTS.some((part) => exists(`${root}/${part}`));
}

function findOtherWrapper(top: Value): Entry | undefined {
  if (top.type !== "mapping" || top.entries.has(WRAPPER)) return undefined;
  const entry = entriesOf(top).find(({ key }) => ["servers", "mcp"].includes(fold(key))) ?? misspellingOf(top, WRAPPER);
  // In a plugin, a server may itself be called `mcp`.
  return entry && !entryAt(entry.value, "command") && !entryAt(entry.value, "url") ? entry : undefined;
}

export const checkServersFile = defineCheck(
  ["noServers", "otherWrapper", "reservedServerName", ...SERVER_FAULTS],
  function* ({ text, root, plugin, json: { root: top } }: ServersPlace & JsonSource) {
    if (text.trim() === "") {
      yield { type: "noServers", range: [0, 0] };
      return;
    }
    if (!top) return;
    const isInPlugin = plugin !== undefined || looksLikePlugin(root);
    const wrapper = entryAt(top, WRAPPER);
    const other = findOtherWrapper(top);
    const servers = wrapper?.value ?? (isInPlugin ? top : undefined);
    if (other && top.type === "mapping") {
      const suggest = other.value.type === "mapping" ? suggestRenaming(text, top, other, WRAPPER) : [];
      yield { type: "otherWrapper", range: other.keyRange, data: { key: other.key }, suggest };
      return;
    }
    if (servers?.type !== "mapping") {
      yield { type: "noServers", range: wrapper ? valueRange(wrapper) : restOfLine(text, top.range[0]) };
      return;
    }
    for (const entry of servers.entries.values()) {
      const { key: name, keyRange: range, value } = entry;
      if (value.type !== "mapping" && NOTE.test(name)) continue;
      if (!isInPlugin && RESERVED_NAMES.includes(name)) yield { type: "reservedServerName", range, data: { name } };
      yield* checkServer({ text, root, isInPlugin, outcome: "Claude Code drops this server" }, entry);
    }
  },
);
