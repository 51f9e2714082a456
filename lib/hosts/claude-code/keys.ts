// Frontmatter keys, as of Claude Code 2.1.358.
import type { Entry, Value } from "../../../parsers/tree.js";
import { all, anything, listOf, oneOf, openObject, scalarAsText, string, type Shape } from "../../document/shape.js";
import { listNames, splitWords } from "../../document/text.js";
import { isBlank, scalarOf, stringOf } from "../../document/values.js";
import { EFFORTS, isNumericEffort, parseEffort } from "../../model/models/anthropic.js";
import type { DefinitionKind } from "./files.js";

const MEMORY_SCOPES = ["user", "project", "local"];

export function isMemoryScope({ value }: Entry): boolean {
  return MEMORY_SCOPES.includes(stringOf(value) ?? "");
}

function scalarMatching(expected: string, pattern: RegExp): Shape {
  return { expected, accepts: (value) => pattern.test(String(scalarOf(value))) };
}

export function isSkillFlagOn(value: Value | undefined): boolean {
  return /^(?:true|yes|on|1)$/iu.test(String(scalarOf(value)));
}

export function isSkillFlagOff(value: Value | undefined): boolean {
  return /^(?:false|no|off|0)$/iu.test(String(scalarOf(value)));
}

const agentFlag = scalarMatching("`true` or `false`", /^(?:true|false)$/u);
export const skillFlag = scalarMatching("`true` or `false`", /^(?:true|false|yes|no|on|off|1|0)$/iu);
const names: Shape = {
  expected: "a list, or names separated by commas",
  accepts: (value) => value.type === "list" || isBlank(value) || string.accepts(value),
  each: string,
};

/** Claude Code ignores this word like any other, and so does what it asks for. */
export function inheritsEffort(value: Value): boolean {
  return stringOf(value) === "inherit";
}

const effort: Shape = {
  expected: listNames(EFFORTS),
  accepts: (value) => parseEffort(stringOf(value)) !== undefined || isNumericEffort(value) || inheritsEffort(value),
  choices: EFFORTS,
};
const mcpServer: Shape = {
  expected: "a server's name, or `name: {…}`",
  accepts: (value) => value.type === "mapping" || string.accepts(value),
};
const mcpServers: Shape = { ...listOf(mcpServer), accepts: (value) => value.type === "list" || isBlank(value) };
const autoCompactWindow: Shape = {
  expected: "a plain whole number of at least 100000",
  accepts: (value) => /^\d+$/u.test(String(scalarOf(value))) && Number(scalarOf(value)) >= 100_000,
};

export const PERMISSION_MODE = oneOf(splitWords("default manual acceptEdits auto dontAsk bypassPermissions plan"));
export const ISOLATION = oneOf(["worktree", "remote"]);

const AGENT_KEYS = {
  // These are read into nodes of their own.
  ...all("name description model tools disallowedTools hooks", anything),
  ...all("observer observerMessage observeSubagents", anything),
  ...all("background omitClaudeMd", agentFlag),
  effort,
  permissionMode: PERMISSION_MODE,
  maxTurns: scalarMatching("a whole number above 0", /^0*[1-9]\d*$/u),
  skills: names,
  mcpServers,
  memory: oneOf(MEMORY_SCOPES),
  isolation: ISOLATION,
  color: oneOf(["red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan"]),
  initialPrompt: string,
  autoCompactWindow,
  experimental: openObject({ cacheTtl: oneOf(["5m", "1h"]) }),
};

export const IGNORED_IN_PLUGINS = splitWords(
  "permissionMode mcpServers hooks initialPrompt observer observerMessage observeSubagents",
);

/** A skill or a command may have these, and nothing uses them. */
const INERT_KEYS = all(
  "metadata license compatibility version fallback experimental created_by improved_by display-name default-enabled",
  anything,
);

const COMMAND_KEYS: Record<string, Shape> = {
  ...all("description when_to_use", scalarAsText),
  ...all("arguments allowed-tools", names),
  ...all("disable-model-invocation user-invocable background", skillFlag),
  ...all("disallowed-tools model hooks disallowedTools", anything),
  "argument-hint": { expected: "text", accepts: (value) => value.type !== "mapping" },
  effort,
  context: oneOf(["fork", "inline"]),
  agent: string,
  shell: oneOf(["bash", "powershell"]),
  ...INERT_KEYS,
};

export const KEYS: Record<DefinitionKind, ReadonlyMap<string, Shape>> = {
  agent: new Map(Object.entries(AGENT_KEYS)),
  skill: new Map(Object.entries({ name: scalarAsText, ...COMMAND_KEYS, paths: names })),
  command: new Map(Object.entries(COMMAND_KEYS)),
};

export function actsOn(kind: DefinitionKind, key: string): boolean {
  return KEYS[kind].has(key) && (kind === "agent" || !Object.hasOwn(INERT_KEYS, key));
}
