// The hooks of Gemini CLI 0.72.0.
import type { Entry } from "../../../parsers/tree.js";
import { all, anything, listOf, openObject, string, type Shape, type ShapeFault } from "../../document/shape.js";
import { entriesOf, hasContent, scalarOf, stringsOf, valueAt } from "../../document/values.js";
import { findDeadKeys, type DeadKeyTable } from "../../model/dead-keys.js";
import type { Loss } from "../../model/fault.js";
import {
  eventsWith,
  folderVariables,
  inventedKeys,
  NO_TOOL_ARGS,
  type EventFacts,
  type HookDialect,
} from "../../model/hook-dialect.js";
import { findStrayEvents, lossOf, orNull, readHooksKey } from "../../model/hooks.js";
import type { JsonFile } from "../../model/host.js";
import { identifyAmong, MATCH_ALL, NAMES_WITH_BARS, type Matching } from "../../model/matchers/dialect.js";
import type { Node } from "../../model/nodes.js";
import { NESTED_REFUSALS } from "../../model/shell/code.js";
import { TOOLS } from "./tools.js";

const OWN_TOOLS = {
  shell: "run_shell_command",
  edit: "replace",
  write: "write_file",
  read: "read_file",
  search: "grep_search",
  list: "glob",
};

const MATCHING: Matching = {
  everything: MATCH_ALL,
  names: NAMES_WITH_BARS,
  tools: TOOLS,
  identify(name) {
    if (name.startsWith("mcp_")) return { status: "mcp" };
    // Even a plain word is a pattern, which is found inside a name.
    const isFound = name !== "" && TOOLS.some((tool) => tool.includes(name));
    return isFound ? { status: "known" } : identifyAmong(name, TOOLS, OWN_TOOLS);
  },
  serverTool: ["mcp_", "_"],
};

const handlers = ["command"];
const ON_TOOL: EventFacts = { handlers, matches: "tool", dialect: { group: groupOf(orNull(string)) } };
const ON_SESSION: EventFacts = { handlers, matches: "word", dialect: { matching: { ...MATCHING, everything: ["*"] } } };

function groupOf(matcher: Shape): Shape {
  return openObject({ matcher, sequential: anything, hooks: listOf(anything) }, "hooks");
}

const DIALECT: HookDialect = {
  events: new Map([
    ...eventsWith("BeforeTool AfterTool", ON_TOOL),
    ...eventsWith("BeforeAgent AfterAgent", { handlers, matches: "nothing" }),
    ...eventsWith("SessionStart", { ...ON_SESSION, sources: ["startup", "resume", "clear"] }),
    ...eventsWith("SessionEnd", { ...ON_SESSION, sources: ["exit", "clear", "logout", "prompt_input_exit", "other"] }),
    ...eventsWith("BeforeModel AfterModel BeforeToolSelection PreCompress Notification", {
      handlers,
      matches: "unchecked",
    }),
  ]),
  guards: ["BeforeTool"],
  otherKeys: /^(?:enabled|disabled|notifications)$/u,
  group: groupOf(anything),
  handlers: new Map([
    ["command", openObject({ command: string, ...all("type name description env timeout", anything) }, "command")],
  ]),
  inventedKeys: inventedKeys("if", "args", "cwd", "enabled", "disabled", "async"),
  timeoutUnit: "milliseconds",
  matching: MATCHING,
  shell: {
    keys: ["command"],
    ...folderVariables(["GEMINI_PROJECT_DIR", "GEMINI_CWD", "CLAUDE_PROJECT_DIR"]),
    emptyInputs: "documented",
    fillsVariables: true,
  },
  absentFields: [NO_TOOL_ARGS],
  blocking: {
    exitCodes: [2, 126, 127],
    reason: "anywhere",
    answers: {
      ignored: [...NESTED_REFUSALS, "permissionDecision: ask", "permissionDecision: deny"],
      advised: '{"decision": "deny", "reason": "…"}',
    },
  },
};

function refusal(event: Entry, fault: ShapeFault): Loss | undefined {
  if (fault.type !== "invalid" || !fault.name.endsWith(".matcher")) return undefined;
  const isGuard = DIALECT.guards.includes(event.key);
  return { ...lossOf({ isGuard }, event.range), does: "runs no hook of this event" };
}

const STRAY_SWITCHES: DeadKeyTable = {
  "hooks.enabled hooks.disabled hooks.notifications": {
    where: "under `hooks`",
    advice: "Move it to `hooksConfig`.",
    topic: "hook",
  },
  disableAllHooks: { advice: "Set `hooksConfig.enabled` to `false`.", matters: hasContent, topic: "hook" },
};

export function* readSettingsHooks({ json: { root }, root: project }: JsonFile): Generator<Node> {
  if (!root) return;
  const isOff = scalarOf(valueAt(root, "hooksConfig", "enabled")) === false;
  const disabled = new Set(stringsOf(valueAt(root, "hooksConfig", "disabled")));
  const switchedOffBy = isOff ? "`hooksConfig.enabled: false`" : undefined;
  yield* findDeadKeys(root, STRAY_SWITCHES);
  yield* findStrayEvents(root, DIALECT);
  const servers = entriesOf(valueAt(root, "mcpServers")).map(({ key }) => key);
  for (const node of readHooksKey(root, { project, dialect: DIALECT, refusal, switchedOffBy, servers })) {
    const isNamed = node.type === "Hook" && stringsOf(valueAt(node.handler, "name")).some((name) => disabled.has(name));
    yield isNamed ? { ...node, offBecause: "`hooksConfig.disabled` names it" } : node;
  }
}
