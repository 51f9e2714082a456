// Cursor's hooks. One fault in the file's shape loses them all.
import { jsonFormat } from "../../../parsers/json/index.js";
import {
  anything,
  boolean,
  openObject,
  positiveInteger,
  positiveNumber,
  recordOf,
  string,
  stringWhere,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entryAt, isNull, stringOf, valueAt } from "../../document/values.js";
import { eventsWith, inventedKeys, type HookDialect } from "../../model/hook-dialect.js";
import { findStrayEvents, inRepository, listHooks, LOSES_HOOKS, orNull, readHooks } from "../../model/hooks.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import { isValidPattern } from "../../model/matchers/patterns.js";
import { NESTED_REFUSALS } from "../../model/shell/code.js";
import { suggestEdit } from "../../model/suggestions.js";
import { defineVisitor } from "../../model/visitor.js";
import { exists, realPathOf } from "../../project/disk.js";
import { HOOKS } from "./files.js";
import { checkMatcher, MATCHER_FAULTS, MATCHING } from "./matchers.js";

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
    if (entryAt(root, "hooks")) yield* findStrayEvents(root, DIALECT);
    const site = { ...inRepository(file.root), dialect: DIALECT, refusal: () => LOSES_HOOKS, ifUnknown: LOSES_HOOKS };
    for (const node of readHooks(valueAt(root, "hooks"), site)) {
      yield node.type === "KeySet" ? { ...node, remedy: ({ name }) => (name.includes(".") ? undefined : SHAPE) } : node;
    }
  },
};

/** Those of Claude Code's events that Cursor documents. Only the first was measured. */
const CLAUDE_EVENTS = splitWords(
  "PreToolUse PostToolUse UserPromptSubmit Stop SubagentStop SessionStart SessionEnd PreCompact",
);
const UNTRANSLATED = ["^Bash$", "MultiEdit", "Glob", "mcp__.*"];

export const CLAUDE_HOOKS_KIND: FileKind = {
  format: jsonFormat(),
  usesOwnersFormat: true,
  *read({ json }: JsonFile) {
    for (const hook of listHooks(valueAt(json.root, "hooks"), ["PreToolUse"])) {
      const { event, group, handler } = hook;
      if (!CLAUDE_EVENTS.includes(event) || !handlers.includes(stringOf(valueAt(handler, "type")) ?? "")) continue;
      const parts = stringOf(valueAt(group, "matcher"))?.split("|");
      const isDead = parts?.every((part) => UNTRANSLATED.includes(part));
      yield { ...hook, offBecause: isDead ? "its matcher fits none of Cursor's tools" : undefined };
      const entry = entryAt(handler, "if");
      if (entry) yield { type: "DeadKey", entry, advice: "Test it in the command." };
    }
  },
};

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[^]*?\*\//gu;

export const cursorHooks = defineVisitor({
  only: ["cursor/hooks"],
  messages: {
    notLoaded: {
      linkedHooks: "Cursor refuses a hooks file that is a link or lies in a linked `.cursor`. Put a copy here.",
    },
    inert: {
      ...MATCHER_FAULTS,
      slashesInString:
        "Cursor's SDK takes `//` for a comment even inside a string, and then loads none of these hooks. Write `\\/\\/`.",
      commentInString: "Cursor's SDK cuts `/* … */` out even of a string. Write `\\u002a` for this star.",
    },
  },
  visit: {
    *File(_, { text, path, root, json }: JsonFile) {
      const isLinked = exists(path) && realPathOf(path) !== `${realPathOf(root)}/${HOOKS}`;
      if (isLinked) yield { id: "linkedHooks", range: [0, 0] };
      const lastClosing = text.lastIndexOf("*/");
      for (const { 0: token, index } of json.root ? text.matchAll(STRING_OR_COMMENT) : []) {
        const found = token.startsWith('"') ? (/\/\//u.exec(token) ?? /\/\*/u.exec(token)) : null;
        if (!found) continue;
        const range = [index + found.index, index + found.index + 2] as const;
        const escaped = found[0] === "//" ? "\\/\\/" : "/\\u002a";
        const suggest = suggestEdit(escaped, { range, text: escaped });
        if (found[0] === "//") yield { id: "slashesInString", range, suggest };
        else if (range[1] <= lastClosing) yield { id: "commentInString", range, suggest };
      }
    },
    Hook: checkMatcher,
  },
});
