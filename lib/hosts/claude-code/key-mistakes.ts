// Keys that Claude Code does not read, and that look as if it did.
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { fold, nearMiss } from "../../document/near-miss.js";
import type { DefinitionKind } from "./files.js";
import { effectiveKeys, KEYS } from "./keys.js";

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
  ["permission", undefined],
  ["permissions", undefined],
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
  | { readonly type: "misspeltKey" | "keyWithoutSpace" | "otherKind" | "agentTools"; readonly meant: string }
  | { readonly type: "experimental" | "inventedKey"; readonly meant?: undefined };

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
  if (folded === "tools" && kind !== "agent") return { type: "agentTools", meant: "allowed-tools" };
  if (folded === "cachettl") return { type: kind === "agent" ? "experimental" : "inventedKey" };
  if (INVENTIONS.has(folded)) {
    const meant = INVENTIONS.get(folded);
    return meant !== undefined && known.has(meant) ? { type: "misspeltKey", meant } : { type: "inventedKey" };
  }
  // `description:Use when: x` is valid YAML, with the key `description:Use when`.
  const [beforeColon = ""] = key.split(":", 1);
  if (known.has(beforeColon)) return { type: "keyWithoutSpace", meant: beforeColon };

  const meant = nearMiss(key, EFFECTIVE_KEYS[kind]);
  if (meant !== undefined) return extendsKey(key, meant) ? undefined : { type: "misspeltKey", meant };
  const foreign = EVERY_KEY.get(folded);
  return foreign === undefined || known.has(foreign) ? undefined : { type: "otherKind", meant: foreign };
}

/** The entry that was meant to be `key`, in a definition that lacks it. */
export function findMisspelling(root: Mapping, key: string, kind: DefinitionKind): Entry | undefined {
  if (root.entries.has(key)) return undefined;
  return [...root.entries.values()].find((entry) => {
    const mistake = findKeyMistake(entry.key, kind);
    return mistake?.type === "misspeltKey" && mistake.meant === key;
  });
}

const DENY_SYNONYM = /^(?:deny|denied|blocked|excluded?|forbidden|disabled)tools$/u;

/** The key that was meant by one that reads as a limit on tools and is not. */
export function restrictionMeantBy(key: string, kind: DefinitionKind): string | undefined {
  if (KEYS[kind].has(key)) return undefined;
  const spelled = DENY_SYNONYM.test(fold(key))
    ? "disallowedTools"
    : nearMiss(key, ["tools", "allowedTools", "disallowedTools"]);
  if (spelled === "disallowedTools") return kind === "agent" ? spelled : "disallowed-tools";
  return spelled && kind === "agent" ? "tools" : undefined;
}
