// Frontmatter keys, as of Claude Code 2.1.358.
import type { Entry, Value } from "../../../parsers/tree.js";
import { listOf, objectOf, oneOf, string, type Shape } from "../../document/shape.js";
import { listNames } from "../../document/text.js";
import { isBlank, numberOf, scalarOf, stringOf } from "../../document/values.js";
import type { DefinitionKind } from "./files.js";
import { EFFORTS, isNumericEffort, parseEffort } from "./models.js";

export interface KeyFacts {
  /** Absent where a check of its own judges the value. */
  readonly shape?: Shape;
  /** `prose` is free text, in which a `#` is more likely a character than a comment. `inert` is accepted and unused. */
  readonly role?: "prose" | "inert";
  readonly isIgnoredInPlugins?: true;
  readonly needsFork?: true;
}

export const MAX_PRELOADED_SKILLS = 32;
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
const skillFlag = scalarMatching("`true` or `false`", /^(?:true|false|yes|no|on|off|1|0)$/iu);
const text: Shape = { expected: "text", accepts: (value) => value.type === "scalar" };
const names: Shape = {
  expected: "a list, or names separated by commas",
  accepts: (value) => value.type === "list" || isBlank(value) || string.accepts(value),
  each: string,
};
const effort: Shape = {
  expected: listNames(EFFORTS),
  accepts: (value) => parseEffort(stringOf(value)) !== undefined || isNumericEffort(value),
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

const INERT: KeyFacts = { role: "inert" };

const AGENT_KEYS = new Map<string, KeyFacts>([
  ["name", {}],
  ["description", { role: "prose" }],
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
  ["initialPrompt", { shape: string, role: "prose", isIgnoredInPlugins: true }],
  ["omitClaudeMd", { shape: agentFlag }],
  ["autoCompactWindow", { shape: autoCompactWindow }],
  ["experimental", { shape: objectOf({ cacheTtl: oneOf(["5m", "1h"]) }, { isOpen: true }) }],
  ["observer", { isIgnoredInPlugins: true }],
  ["observerMessage", { role: "prose", isIgnoredInPlugins: true }],
  ["observeSubagents", { isIgnoredInPlugins: true }],
]);

const SKILL_KEYS = new Map<string, KeyFacts>([
  ["name", { shape: text }],
  ["description", { shape: text, role: "prose" }],
  ["when_to_use", { shape: text, role: "prose" }],
  ["argument-hint", { shape: { expected: "text", accepts: (value) => value.type !== "mapping" }, role: "prose" }],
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

function isEffective(facts: KeyFacts | undefined): boolean {
  return facts !== undefined && facts.role !== "inert";
}

/** Whether any kind of definition acts on the key. */
export function isDefinitionKey(key: string): boolean {
  return isEffective(AGENT_KEYS.get(key)) || isEffective(SKILL_KEYS.get(key));
}

export function isProseKey(key: string): boolean {
  return (AGENT_KEYS.get(key) ?? SKILL_KEYS.get(key))?.role === "prose";
}

export function isSettingKey(key: string): boolean {
  return isDefinitionKey(key) && !isProseKey(key);
}

/** The keys that this kind of definition acts on. */
export function effectiveKeys(kind: DefinitionKind): string[] {
  return [...KEYS[kind]].flatMap(([key, facts]) => (isEffective(facts) ? key : []));
}
