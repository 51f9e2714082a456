// What a host's table of hooks says.
import type { Value } from "../../parsers/tree.js";
import { fold, nearMiss } from "../document/near-miss.js";
import type { Shape } from "../document/shape.js";
import { splitWords } from "../document/text.js";
import type { Matching } from "./matchers/dialect.js";
import type { Refusal } from "./shell/code.js";

export interface EventFacts {
  /** The types of handler that it runs. */
  readonly handlers: readonly string[];
  /** What its matcher is compared with. Only events on a `tool` take `if`, and a `word` is no list or pattern. */
  readonly matches: "tool" | "word" | "other" | "unchecked" | "nothing";
  /** Every value that its matcher is compared with, where they are known. */
  readonly sources?: readonly string[];
  /** The most seconds that a hook is given. */
  readonly longestTimeout?: number;
  /** What differs under it from the host's other events. */
  readonly dialect?: Partial<HookDialect>;
}

/** A key that hooks do not have. With the value `harmless`, it says nothing untrue. */
interface InventedKey {
  readonly result: string;
  readonly advice: string;
  readonly harmless?: boolean;
}

/** How a host runs a command. */
interface HookShell {
  /** The keys that hold a command for the shell on Linux, the strongest first. */
  readonly keys: readonly string[];
  /** The key that holds a program, which is started with `args` and without a shell. */
  readonly programKey?: string;
  /** It is `/bin/sh`, which need not be bash. */
  readonly isPosix?: boolean;
  /** The variables that stand for the project's folder. The first is the one to advise. */
  readonly projectVariables: readonly string[];
  readonly pluginVariable?: string;
  /** When a relative path is not found. Absent where every hook starts at the project's top. */
  readonly driftsWhen?: string;
  /** Variables that people take for a folder, and that are empty. */
  readonly emptyFolders?: readonly string[];
  /** How it is known that no variable holds the hook's input. */
  readonly emptyInputs?: "measured" | "documented";
  /** The host fills in `$NAME` for the project's folder with quotes of its own, and every `${NAME:-default}`. */
  readonly fillsVariables?: boolean;
  /** The host makes a script executable whose plain path starts the command. */
  readonly makesExecutable?: boolean;
}

/** How a hook stops a tool call. */
interface Blocking {
  readonly exitCodes: readonly number[];
  /** Where `exit 2` must have printed its reason. With `anywhere`, JSON on stdout beats the exit code. */
  readonly reason?: "stderr" | "anywhere";
  /** It reads an answer only after `exit 0`, and then takes text that is no JSON for a refusal. */
  readonly isStrict?: boolean;
  /** The refusals in JSON that stop nothing, and what to print instead. */
  readonly answers?: {
    readonly ignored: readonly Refusal[];
    readonly advised: string;
    /** Fits code that may refuse in a way of this host's own, which is no `Refusal`. */
    readonly unless?: RegExp;
  };
}

/** One host's hooks. */
export interface HookDialect {
  readonly events: ReadonlyMap<string, EventFacts>;
  /** The events on which a hook can stop a tool call. The first is the one to advise. */
  readonly guards: readonly string[];
  /** Fits the keys among the events that are not meant as one. */
  readonly otherKeys?: RegExp;
  /** `null` does not stand for an empty list of hooks. */
  readonly refusesNull?: boolean;
  readonly group: Shape;
  /** The shape of each type of handler. */
  readonly handlers: ReadonlyMap<string, Shape>;
  /** Set where a handler needs neither a group nor a `type`, with the shape of one that runs a command. */
  readonly flatCommand?: (handler: Value) => Shape;
  readonly inventedKeys: ReadonlyMap<string, InventedKey>;
  readonly timeoutUnit: "seconds" | "milliseconds";
  readonly matching: Matching;
  readonly shell: HookShell;
  readonly blocking: Blocking;
  /** Other hosts' fields of the input on tool events. Code that fits `unless` reads this host's too. */
  readonly absentFields?: readonly { readonly field: string; readonly unless: RegExp; readonly advice: string }[];
}

const SWITCH = { result: "the hook still runs", advice: "Remove the hook to switch it off." };

const INVENTED_KEYS = {
  disabled: { ...SWITCH, harmless: false },
  enabled: { ...SWITCH, harmless: true },
  env: { result: "these variables are not set", advice: "Set them in the command." },
  cwd: { result: "the hook runs in the session's folder", advice: "Start the command with `cd`." },
  if: { result: "the hook runs whatever the condition", advice: "Test it in the command." },
  args: { result: "the command runs without them", advice: "Write them in the command." },
  async: { result: "it waits for the hook", advice: "Remove it.", harmless: false },
  timeoutSec: { result: "the usual time limit holds", advice: "Use `timeout`." },
};

export function inventedKeys(...keys: (keyof typeof INVENTED_KEYS)[]): HookDialect["inventedKeys"] {
  return new Map(keys.map((key) => [key, INVENTED_KEYS[key]]));
}

/** What the hosts and editors call the project's folder, and what people guess. */
const FOLDER_VARIABLES = splitWords(
  "CLAUDE_PROJECT_DIR CODEX_PROJECT_DIR COPILOT_PROJECT_DIR GEMINI_PROJECT_DIR GEMINI_CWD workspaceFolder workspaceRoot",
);

/** For a host whose variables are all known: the other hosts' are empty there, and so are those in `alsoEmpty`. */
export function folderVariables(
  projectVariables: readonly string[],
  ...alsoEmpty: string[]
): Pick<HookShell, "projectVariables" | "emptyFolders"> {
  const foreign = FOLDER_VARIABLES.filter((name) => !projectVariables.includes(name));
  return { projectVariables, emptyFolders: [...foreign, ...alsoEmpty] };
}

/** Only Copilot CLI sends it, and only under its own names for the events. */
export const NO_TOOL_ARGS = { field: "toolArgs", unless: /tool_input/u, advice: "Read `tool_input`." };

/** The same facts for each of the events in a text. */
export function eventsWith(names: string, facts: EventFacts): [string, EventFacts][] {
  return splitWords(names).map((name) => [name, facts]);
}

/** JSON has no comments, so people write keys such as these for them. */
export const COMMENT_KEY = /^(?:\/\/|#|[_$](?:comment|note|doc))/u;

const BEFORE_CALL = /^(?:pre|before)tool(?:use|call)?$/u;

/** Each fits what the hosts call one event, folded. */
const SAME_EVENTS = [
  BEFORE_CALL,
  /^(?:post|after)tool(?:use|call)?$/u,
  /^(?:userpromptsubmit(?:ted)?|beforeagent)$/u,
  /^(?:(?:agent)?stop|afteragent)$/u,
  /^precomp(?:act|ress)$/u,
];

export function isBeforeCall(event: string): boolean {
  return BEFORE_CALL.test(fold(event)) || event === "beforeShellExecution";
}

/** The host's event for a slip, or for another host's name. */
export function eventMeantBy(written: string, { events }: HookDialect): string | undefined {
  const same = SAME_EVENTS.find((names) => names.test(fold(written)));
  const names = [...events.keys()];
  // A host with two spellings gives each another input, so the first letter's case is kept.
  const alike = names.filter((name) => /^[A-Z]/u.test(name) === /^[A-Z]/u.test(written));
  return [...alike, ...names].find((name) => same?.test(fold(name))) ?? nearMiss(written, [...alike, ...names]);
}
