// `agents` limits which agents this one may call, in VS Code alone and only as a list.
import { describe, isBlank, stringsOf, valueAt } from "../../document/values.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import type { CopilotFile } from "./files.js";
import { isFound, isReadBy, VSCODE } from "./readers.js";
import { canDelegate } from "./tools.js";

const MESSAGES = {
  limitLost: {
    agentsNotAList: "`agents` is {{actual}}, so {{reader}} lets this agent call any other. Write a list of names.",
    agentsNotRead:
      "`agents` is only for VS Code, so {{reader}} lets this agent call any other. To prevent that, list `tools` without `agent`.",
  },
  inert: {
    noAgentTool:
      "`tools` does not list `agent`, so {{reader}} lets this agent call none of its `agents`. Add that tool, or remove this key.",
  },
};

/** Whether `agents` is meant to keep an agent from calling some that it could. */
export function limitsDelegation(file: CopilotFile): boolean {
  const agents = valueAt(file.frontmatter.root, "agents");
  return agents !== undefined && !isBlank(agents) && !stringsOf(agents).includes("*") && canDelegate(file);
}

export const copilotDelegation = defineOddity(["copilot/agent"], MESSAGES, function* (file: CopilotFile): Faults<
  typeof MESSAGES
> {
  const entry = file.frontmatter.root.entries.get("agents");
  if (!entry || !isFound(file)) return;
  const { key, keyRange, value } = entry;
  if (!canDelegate(file) && stringsOf(value).length > 0) yield { id: "noAgentTool", range: keyRange, subject: key };
  if (!limitsDelegation(file)) return;
  if (!isReadBy(file, VSCODE)) yield { id: "agentsNotRead", range: keyRange };
  else if (value.type !== "list") yield { id: "agentsNotAList", range: value.range, data: { actual: describe(value) } };
});
