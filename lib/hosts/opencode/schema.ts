// The keys and tools of OpenCode 1.19.5.
import {
  anything,
  boolean,
  notDate,
  number,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  stringWhere,
  type Shape,
} from "../../document/shape.js";
import { listNames, splitWords } from "../../document/text.js";

/** From loose to strict. */
export const ACTIONS = ["allow", "ask", "deny"] as const;
export type Action = (typeof ACTIONS)[number];

const TAKE_PATTERNS = ["read", "edit", "glob", "grep", "list", "bash", "task", "skill", "lsp", "external_directory"];
const TAKE_ACTIONS = ["webfetch", "websearch", "todowrite", "question", "doom_loop"];
export const PERMISSIONS = [...TAKE_PATTERNS, ...TAKE_ACTIONS];

/** The tools that a subagent starts with. `write` goes with `edit`. */
export const DEFAULT_TOOLS = ["bash", "edit", "read", "glob", "grep", "skill", "webfetch"];

/** In `tools`, these are one switch. */
export const EDIT_SWITCHES = ["write", "edit", "patch"];

/** The permission that governs what people know by another name, which is folded. */
export const PERMISSIONS_BY_OTHER_NAME = new Map([
  ["write", "edit"],
  ["patch", "edit"],
  ["applypatch", "edit"],
  ["multiedit", "edit"],
  ["shell", "bash"],
  ["agent", "task"],
]);

interface BuiltIn {
  readonly mode: string;
  readonly permission?: Readonly<Record<string, Action | Readonly<Record<string, Action>>>>;
}

export const DEFAULT_PERMISSION: BuiltIn["permission"] = {
  "*": "allow",
  doom_loop: "ask",
  external_directory: "ask",
  question: "deny",
  read: { "*.env": "ask", "*.env.*": "ask", "*.env.example": "allow" },
};

const EXPLORE_TOOLS = ["grep", "glob", "list", "bash", "webfetch", "websearch", "read"];

/** A definition with one of these names is laid over the built-in agent. */
export const BUILT_IN_AGENTS = new Map<string, BuiltIn>([
  ["build", { mode: "primary", permission: { question: "allow" } }],
  [
    "plan",
    { mode: "primary", permission: { question: "allow", edit: { "*": "deny", ".opencode/plans/*.md": "allow" } } },
  ],
  ["general", { mode: "subagent" }],
  [
    "explore",
    {
      mode: "subagent",
      permission: { "*": "deny", ...Object.fromEntries(EXPLORE_TOOLS.map((tool) => [tool, "allow" as const])) },
    },
  ],
  ...["title", "summary", "compaction"].map((name): [string, BuiltIn] => [
    name,
    { mode: "primary", permission: { "*": "deny" } },
  ]),
]);

const text = notDate(string);
const mode = oneOf(["subagent", "primary", "all"]);
const action = oneOf(ACTIONS);

const THEME_COLORS = ["primary", "secondary", "accent", "success", "warning", "error", "info"];
const hexColor = stringWhere('a quoted `"#RRGGBB"`', (color) => /^#[\dA-Fa-f]{6}$/u.test(color));
const color: Shape = {
  expected: `${hexColor.expected}, ${listNames(THEME_COLORS)}`,
  accepts: (value) => hexColor.accepts(value) || oneOf(THEME_COLORS).accepts(value),
  choices: THEME_COLORS,
};

function actionOrMapOf(each: Shape, keys: string): Shape {
  const accepts: Shape["accepts"] = (value) => value.type === "mapping" || action.accepts(value);
  return { expected: `${action.expected}, or a map of ${keys}`, accepts, choices: ACTIONS, each };
}

export const PERMISSION: Shape = {
  ...actionOrMapOf(anything, "tools"),
  fields: new Map(TAKE_ACTIONS.map((name) => [name, action])),
  others: actionOrMapOf(action, "patterns"),
};

export const AGENT = openObject({
  name: { ...string, accepts: (value) => text.accepts(value) || number.accepts(value) },
  description: text,
  model: text,
  variant: text,
  mode,
  temperature: number,
  top_p: number,
  steps: positiveInteger,
  maxSteps: positiveInteger,
  disable: boolean,
  hidden: boolean,
  color,
  prompt: text,
  permission: PERMISSION,
  tools: { ...recordOf(boolean), expected: "a map such as `bash: false`" },
  options: recordOf(anything),
});

/** An entry under `agents`, which is the shape of OpenCode's next version. */
export const NEXT_AGENT = openObject({
  description: string,
  model: {
    expected: "`provider/id`, with or without a `#variant`",
    accepts: (value) =>
      value.type === "mapping" || stringWhere("", (model) => /^[^/#]+\/[^#]+(?:#[^#]+)?$/u.test(model)).accepts(value),
  },
  mode,
  steps: positiveInteger,
  disabled: boolean,
  hidden: boolean,
  color: hexColor,
  system: string,
  request: recordOf(anything),
});

const COMMAND_KEYS = { name: anything, description: text, agent: text, model: text, variant: text, subtask: boolean };
export const COMMAND = openObject(COMMAND_KEYS);
export const JSON_COMMAND = openObject({ ...COMMAND_KEYS, template: string }, "template");

/** Settings of other hosts for which OpenCode has no word, folded. */
export const FOREIGN_KEYS = splitWords(
  `skills hooks memory mcpservers isolation background initialprompt context disablemodelinvocation userinvocable
  system systemprompt enabled permissionmode sandboxmode`,
);
