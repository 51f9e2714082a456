// Cursor's hooks. One fault in the file's shape loses them all.
import { jsonFormat } from "../../../parsers/json/index.js";
import {
  anything,
  boolean,
  isRefusal,
  openObject,
  positiveInteger,
  positiveNumber,
  recordOf,
  string,
  stringWhere,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { isNull, stringOf, valueAt } from "../../document/values.js";
import { eventsWith, inventedKeys, type HookDialect } from "../../model/hook-dialect.js";
import {
  groupWith,
  inRepository,
  LOSES_HOOKS,
  lossOf,
  orNull,
  readHooks,
  typeOfHandler,
  type Hook,
} from "../../model/hooks.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import { identifyAmong, MATCH_ALL, NAMES_WITH_BARS, type Matching } from "../../model/matchers/dialect.js";
import { isValidPattern } from "../../model/matchers/patterns.js";
import { NESTED_REFUSALS } from "../../model/shell/code.js";
import { defineVisitor } from "../../model/visitor.js";
import { exists, realPathOf } from "../../project/disk.js";
import { HOOKS } from "./files.js";
import { isToolEvent, missedSubject, serverNamedBy } from "./subjects.js";

const TOOLS = splitWords("Shell Read Write Grep List Delete Task WebFetch WebSearch");
/** Users report that no hook sees these. */
const UNSEEN_TOOLS = ["StrReplace", "Glob"];
const OWN_TOOLS = { shell: "Shell", edit: "Write", write: "Write", read: "Read", search: "Grep" };

const MATCHING: Matching = {
  everything: MATCH_ALL,
  names: NAMES_WITH_BARS,
  tools: TOOLS,
  // Even a plain word is a pattern, which is found inside a name.
  identify: (name) =>
    name !== "" && [...TOOLS, ...UNSEEN_TOOLS, "MCP"].some((tool) => tool.includes(name))
      ? { status: "known" }
      : identifyAmong(name, TOOLS, OWN_TOOLS),
  serverTool: ["MCP:"],
};

const OPTIONS = {
  matcher: stringWhere("a regular expression", (text) => text === "*" || isValidPattern(text)),
  timeout: positiveNumber,
  failClosed: boolean,
  loop_limit: orNull(positiveNumber),
  type: anything,
};
const COMMAND = openObject({ ...OPTIONS, command: string }, "command");
const handlers = ["command", "prompt"];

const ANSWERS = { ignored: [], advised: '{"permission": "deny"}', unless: /\bpermission\b(?!\W{1,9}allow)/u };
const BLOCKING = { exitCodes: [2], answers: ANSWERS, isStrict: true };
/** Claude Code's refusals count only on `preToolUse`. */
const BEFORE_SHELL: HookDialect["blocking"] = {
  ...BLOCKING,
  answers: { ...ANSWERS, ignored: ["decision: block", ...NESTED_REFUSALS.filter((one) => one.includes("deny"))] },
};

const DIALECT: HookDialect = {
  events: new Map([
    ...eventsWith("preToolUse postToolUse postToolUseFailure", { handlers, matches: "tool" }),
    ...eventsWith("sessionStart sessionEnd", { handlers, matches: "nothing" }),
    ...eventsWith("beforeShellExecution", { handlers, matches: "unchecked", dialect: { blocking: BEFORE_SHELL } }),
    ...eventsWith(
      `subagentStart subagentStop afterShellExecution beforeMCPExecution afterMCPExecution
      beforeReadFile afterFileEdit beforeSubmitPrompt preCompact stop afterAgentResponse afterAgentThought
      beforeTabFileRead afterTabFileEdit workspaceOpen`,
      { handlers, matches: "unchecked" },
    ),
  ]),
  guards: ["preToolUse", "beforeShellExecution", "beforeMCPExecution", "beforeReadFile"],
  group: { expected: "a hook with its own `command`", accepts: () => false },
  handlers: new Map([
    ["command", COMMAND],
    ["prompt", openObject({ ...OPTIONS, prompt: string, model: anything }, "prompt")],
  ]),
  flatCommand: () => COMMAND,
  inventedKeys: inventedKeys("enabled", "disabled", "args", "env", "cwd", "if"),
  timeoutUnit: "seconds",
  matching: MATCHING,
  shell: {
    keys: ["command"],
    projectVariables: ["CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"],
    emptyFolders: ["workspaceFolder", "CURSOR_PLUGIN_ROOT"],
  },
  blocking: BLOCKING,
};

const TOP = openObject(
  { version: positiveInteger, hooks: recordOf({ expected: "a list", accepts: (value) => !isNull(value) }) },
  "version",
  "hooks",
);
const SHAPE = { advice: 'The shape is `{ "version": 1, "hooks": { event: [{ "command": … }] } }`.' };

export const HOOKS_KIND: FileKind = {
  format: jsonFormat({ allowsComments: true }),
  counts: { noun: "hooks file", example: HOOKS },
  *read(file: JsonFile) {
    const { root } = file.json;
    yield { type: "Syntax", loss: LOSES_HOOKS };
    if (!root) return;
    yield topKeys(file, root, TOP, { topic: "hook", loss: LOSES_HOOKS, remedy: () => SHAPE });
    const site = { ...inRepository(file.root), dialect: DIALECT, refusal: () => LOSES_HOOKS, ifUnknown: LOSES_HOOKS };
    for (const node of readHooks(valueAt(root, "hooks"), site)) {
      yield node.type === "KeySet" ? { ...node, remedy: ({ name }) => (name.includes(".") ? undefined : SHAPE) } : node;
    }
  },
};

/** Claude Code's names for the events that Cursor has too. */
const CLAUDE_EVENTS = new Map(
  eventsWith("PreToolUse PostToolUse UserPromptSubmit Stop SubagentStop SessionStart SessionEnd PreCompact", {
    handlers,
    matches: "unchecked",
  }),
);
const AS_GUEST: HookDialect = {
  ...DIALECT,
  events: CLAUDE_EVENTS,
  guards: ["PreToolUse"],
  group: groupWith(anything),
  handlers: new Map(handlers.map((type) => [type, openObject({ [type]: string }, type)])),
  flatCommand: undefined,
  inventedKeys: inventedKeys("if"),
  blocking: { exitCodes: [2] },
};
const UNTRANSLATED = ["^Bash$", "MultiEdit", "Glob", "mcp__.*"];

function isUntranslated({ group }: Hook): boolean {
  const parts = stringOf(valueAt(group, "matcher"))?.split("|");
  return parts?.every((part) => UNTRANSLATED.includes(part)) ?? false;
}

export const CLAUDE_HOOKS_KIND: FileKind = {
  format: jsonFormat(),
  usesOwnersFormat: true,
  *read({ json, root }: JsonFile) {
    for (const node of readHooks(valueAt(json.root, "hooks"), { ...inRepository(root), dialect: AS_GUEST })) {
      // Of other events, types and keys, it is not known that Cursor ignores them.
      if (node.type === "KeySet") yield { ...node, faults: node.faults.filter(isRefusal) };
      else if (node.type === "DeadKey") yield node;
      else if (
        node.type === "Hook" &&
        CLAUDE_EVENTS.has(node.event) &&
        handlers.includes(typeOfHandler(node.handler, AS_GUEST))
      ) {
        yield isUntranslated(node) ? { ...node, offBecause: "its matcher fits none of Cursor's tools" } : node;
      }
    }
  },
};

export const cursorHooks = defineVisitor({
  only: ["cursor/hooks"],
  messages: {
    notLoaded: {
      linkedHooks: "Cursor refuses a hooks file that is a link or lies in a linked `.cursor`. Put a copy here.",
    },
    inert: {
      wrongSubject: "`{{event}}` tries a matcher on {{subject}}, so this hook never fires. Test it in the command.",
      serverAsMatcher:
        "A matcher sees `MCP:<tool>` and not the server, so this fires only for a tool with `{{server}}` in its own name. Name the tools.",
      unseenTool:
        "Cursor's users report that no hook sees this tool, so this one may never fire. Match `Write` for edits, and `Grep` for searches.",
      slashesInString:
        "Cursor's SDK takes `//` for a comment even inside a string, and then loads none of these hooks. Write `\\/\\/`.",
      commentInString: "Cursor's SDK cuts `/* … */` out even of a string. Write `\\/` for this slash.",
    },
  },
  visit: {
    *File(_, { text, path, root, ...file }: JsonFile) {
      if (exists(path) && realPathOf(path) !== `${realPathOf(root)}/${HOOKS}`) {
        yield { id: "linkedHooks", range: [0, 0] };
      }
      const lastClosing = text.lastIndexOf("*/");
      const comments = new Set(file.json.comments.map(({ range }) => range[0]));
      for (const { 0: token, index } of file.json.root
        ? text.matchAll(/"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\//gu)
        : []) {
        const found = comments.has(index) ? null : (/\/\//u.exec(token) ?? /\/\*/u.exec(token));
        if (!found) continue;
        const range = [index + found.index, index + found.index + 2] as const;
        if (found[0] === "//") yield { id: "slashesInString", range };
        else if (range[1] <= lastClosing) yield { id: "commentInString", range };
      }
    },
    *Hook(hook, { root }) {
      const { event, handler, site } = hook;
      const value = site && valueAt(handler, "matcher");
      if (!value) return;
      const [matcher, range] = [stringOf(value) ?? "", value.range];
      const subject = missedSubject(event, matcher, root);
      const server = serverNamedBy(event, matcher, root);
      if (subject) yield { id: "wrongSubject", range, ...lossOf(hook, handler.range), data: { event, subject } };
      else if (server) yield { id: "serverAsMatcher", range, data: { server } };
      else if (isToolEvent(event) && matcher.split("|").every((name) => UNSEEN_TOOLS.includes(name))) {
        yield { id: "unseenTool", range };
      }
    },
  },
});
