// Frontmatter keys, as of Claude Code 2.1.358.
import type { Entry, Value } from "../../../parsers/tree.js";
import { listOf, objectOf, oneOf, scalarAsText, string, type Shape } from "../../document/shape.js";
import { listNames } from "../../document/text.js";
import { isBlank, numberOf, scalarOf, stringOf } from "../../document/values.js";
import { EFFORTS, isNumericEffort, parseEffort } from "../../model/models/anthropic.js";
import type { DefinitionKind } from "./files.js";

interface KeyFacts {
  /** Absent where the value is read into a node of its own. */
  readonly shape?: Shape;
  /** It is accepted and unused. */
  readonly isInert?: true;
  readonly isIgnoredInPlugins?: true;
  readonly needsFork?: true;
}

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
const text = scalarAsText;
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
  accepts: (value) => /^\d+$/u.test(String(scalarOf(value))) && (numberOf(value) ?? Number(stringOf(value))) >= 100_000,
};

const INERT: KeyFacts = { isInert: true };

const AGENT_KEYS = new Map<string, KeyFacts>([
  ["name", {}],
  ["description", {}],
  ["model", {}],
  ["effort", { shape: effort }],
  ["tools", {}],
  ["disallowedTools", {}],
  [
    "permissionMode",
    {
      shape: oneOf(["default", "manual", "acceptEdits", "auto", "dontAsk", "bypassPermissions", "plan"]),
      isIgnoredInPlugins: true,
    },
  ],
  ["maxTurns", { shape: scalarMatching("a whole number above 0", /^0*[1-9]\d*$/u) }],
  ["skills", { shape: names }],
  ["mcpServers", { shape: mcpServers, isIgnoredInPlugins: true }],
  ["hooks", { isIgnoredInPlugins: true }],
  ["memory", { shape: oneOf(MEMORY_SCOPES) }],
  ["background", { shape: agentFlag }],
  ["isolation", { shape: oneOf(["worktree", "remote"]) }],
  ["color", { shape: oneOf(["red", "blue", "green", "yellow", "purple", "orange", "pink", "cyan"]) }],
  ["initialPrompt", { shape: string, isIgnoredInPlugins: true }],
  ["omitClaudeMd", { shape: agentFlag }],
  ["autoCompactWindow", { shape: autoCompactWindow }],
  ["experimental", { shape: objectOf({ cacheTtl: oneOf(["5m", "1h"]) }, { isOpen: true }) }],
  ["observer", { isIgnoredInPlugins: true }],
  ["observerMessage", { isIgnoredInPlugins: true }],
  ["observeSubagents", { isIgnoredInPlugins: true }],
]);

const SKILL_KEYS = new Map<string, KeyFacts>([
  ["name", { shape: text }],
  ["description", { shape: text }],
  ["when_to_use", { shape: text }],
  ["argument-hint", { shape: { expected: "text", accepts: (value) => value.type !== "mapping" } }],
  ["arguments", { shape: names }],
  ["disable-model-invocation", { shape: skillFlag }],
  ["user-invocable", { shape: skillFlag }],
  ["allowed-tools", { shape: names }],
  ["disallowed-tools", {}],
  ["model", {}],
  ["effort", { shape: effort }],
  ["context", { shape: oneOf(["fork", "inline"]) }],
  ["agent", { shape: string, needsFork: true }],
  ["background", { shape: skillFlag, needsFork: true }],
  ["hooks", {}],
  ["paths", { shape: names }],
  ["shell", { shape: oneOf(["bash", "powershell"]) }],
  ["disallowedTools", {}],
  ...["metadata", "license", "compatibility", "version", "fallback", "experimental"].map(
    (key) => [key, INERT] as const,
  ),
  ...["created_by", "improved_by", "display-name", "default-enabled"].map((key) => [key, INERT] as const),
]);

const SKILL_ONLY_KEYS = ["name", "paths"];

export const KEYS: Record<DefinitionKind, ReadonlyMap<string, KeyFacts>> = {
  agent: AGENT_KEYS,
  skill: SKILL_KEYS,
  command: new Map([...SKILL_KEYS].filter(([key]) => !SKILL_ONLY_KEYS.includes(key))),
};

export function actsOn(kind: DefinitionKind, key: string): boolean {
  const facts = KEYS[kind].get(key);
  return facts !== undefined && !facts.isInert;
}
