// What the keys of definitions mean, across all hosts.
import type { Value } from "../../../parsers/tree.js";
import { fold, nearMiss } from "../../document/near-miss.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, scalarOf } from "../../document/values.js";

/** Free text, in which a `#` is more likely a character than a comment. */
const PROSE_KEYS = splitWords("description when_to_use argument-hint initialPrompt observerMessage");

const SETTING_KEYS = splitWords(
  `name model effort tools disallowedTools allowed-tools disallowed-tools permissionMode maxTurns skills mcpServers
  hooks memory background isolation color omitClaudeMd autoCompactWindow experimental observer observeSubagents
  arguments disable-model-invocation user-invocable context agent paths shell applyTo permission temperature
  mode variant steps subtask`,
);

/** They say something about a definition, and no host acts on them. */
export const DESCRIPTIVE_KEYS = splitWords(
  "metadata license compatibility version fallback created_by improved_by display-name display_name displayName",
);

export const DEFINITION_KEYS = [...PROSE_KEYS, ...SETTING_KEYS];

/** The Agent Skills format defines these, so a skill may have them whoever reads it. */
export const AGENT_SKILLS_KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

/** Whether some kind of definition acts on the key. */
export function isDefinitionKey(key: string): boolean {
  return DEFINITION_KEYS.includes(key);
}

export function isProseKey(key: string): boolean {
  return PROSE_KEYS.includes(key);
}

export function isSettingKey(key: string): boolean {
  return SETTING_KEYS.includes(key);
}

const DENY_LISTS =
  "disallowedtools denytools deniedtools blockedtools excludetools excludedtools forbiddentools disabledtools";
const MODES = splitWords("readonly permission permissions permissionmode sandboxmode");

interface Idea {
  /** What people call it, folded. */
  readonly words: string;
  /** What the hosts call it. */
  readonly keys: readonly string[];
  /** A team may well have a key of its own by such a name. */
  readonly isOrdinary?: boolean;
}

const IDEAS: readonly Idea[] = [
  { words: "modeloverride modelname modelid models", keys: ["model"] },
  {
    words: "effort reasoningeffort effortlevel thinking thinkingbudget maxthinkingtokens",
    keys: ["effort", "reasoning-effort", "model_reasoning_effort"],
  },
  { words: "maxturns maxsteps maxiterations", keys: ["maxTurns", "max_turns", "steps"] },
  { words: "isbackground runinbackground", keys: ["background"] },
  { words: "subagenttype", keys: ["agent"] },
  { words: "allowedtools", keys: ["allowed-tools", "tools"] },
  { words: DENY_LISTS, keys: ["disallowed-tools", "disallowedTools"] },
  { words: "readonly permission permissions", keys: ["permission"] },
  { words: "temperature", keys: ["temperature"] },
  { words: "topp", keys: ["top_p"] },
  { words: "maxtokens", keys: [] },
  { words: "glob globs", keys: ["applyTo"], isOrdinary: true },
  { words: "prompt systemprompt", keys: ["developer_instructions"], isOrdinary: true },
  { words: "verbosity", keys: ["model_verbosity"], isOrdinary: true },
  { words: "nicknames", keys: ["nickname_candidates"], isOrdinary: true },
];

const IDEA_BY_WORD = new Map(IDEAS.flatMap((idea) => splitWords(idea.words).map((word) => [word, idea] as const)));

/** The keys by which hosts say what this one does. */
export function synonymsOf(key: string): readonly string[] | undefined {
  return IDEA_BY_WORD.get(fold(key))?.keys;
}

/** Whether a key passes for a setting on any host. */
export function readsAsSetting(key: string): boolean {
  const idea = IDEA_BY_WORD.get(fold(key));
  return idea !== undefined && !idea.isOrdinary;
}

/** How a key, on any host, would limit what a definition can do. */
export function sortOfLimit(key: string): "allowList" | "denyList" | "mode" | undefined {
  const folded = fold(key);
  if (MODES.includes(folded)) return "mode";
  if (IDEA_BY_WORD.get(folded)?.words === DENY_LISTS) return "denyList";
  const meant = nearMiss(key, ["tools", "allowedTools", "disallowedTools"]);
  if (meant === undefined) return undefined;
  return meant === "disallowedTools" ? "denyList" : "allowList";
}

/** Whether the value of a `mode` asks for a limit. */
export function asksForLimit(value: Value): boolean {
  if (value.type === "mapping") return entriesOf(value).some((entry) => asksForLimit(entry.value));
  return !/^(?:allow|default|auto|acceptEdits|bypassPermissions|danger-full-access|false|null)$/u.test(
    String(scalarOf(value)),
  );
}

/** A slip or two from a real key, and words that teams and other tools use in their own right. */
const ORDINARY_WORDS = splitWords(
  "id cmd mode modes modal agents path paths content contexts effect game books spell observe observers violation",
);

/** A comment, or a setting that is put aside on purpose. */
const SET_ASIDE = /^[_/#]/u;

/** Whether a key that is close to a real one is more likely the team's own, as `description_zh` is. */
export function isOwnKey(key: string, real: string): boolean {
  const extendsReal = key.startsWith(real) && /^(?:[-_]|[A-Z])\w/u.test(key.slice(real.length));
  const isOrdinary = ORDINARY_WORDS.includes(fold(key)) && fold(key) !== fold(real);
  return extendsReal || isOrdinary || SET_ASIDE.test(key) || DESCRIPTIVE_KEYS.includes(real);
}
