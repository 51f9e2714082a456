// A server's lists of tools take its own names for them, letter for letter.
import { itemsOf, stringOf } from "../../lib/document/values.js";
import { SELF_PREFIXED, type ToolFilters } from "../../lib/model/mcp/dialect.js";
import type { Server } from "../../lib/model/servers.js";
import { suggestReplacing } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";

const MESSAGES = {
  cannotStart: {
    noServerTools: "{{reader}} takes the names in `{{key}}` literally, so this server is left with no tool. {{advice}}",
  },
  limitLost: {
    unmatchedExclusion: "{{reader}} takes the names in `{{key}}` literally, so this takes no tool away. {{advice}}",
  },
  inert: {
    unmatchedInclusion: "{{reader}} takes the names in `{{key}}` literally, so this gives no tool. {{advice}}",
    prefixedTool:
      "`{{key}}` takes the server's own names, so this matches no tool unless the server itself adds `{{prefix}}`. Write `{{meant}}`.",
  },
};

/** The tool in a name such as `mcp__db__drop` or `mcp_db_drop`. */
function toolIn(name: string, server: string): string | undefined {
  const prefix = [`mcp__${server}__`, `mcp_${server}_`].find((start) => name.startsWith(start));
  return prefix && name.slice(prefix.length);
}

function* checkList(server: Server, key: string, filters: ToolFilters, text: string): Faults<typeof MESSAGES> {
  const items = itemsOf(server.launch?.read(key));
  const names = items.map((item) => stringOf(item) ?? "");
  const listed = new Set(names);
  const isOnly = key === filters.only;
  const isUnmatched = (name: string): boolean =>
    name === "*" ? !(isOnly && filters.takesStar) : name.includes("*") || toolIn(name, server.name) !== undefined;
  const leavesNone = isOnly && names.every(isUnmatched);
  const prefix = filters.joiner && !SELF_PREFIXED.includes(server.name) ? server.name + filters.joiner : undefined;
  for (const [index, { range }] of items.entries()) {
    const name = names[index] ?? "";
    if (isUnmatched(name)) {
      const meant = name.includes("*") ? undefined : toolIn(name, server.name);
      const forStar = isOnly && name === "*" ? "For every tool, leave the key out." : "Write each tool's name in full.";
      const advice = meant ? `Write \`${meant}\`.` : forStar;
      const fault = { range, data: { key, advice }, suggest: suggestReplacing(text, range, meant) };
      if (leavesNone) yield { id: "noServerTools", lost: server.extent, ...fault };
      else yield { id: isOnly ? "unmatchedInclusion" : "unmatchedExclusion", ...fault };
    } else if (prefix !== undefined && name.startsWith(prefix)) {
      const meant = name.slice(prefix.length);
      const suggest = suggestReplacing(text, range, meant);
      // Beside the right name, it leaves no tool in.
      const effect = isOnly || listed.has(meant) ? "inert" : "limitLost";
      yield { id: "prefixedTool", range, effect, data: { key, prefix, meant }, suggest };
    }
  }
}

export const serverTools = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Server(server, { text }) {
      const filters = server.launch?.dialect.filters;
      if (filters) for (const key of [filters.only, filters.except]) yield* checkList(server, key, filters, text);
    },
  },
});
