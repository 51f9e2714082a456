// Frontmatter keys, as of Claude Code 2.1.358.
import type { Value } from "../../../parsers/tree.js";
import { listOf, objectOf, oneOf, string, type Shape } from "../../document/shape.js";
import { isBlank, numberOf, scalarOf, stringOf } from "../../document/values.js";
import { fold, nearMiss } from "../../near-miss.js";
import type { DefinitionKind } from "../../project/places.js";
import { listNames } from "../../text.js";
import { EFFORTS, parseEffort } from "./models.js";

export interface KeyFacts {
  /** Absent where a rule of its own judges the value. */
  readonly shape?: Shape;
  /** `prose` is free text, in which a `#` is more likely a character than a comment. `inert` is accepted and unused. */
  readonly role?: "prose" | "inert";
  readonly isIgnoredInPlugins?: true;
  readonly needsFork?: true;
}

const MAX_PRELOADED_SKILLS = 32;

function scalarMatching(expected: string, pattern: RegExp): Shape {
  return { expected, accepts: (value) => pattern.test(String(scalarOf(value))) };
}

export function isSkillFlagOn(value: Value | undefined): boolean {
  return /^(?:true|yes|on|1)$/iu.test(String(scalarOf(value)));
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
  accepts: (value) => parseEffort(stringOf(value)) !== undefined || /^\d+$/u.test(String(scalarOf(value))),
  choices: EFFORTS,
};
const preloadedSkills: Shape = {
  ...names,
  expected: `a list of at most ${String(MAX_PRELOADED_SKILLS)} names`,
  accepts: (value) =>
    value.type === "list" ? new Set(value.items.map(scalarOf)).size <= MAX_PRELOADED_SKILLS : names.accepts(value),
};
const mcpServer: Shape = {
  expected: "a server's name, or `name: {…}`",
  accepts: (value) => value.type === "mapping" || string.accepts(value),
};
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
  ["skills", { shape: preloadedSkills }],
  ["mcpServers", { shape: listOf(mcpServer), isIgnoredInPlugins: true }],
  ["hooks", { isIgnoredInPlugins: true }],
  ["memory", { shape: oneOf(["user", "project", "local"]) }],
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
  // Sources differ on whether this is read as `disallowed-tools`, so it is left alone.
  ["disallowedTools", INERT],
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

/** Keys from other tools and from guesswork, folded, with the key that does the job where there is one. */
const INVENTIONS = new Map<string, string | undefined>([
  ["modeloverride", "model"],
  ["modelname", "model"],
  ["modelid", "model"],
  ["reasoningeffort", "effort"],
  ["effortlevel", "effort"],
  ["thinking", "effort"],
  ["thinkingbudget", "effort"],
  ["maxthinkingtokens", "effort"],
  ["isbackground", "background"],
  ["runinbackground", "background"],
  ["maxsteps", "maxTurns"],
  ["subagenttype", "agent"],
  ["cachettl", undefined],
  ["temperature", undefined],
  ["topp", undefined],
  ["maxtokens", undefined],
  ["readonly", undefined],
]);

/** One letter from a real key, and words that teams and other tools use in their own right. */
const ORDINARY_WORDS = new Set([
  "mode",
  "modes",
  "modal",
  "agents",
  "path",
  "content",
  "contexts",
  "effect",
  "game",
  "books",
  "date",
]);

/** Why a key that Claude Code does not read looks as if it did. Absent for a team's own key. */
export type KeyMistake =
  | { readonly type: "nearMiss"; readonly meant: string }
  | { readonly type: "invention"; readonly meant?: string }
  | { readonly type: "otherKind"; readonly meant?: undefined };

function isEffective(facts: KeyFacts | undefined): boolean {
  return facts !== undefined && facts.role !== "inert";
}

const effectiveKeys = (keys: ReadonlyMap<string, KeyFacts>): string[] =>
  [...keys.keys()].filter((key) => isEffective(keys.get(key)));
const EFFECTIVE_KEYS = {
  agent: effectiveKeys(KEYS.agent),
  skill: effectiveKeys(KEYS.skill),
  command: effectiveKeys(KEYS.command),
};

/** Whether any kind of definition acts on the key. */
export function isDefinitionKey(key: string): boolean {
  return isEffective(AGENT_KEYS.get(key)) || isEffective(SKILL_KEYS.get(key));
}

export function findKeyMistake(key: string, kind: DefinitionKind): KeyMistake | undefined {
  if (KEYS[kind].has(key) || ORDINARY_WORDS.has(key)) return undefined;
  if (isDefinitionKey(key)) return { type: "otherKind" };
  if (INVENTIONS.has(fold(key))) {
    const meant = INVENTIONS.get(fold(key));
    return { type: "invention", meant: meant && KEYS[kind].has(meant) ? meant : undefined };
  }
  const meant = nearMiss(key, EFFECTIVE_KEYS[kind]);
  return meant === undefined ? undefined : { type: "nearMiss", meant };
}

/** The key that was meant by one that reads as a limit on tools and is not. */
export function restrictionMeantBy(key: string, kind: DefinitionKind): string | undefined {
  if (KEYS[kind].has(key)) return undefined;
  const spelled = nearMiss(key, ["tools", "allowedTools", "disallowedTools"]);
  if (spelled === "disallowedTools") return kind === "agent" ? spelled : "disallowed-tools";
  return spelled && kind === "agent" ? "tools" : undefined;
}
