// Servers that Claude Code does not find, or drops over something that no shape can say.
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { restOfLine } from "../../../document/edits.js";
import { misspellingOf } from "../../../document/shape.js";
import { entriesOf, entryAt, stringOf, valueRange } from "../../../document/values.js";
import type { File, JsonFile } from "../../../model/host.js";
import { findOtherWrapper } from "../../../model/mcp/read.js";
import type { Server } from "../../../model/servers.js";
import { suggestEdit, suggestRenaming, suggestSetting, type Suggestion } from "../../../model/suggestions.js";
import { defineVisitor, type Faults } from "../../../model/visitor.js";
import type { DefinitionFile } from "../files.js";
import { isOneServer, pluginUseOf, serverEntriesOf, serverItemsOf, SERVERS_KEY, type ServersFile } from "./read.js";
import { findUnreadAddress, SERVER_TYPE } from "./server.js";

const MESSAGES = {
  notLoaded: {
    noServers:
      "{{reader}} finds no `mcpServers` object here, so no server loads. Put the servers in one, each under its name.",
    reservedServerName: "{{reader}} keeps the name `{{name}}` for itself, so it drops this server. Rename it.",
    malformedServerItem:
      "This item {{problem}}, so {{reader}} drops it. Give each server an item such as `- db:`, with its settings one level deeper.",
    urlWithoutType: "A server with a `url` needs a `type`, so {{outcome}}. Add `http`, `sse` or `ws` as its `type`.",
    otherUrlKey: "There is no key `{{key}}`, so {{outcome}}. Use `url`, with a `type`.",
  },
};

const RESERVED_NAMES = ["workspace", "computer-use", "claude-in-chrome"];

type Found = Faults<typeof MESSAGES>;

function* checkServersFile(file: ServersFile): Found {
  const { text } = file;
  const top = file.json.root;
  if (!top || findOtherWrapper(top, SERVERS_KEY)) return;
  const servers = serverEntriesOf(file);
  if (!servers) {
    const wrapper = entryAt(top, SERVERS_KEY);
    yield { id: "noServers", range: wrapper ? valueRange(wrapper) : restOfLine(text, top.range[0]) };
  } else if (!pluginUseOf(file)) {
    for (const { key: name, keyRange, range } of servers) {
      if (RESERVED_NAMES.includes(name)) {
        yield { id: "reservedServerName", range: keyRange, lost: range, data: { name } };
      }
    }
  }
}

function* checkItems(file: DefinitionFile): Found {
  for (const item of file.plugin ? [] : serverItemsOf(file)) {
    if (item.type !== "mapping" || item.isAlias || isOneServer(item)) continue;
    const entries = entriesOf(item);
    const areSeveral = entries.length > 1 && entries.every(({ value }) => value.type === "mapping");
    const problem = areSeveral
      ? "holds several servers"
      : "does not have its settings indented under the server's name";
    yield { id: "malformedServerItem", range: entries[0]?.keyRange ?? item.range, lost: item.range, data: { problem } };
  }
}

function typeFor(url: Entry): string {
  const address = stringOf(url.value) ?? "";
  if (/^wss?:/u.test(address)) return "ws";
  return /\/sse\/?$/u.test(address) ? "sse" : "http";
}

function suggestType(file: File, server: Mapping, url: Entry): Suggestion[] {
  const transport = entryAt(server, "transport") ?? misspellingOf(server, "type");
  if (transport && SERVER_TYPE.accepts(transport.value)) return suggestRenaming(file, server, transport, "type");
  return suggestSetting(file, server, "type", typeFor(url));
}

/** A `url` without a `type` is dropped too, so a missing one is added with it. */
function suggestUrl(file: File, server: Mapping, address: Entry): Suggestion[] {
  if (server.entries.has("type")) return suggestRenaming(file, server, address, "url");
  const text = `"type": "${typeFor(address)}", "url"`;
  return "json" in file ? suggestEdit(text, { range: address.keyRange, text }) : [];
}

function* checkAddress({ value, loss }: Server, file: File): Found {
  const address = findUnreadAddress(value);
  if (!loss || !address || value.type !== "mapping") return;
  const { key, keyRange: range } = address;
  if (key === "url") yield { id: "urlWithoutType", range, ...loss, suggest: suggestType(file, value, address) };
  else yield { id: "otherUrlKey", range, ...loss, data: { key }, suggest: suggestUrl(file, value, address) };
}

export const claudeServers = defineVisitor({
  only: ["claude-code/mcp", "claude-code/manifest", "claude-code/agent"],
  messages: MESSAGES,
  visit: {
    Server: checkAddress,
    *File(_, file: ServersFile | DefinitionFile | (JsonFile & { kind: "manifest" })) {
      if (file.kind === "mcp") yield* checkServersFile(file);
      else if (file.kind === "agent") yield* checkItems(file);
    },
  },
});
