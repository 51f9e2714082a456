// Frontmatter keys, as of Claude Code 2.1.358.
import type { Entry, Mapping, Value } from "../../../parsers/tree.js";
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

export const MAX_PRELOADED_SKILLS = 32;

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
  ["temperature", undefined],
  ["topp", undefined],
  ["maxtokens", undefined],
  ["readonly", undefined],
]);

/** A slip or two from a real key, and words that teams and other tools use in their own right. */
const ORDINARY_WORDS = new Set(
  "mode modes modal agents path content contexts effect game books spell observe observers violation".split(" "),
);

const EFFECTIVE_KEYS = {
  agent: effectiveKeys("agent"),
  skill: effectiveKeys("skill"),
  command: effectiveKeys("command"),
};
const EVERY_KEY = new Map([...EFFECTIVE_KEYS.agent, ...EFFECTIVE_KEYS.skill].map((key) => [fold(key), key]));
EVERY_KEY.set("userinvokable", "user-invocable");

/** Why a key that Claude Code does not read looks as if it did. */
export type KeyMistake =
  | { readonly type: "misspelt" | "missingSpace" | "otherKind"; readonly meant: string }
  | { readonly type: "experimental" | "invented"; readonly meant?: undefined };

/** A real key with a word added, such as `description_zh`. */
function extendsKey(key: string, real: string): boolean {
  return key.startsWith(real) && /^(?:[-_]|[A-Z])\w/u.test(key.slice(real.length));
}

/** Absent for a key that this kind reads, and for a team's own. */
export function findKeyMistake(key: string, kind: DefinitionKind): KeyMistake | undefined {
  const known = KEYS[kind];
  if (known.has(key)) return undefined;
  const folded = fold(key);
  if (ORDINARY_WORDS.has(folded)) return undefined;
  if (folded === "cachettl") return { type: kind === "agent" ? "experimental" : "invented" };
  if (INVENTIONS.has(folded)) {
    const meant = INVENTIONS.get(folded);
    return meant !== undefined && known.has(meant) ? { type: "misspelt", meant } : { type: "invented" };
  }
  // `description:Use when: x` is valid YAML, with the key `description:Use when`.
  const [beforeColon = ""] = key.split(":", 1);
  if (known.has(beforeColon)) return { type: "missingSpace", meant: beforeColon };

  const meant = nearMiss(key, EFFECTIVE_KEYS[kind]);
  if (meant !== undefined) return extendsKey(key, meant) ? undefined : { type: "misspelt", meant };
  const foreign = EVERY_KEY.get(folded);
  return foreign === undefined || known.has(foreign) ? undefined : { type: "otherKind", meant: foreign };
}

/** The entry that was meant to be `key`, in a definition that lacks it. */
export function findMisspelling(root: Mapping, key: string, kind: DefinitionKind): Entry | undefined {
  if (root.entries.has(key)) return undefined;
  return [...root.entries.values()].find((entry) => {
    const mistake = findKeyMistake(entry.key, kind);
    return mistake?.type === "misspelt" && mistake.meant === key;
  });
}

/** The key that was meant by one that reads as a limit on tools and is not. */
export function restrictionMeantBy(key: string, kind: DefinitionKind): string | undefined {
  if (KEYS[kind].has(key)) return undefined;
  const spelled = nearMiss(key, ["tools", "allowedTools", "disallowedTools"]);
  if (spelled === "disallowedTools") return kind === "agent" ? spelled : "disallowed-tools";
  return spelled && kind === "agent" ? "tools" : undefined;
}
