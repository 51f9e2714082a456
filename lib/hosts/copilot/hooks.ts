// The hooks of Copilot CLI 1.0.102. An event has two spellings, and the capitalised one behaves more like Claude Code's.
import { jsonFormat } from "../../../parsers/json/index.js";
import type { Value } from "../../../parsers/tree.js";
import {
  all,
  anything,
  listOf,
  nonEmptyString,
  numberWhere,
  objectOf,
  openObject,
  positiveNumber,
  recordOf,
  string,
  type Shape,
} from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, entryAt, hasContent, isNull, itemsOf, scalarOf, valueAt } from "../../document/values.js";
import { SKIPS_AGENT } from "../../model/fault.js";
import {
  COMMENT_KEY,
  folderVariables,
  inventedKeys,
  NO_TOOL_ARGS,
  type EventFacts,
  type HookDialect,
} from "../../model/hook-dialect.js";
import {
  findStrayEvents,
  groupWith,
  inRepository,
  LOSES_HOOKS,
  orNull,
  readHooks,
  readHooksKey,
  type HookSite,
} from "../../model/hooks.js";
import type { FileKind, JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import { identifyAmong, NAMES_WITH_BARS, type Matching } from "../../model/matchers/dialect.js";
import type { Node } from "../../model/nodes.js";
import { NESTED_REFUSALS } from "../../model/shell/code.js";
import { REPOSITORY_TOP } from "../../model/shell/command.js";
import { parentOf } from "../../project/paths.js";
import { CLI, VSCODE } from "./readers.js";
import { serverNamesAt } from "./servers.js";

const OWN_TOOLS = { shell: "bash", edit: "edit", write: "create", read: "view", search: "grep", list: "glob" };
const CLAUDE_TOOLS = { shell: "Bash", edit: "Edit", write: "Write", read: "Read", search: "Grep", list: "Glob" };
const TOOLS = [...Object.values(OWN_TOOLS), "apply_patch", "powershell", "rg"];

function matchingOf(tools: readonly string[], own: typeof OWN_TOOLS): Omit<Matching, "everything"> {
  return {
    names: NAMES_WITH_BARS,
    isAnchored: true,
    tools,
    identify(name) {
      if (tools.includes(name)) return { status: "known" };
      const { status, meant } = identifyAmong(name, tools, own);
      // Other hosts find `patch` inside a name.
      return { status, meant: meant ?? tools.find((tool) => tool.split("_").includes(name)) };
    },
    serverTool: ["", "-"],
  };
}

const SHELL_KEYS = ["bash", "linux", "command"];
const COMMAND_KEYS = [...SHELL_KEYS, "powershell", "windows", "osx"];
const BESIDE_BASH: Shape = { expected: "left out beside `bash`", accepts: () => false };

/** The shapes under an event, which differ in their `matcher` and in whether a handler may be a prompt. */
function shapesOf(matcher: Shape, takesPrompt = false): Pick<HookDialect, "group" | "handlers" | "flatCommand"> {
  const common = { type: anything, matcher, ...all("timeoutSec timeout", positiveNumber) };
  const fields = { ...common, ...all(COMMAND_KEYS.join(" "), string), cwd: string, env: recordOf(string) };
  const program = openObject({ ...fields, exec: string, args: listOf(string) });
  const handlers = new Map([["command", program]]).set("http", openObject({ ...common, url: anything }, "url"));
  if (takesPrompt) handlers.set("prompt", openObject({ ...common, prompt: anything }, "prompt"));
  return {
    group: groupWith(matcher),
    handlers,
    flatCommand(handler) {
      if (entryAt(handler, "exec")) {
        return entryAt(handler, "bash") ? openObject({ ...fields, exec: BESIDE_BASH }) : program;
      }
      return openObject(fields, ...(COMMAND_KEYS.some((key) => entryAt(handler, key)) ? [] : ["bash"]));
    },
  };
}

const ADVISED_ANSWER = '{"permissionDecision": "deny", "permissionDecisionReason": "…"}';
const IGNORED_REFUSALS = ["decision: block", "decision: deny"] as const;
const exitCodes = [1, 2, 126, 127];

const CAMEL_CASE = {
  matching: { ...matchingOf(TOOLS, OWN_TOOLS), everything: [".*"], standIns: new Map([["edit", "apply_patch"]]) },
  blocking: { exitCodes, answers: { ignored: [...IGNORED_REFUSALS, ...NESTED_REFUSALS], advised: ADVISED_ANSWER } },
  absentFields: [
    { field: "tool_input", unless: /toolArgs/u, advice: "Read `toolArgs`." },
    { field: "file_path", unless: /["'.]path\b/u, advice: "Read `toolArgs.path`." },
  ],
};

const CAPITALISED = {
  matching: { ...matchingOf([...Object.values(CLAUDE_TOOLS), ...TOOLS], CLAUDE_TOOLS), everything: [".*", "*", "**"] },
  blocking: { exitCodes, answers: { ignored: IGNORED_REFUSALS, advised: ADVISED_ANSWER } },
  absentFields: [NO_TOOL_ARGS, { field: "file_path", unless: /["'.]path\b/u, advice: "Read `tool_input.path`." }],
};

const ANY_MATCHER = shapesOf(orNull(string));
const NO_EMPTY_MATCHER = shapesOf(orNull(nonEmptyString));

/** Each event in both its spellings. */
function eventsOf(names: string, matches: EventFacts["matches"], shapes = ANY_MATCHER): [string, EventFacts][] {
  const facts = { handlers: [...shapes.handlers.keys()], matches };
  return splitWords(names).flatMap((pair): [string, EventFacts][] => {
    const [name = "", other] = pair.split("/");
    const capitalised = other ?? name.charAt(0).toUpperCase() + name.slice(1);
    return [
      [name, { ...facts, dialect: shapes }],
      [capitalised, { ...facts, dialect: { ...shapes, ...CAPITALISED } }],
    ];
  });
}

const PROJECT_VARIABLES = ["COPILOT_PROJECT_DIR", "CLAUDE_PROJECT_DIR"];

const DIALECT: HookDialect = {
  events: new Map([
    ...eventsOf("preToolUse postToolUse", "tool", NO_EMPTY_MATCHER),
    ...eventsOf("permissionRequest notification preCompact subagentStart", "unchecked", NO_EMPTY_MATCHER),
    ...eventsOf("userPromptSubmitted/UserPromptSubmit agentStop/Stop", "nothing"),
    ...eventsOf("sessionStart", "nothing", shapesOf(orNull(string), true)),
    ...eventsOf("sessionEnd postToolUseFailure subagentStop preMcpToolCall errorOccurred", "unchecked"),
    ["userPromptTransformed", { handlers: ["command", "http"], matches: "unchecked" }],
  ]),
  guards: ["preToolUse", "PreToolUse", "permissionRequest", "PermissionRequest", "preMcpToolCall", "PreMcpToolCall"],
  otherKeys: COMMENT_KEY,
  ...ANY_MATCHER,
  ...CAMEL_CASE,
  inventedKeys: inventedKeys("if", "async", "enabled", "disabled", "args"),
  timeoutUnit: "seconds",
  shell: {
    keys: SHELL_KEYS,
    programKey: "exec",
    ...folderVariables([...PROJECT_VARIABLES, REPOSITORY_TOP], "GITHUB_WORKSPACE", "CLAUDE_PLUGIN_ROOT"),
    pluginVariable: "COPILOT_HOOK_DIR",
    makesExecutable: true,
  },
};

export const HOOK_GUARDS = DIALECT.guards;

export function eventsHolding(shape: Shape): Shape {
  const expected = "an object that maps event names to lists";
  return { ...objectOf(all([...DIALECT.events.keys()].join(" "), shape)), expected };
}

/** `readHooks` finds what else is wrong with a list. Only settings may have `null` in the place of one. */
export const EVENTS = eventsHolding({ expected: "a list", accepts: (value) => !isNull(value) });

const TOP = openObject({
  version: numberWhere("the number 1", (version) => version === 1),
  hooks: { ...EVENTS, others: anything },
});

const TELLING_KEY = /^(?:[Hh]ooks?|events?|trigger|command|bash)$/u;

/** The folder also holds the data of its scripts. */
function isMeantAsHooks(top: Value): boolean {
  const listsHandlers = itemsOf(top).some((item) => entryAt(item, "bash") && entryAt(item, "event"));
  return listsHandlers || entriesOf(top).some(({ key }) => TELLING_KEY.test(key) || DIALECT.events.has(key));
}

function siteOf({ root, json }: JsonFile): HookSite {
  const isOff = scalarOf(valueAt(json.root, "disableAllHooks")) === true;
  const switchedOffBy = isOff ? "`disableAllHooks`" : undefined;
  return { ...inRepository(root), dialect: DIALECT, switchedOffBy, servers: serverNamesAt(root) };
}

export const HOOKS_KIND: FileKind = {
  format: jsonFormat({}),
  counts: { noun: "hooks file", example: ".github/hooks/*.json" },
  readersOf: () => [CLI],
  *read(file: JsonFile) {
    const { root } = file.json;
    if (root && !isMeantAsHooks(root)) return;
    yield { type: "Syntax", loss: LOSES_HOOKS };
    if (!root) return;
    const strays = findStrayEvents(root, DIALECT);
    const required = strays.length > 0 ? [] : ["hooks"];
    yield topKeys(file, root, { ...TOP, required }, { topic: "hook", loss: LOSES_HOOKS });
    yield* strays;
    yield* readHooks(valueAt(root, "hooks"), {
      ...siteOf(file),
      pluginRoot: parentOf(file.path),
      // A malformed handler costs only itself, and an event that holds no list the whole file.
      refusal: (event, { name }) => (name === event.key ? LOSES_HOOKS : undefined),
      otherReader: { name: VSCODE.name, has: [...NESTED_REFUSALS, "tool_input", "~"] },
    });
  },
};

export const SETTINGS_KIND: FileKind = {
  format: jsonFormat({ allowsComments: true, allowsTrailingCommas: true, allowsBom: true }),
  usesOwnersFormat: true,
  counts: { noun: "settings file", example: ".github/copilot/settings.json" },
  readersOf: () => [CLI],
  *read(file: JsonFile) {
    const { root } = file.json;
    const loss = { ...LOSES_HOOKS, does: "loads none of this file's hooks", lost: valueAt(root, "hooks")?.range };
    if (root) yield* readHooksKey(root, { ...siteOf(file), refusal: () => loss }, loss);
    if (file.role === "guest") return;
    yield { type: "Syntax", loss: LOSES_HOOKS };
    if (root) yield* findStrayEvents(root, DIALECT);
    const entry = entryAt(root, "permissions", "deny");
    if (!entry || !hasContent(entry.value)) return;
    yield { type: "DeadKey", entry, result: "it denies nothing", advice: "Use a `preToolUse` hook.", isLimit: true };
  },
};

/** The CLI skips an agent over any malformed hook. An unknown event is a key that `EVENTS` refuses. */
export function readAgentHooks(keys: Value, site?: Partial<HookSite>): Node[] {
  return readHooks(valueAt(keys, "hooks"), { dialect: DIALECT, refusal: () => SKIPS_AGENT, ...site }).filter(
    (node) => node.type !== "HookEvent" || DIALECT.events.has(node.entry.key),
  );
}
