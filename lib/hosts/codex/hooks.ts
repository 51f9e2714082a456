// The hooks of Codex 0.177.4. Each user must approve a changed hook again, so no fault of one has a fix.
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Value } from "../../../parsers/tree.js";
import {
  all,
  anything,
  boolean,
  integerFrom,
  isStray,
  objectOf,
  oneOf,
  openObject,
  string,
  type ShapeFault,
} from "../../document/shape.js";
import { entriesOf, scalarOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START, type Loss } from "../../model/fault.js";
import {
  COMMENT_KEY,
  eventsWith,
  folderVariables,
  inventedKeys,
  NO_TOOL_ARGS,
  type HookDialect,
} from "../../model/hook-dialect.js";
import {
  findStrayEvents,
  groupWith,
  inRepository,
  LOSES_HOOKS,
  orNull,
  readHooksKey,
  type HookSite,
} from "../../model/hooks.js";
import type { FileKind, JsonFile, TomlFile } from "../../model/host.js";
import { topKeys, type Remedy } from "../../model/keys/key-set.js";
import { identifyAmong, MATCH_ALL, NAMES_WITH_BARS, type Matching } from "../../model/matchers/dialect.js";
import type { Node } from "../../model/nodes.js";
import { REPOSITORY_TOP } from "../../model/shell/command.js";
import { configOf, HOOKS } from "./files.js";

const TOOLS = ["Bash", "apply_patch", "Edit", "Write"];
const READS_PATCH = /["'.]command\b|(?<!dis)patch/iu;

const COMMON_FIELDS = {
  type: anything,
  timeout: orNull({ ...integerFrom(0), expected: "a whole number of seconds" }),
  statusMessage: orNull(string),
  onFailure: orNull(oneOf(["continue", "block"])),
};
const COMMAND_FIELDS = {
  command: string,
  async: boolean,
  additionalContextLimit: anything,
  ...all("commandWindows command_windows", orNull(string)),
};

/** It takes the types `prompt` and `agent` too, and skips them. */
const handlers = ["command", "mcp_tool"];

const MATCHING: Matching = {
  everything: MATCH_ALL,
  names: NAMES_WITH_BARS,
  isRust: true,
  tools: TOOLS,
  identify(name) {
    if (name.startsWith("mcp__")) return { status: "mcp" };
    // It reads and searches through the shell.
    const own = { shell: "Bash", edit: "apply_patch", write: "apply_patch" };
    return TOOLS.includes(name) ? { status: "known" } : identifyAmong(name, TOOLS, own);
  },
  serverTool: ["mcp__", "__"],
  aliases: ["apply_patch", "Edit", "Write"],
};

const DIALECT: HookDialect = {
  events: new Map([
    ...eventsWith("PreToolUse PostToolUse PermissionRequest", { handlers, matches: "tool" }),
    ...eventsWith("UserPromptSubmit Stop", { handlers, matches: "nothing" }),
    ...eventsWith("SessionStart", { handlers, matches: "other" }),
    ...eventsWith("SessionEnd", { handlers, matches: "unchecked", longestTimeout: 3 }),
    ...eventsWith("SubagentStart SubagentStop PreCompact PostCompact PreModelRequest PostModelRequest Interrupt", {
      handlers,
      matches: "unchecked",
    }),
  ]),
  guards: ["PreToolUse", "PermissionRequest"],
  // `state` is where Codex keeps which hooks are approved.
  otherKeys: new RegExp(`^state$|${COMMENT_KEY.source}`, "u"),
  refusesNull: true,
  group: groupWith(orNull(string)),
  handlers: new Map([
    ["command", openObject({ ...COMMON_FIELDS, ...COMMAND_FIELDS }, "command")],
    ["mcp_tool", openObject({ ...COMMON_FIELDS, ...all("server tool input", anything) })],
    ["prompt", openObject({ type: anything })],
    ["agent", openObject({ type: anything })],
  ]),
  inventedKeys: inventedKeys("if", "args", "enabled", "disabled", "env", "cwd", "timeoutSec"),
  timeoutUnit: "seconds",
  matching: MATCHING,
  shell: {
    keys: ["command"],
    ...folderVariables([REPOSITORY_TOP], "CLAUDE_PLUGIN_ROOT"),
    driftsWhen: "when the session starts in a subfolder",
    emptyInputs: "measured",
  },
  blocking: {
    exitCodes: [2],
    reason: "stderr",
    answers: {
      ignored: [
        "hookSpecificOutput.permissionDecision: ask",
        "hookSpecificOutput.permissionDecision: deny, without a reason",
        "permissionDecision: ask",
        "permissionDecision: deny",
        "decision: deny",
      ],
      advised: '{"decision": "block", "reason": "…"}',
    },
  },
  absentFields: [
    NO_TOOL_ARGS,
    { field: "file_path", unless: READS_PATCH, advice: "The patch, with its paths, is in `tool_input.command`." },
  ],
};

const TOP = objectOf({ description: orNull(string), hooks: anything });

function isSwitchedOff(config: Value | undefined): boolean {
  return scalarOf(valueAt(config, "features", "hooks") ?? valueAt(config, "features", "codex_hooks")) === false;
}

/** `loss` follows from a malformed hook. A handler outside a group is only passed over. */
function siteOf(root: string, config: Value | undefined, loss: Loss): HookSite {
  return {
    ...inRepository(root),
    dialect: DIALECT,
    refusal: (_, fault) => (fault.type === "missing" && fault.key === "hooks" ? undefined : loss),
    ifRepeated: loss,
    servers: entriesOf(valueAt(config, "mcp_servers")).map(({ key }) => key),
    switchedOffBy: isSwitchedOff(config) ? "`hooks = false` under `[features]`" : undefined,
  };
}

export function readConfigHooks({ root, toml }: TomlFile): Node[] {
  const site = siteOf(root, toml.root, DOES_NOT_START);
  return [...findStrayEvents(toml.root, DIALECT), ...readHooksKey(toml.root, site, DOES_NOT_START)];
}

function adviseOnTop(fault: ShapeFault): Remedy | undefined {
  const isEvent = isStray(fault) && DIALECT.events.has(fault.entry.key);
  return isEvent ? { advice: 'Put the events inside `{ "hooks": { … } }`.', suggest: [] } : undefined;
}

export const HOOKS_KIND: FileKind = {
  format: jsonFormat({}),
  counts: { noun: "hooks file", example: HOOKS },
  *read(file: JsonFile) {
    const { root } = file.json;
    // An event that is written twice costs more than the earlier one.
    yield { type: "Syntax", loss: LOSES_HOOKS, isOwn: ({ key }) => !DIALECT.events.has(key) };
    if (!root) return;
    yield topKeys(file, root, TOP, { topic: "hook", loss: LOSES_HOOKS, remedy: adviseOnTop });
    yield* readHooksKey(root, siteOf(file.root, configOf(file.root), LOSES_HOOKS), LOSES_HOOKS);
  },
};
