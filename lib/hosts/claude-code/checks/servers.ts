// The MCP servers that an agent defines for itself.
import type { Mapping } from "../../../../parsers/tree.js";
import { entriesOf, itemsOf } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { ifHarmless } from "../harmless.js";
import { checkServer, SERVER_FAULTS } from "../mcp/server.js";
import { VARIABLE_FAULTS } from "../mcp/variables.js";

/** Which placeholders are expanded in frontmatter is not known. */
const UNCERTAIN: readonly string[] = VARIABLE_FAULTS;

function describeMalformed(item: Mapping): string | undefined {
  const entries = entriesOf(item);
  const servers = entries.filter(({ value }) => value.type === "mapping");
  if (servers.length === entries.length && servers.length > 1) return "holds several servers";
  if (servers.length === 1 && entries.length === 1) return undefined;
  return "does not have its settings indented under the server's name";
}

export const checkAgentServers = defineCheck(["malformedServerItem", ...SERVER_FAULTS], function* (file: Definition) {
  const { kind, plugin, text, root } = file;
  if (kind !== "agent" || plugin) return;
  const context = { text, root, isInPlugin: false, outcome: "Claude Code drops this server" };
  for (const item of itemsOf(soundEntry(file, "mcpServers")?.value)) {
    if (item.type !== "mapping" || item.isAlias) continue;
    const [server] = entriesOf(item);
    const problem = describeMalformed(item);
    if (problem !== undefined) {
      yield { type: "malformedServerItem", range: server?.keyRange ?? item.range, data: { problem } };
    } else if (server && !server.value.isAlias) {
      for (const fault of checkServer(context, server)) {
        if (UNCERTAIN.includes(fault.type)) continue;
        // What is a sound edit in JSON may not be one in YAML.
        yield { ...fault, suggest: fault.suggest?.map((one) => ({ ...one, fix: ifHarmless(file, one.fix) })) };
      }
    }
  }
});
