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
import { isNull, stringOf, valueAt } from "../../document/values.js";
import { eventsWith, inventedKeys, type HookDialect } from "../../model/hook-dialect.js";
import { inRepository, LOSES_HOOKS, lossOf, orNull, readHooks } from "../../model/hooks.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import { identifyAmong, MATCH_ALL, NAMES_WITH_BARS, type Matching } from "../../model/matchers/dialect.js";
import {
  alternativesIn,
  isValidPattern,
  needsForeignCharacter,
  type Alternative,
} from "../../model/matchers/patterns.js";
import { defineVisitor } from "../../model/visitor.js";
import { exists, realPathOf } from "../../project/disk.js";
import { HOOKS } from "./files.js";

const TOOLS = splitWords("Shell Read Write Grep List Delete Task WebFetch WebSearch");
const OWN_TOOLS = { shell: "Shell", edit: "Write", write: "Write", read: "Read", search: "Grep" };

const MATCHING: Matching = {
  everything: MATCH_ALL,
  names: NAMES_WITH_BARS,
  tools: TOOLS,
  // Even a plain word is a pattern, which is found inside a name.
  identify: (name) =>
    name !== "" && [...TOOLS, "MCP"].some((tool) => tool.includes(name))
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

const DIALECT: HookDialect = {
  events: new Map([
    ...eventsWith("preToolUse postToolUse postToolUseFailure", { handlers, matches: "tool" }),
    ...eventsWith("sessionStart sessionEnd", { handlers, matches: "nothing" }),
    ...eventsWith(
      `subagentStart subagentStop beforeShellExecution afterShellExecution beforeMCPExecution afterMCPExecution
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
  blocking: { exitCodes: [2] },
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

/** The one word on which each of these events tries a matcher. */
const SUBJECTS = new Map([
  ["beforeReadFile", "Read"],
  ["afterFileEdit", "Write"],
  ["stop", "Stop"],
  ["beforeSubmitPrompt", "UserPromptSubmit"],
]);

/** What a matcher is tried on, if it cannot match that. */
function missedSubject(event: string, matcher: string): string | undefined {
  if (event.endsWith("ShellExecution")) return /^\^?(?:Shell|Bash)\$?$/u.test(matcher) ? "the command line" : undefined;
  const word = SUBJECTS.get(event);
  const alternatives = alternativesIn(matcher);
  if (word === undefined || alternatives.length === 0) return undefined;
  const misses = (one: Alternative): boolean =>
    /^\w+$/u.test(one.text) ? !word.includes(one.text) : needsForeignCharacter(one);
  return alternatives.every(misses) ? `the word \`${word}\`` : undefined;
}

export const cursorHooks = defineVisitor({
  only: ["cursor/hooks"],
  messages: {
    notLoaded: {
      linkedHooks: "Cursor refuses a hooks file that is a link or lies in a linked `.cursor`. Put a copy here.",
    },
    inert: {
      wrongSubject: "`{{event}}` tries a matcher on {{subject}}, so this hook never fires. Test it in the command.",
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
        const found = comments.has(index) ? null : /\/[/*]/u.exec(token);
        if (!found) continue;
        const range = [index + found.index, index + found.index + 2] as const;
        if (found[0] === "//") yield { id: "slashesInString", range };
        else if (range[1] <= lastClosing) yield { id: "commentInString", range };
      }
    },
    *Hook(hook) {
      const { event, handler, site } = hook;
      const matcher = valueAt(handler, "matcher");
      const subject = site && matcher && missedSubject(event, stringOf(matcher) ?? "");
      if (subject) {
        yield { id: "wrongSubject", range: matcher.range, ...lossOf(hook, handler.range), data: { event, subject } };
      }
    },
  },
});
