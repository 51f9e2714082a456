// What a command or a script says about a hook's input and answer. It is searched, in any language, and never parsed.

const NESTED = "hookSpecificOutput.permissionDecision";

/** A way to refuse a call in JSON, as messages name it. `unknown`: only running the code would tell. */
export type Refusal =
  | (typeof NESTED_REFUSALS)[number]
  | `permissionDecision: ${"deny" | "ask"}`
  | `decision: ${"block" | "deny"}`
  | "unknown";

export const NESTED_REFUSALS = [`${NESTED}: ask`, `${NESTED}: deny`, `${NESTED}: deny, without a reason`] as const;

/** The names under which people expect a hook's input. */
export const INPUT_VARIABLE =
  /^(?:CLAUDE_)?(?:TOOL_(?:INPUT|NAME|OUTPUT|PARAMS|RESPONSE|RESULT|SUCCESS)(?:_\w+)?|FILE_PATHS?|EVENT_TYPE|(?:USER_)?PROMPT)$/u;

const COMMENT_LINE = /^[ \t]*(?:#|\/\/).*/gmu;
const DECISION = /\b(permissionDecision|decision)[\\"'\]]*[ \t]*[:=][ \t]*([\\"']*)(\w*)/gu;
const FROM_ENVIRONMENT = /(?:\benv(?:iron)?(?:\.get\(|\.fetch\(|\.|\[|\{)|getenv\()["']?(\w+)/giu;
const SHELL_VARIABLE = /\$\{?(\w+)/gu;
const SHELL_ASSIGNMENT = /\b(?:(\w+)=(?!"?\$\{?\1\b)|for (\w+))/gu;
/** What follows a pipe reads that, and not the hook's input. */
const AFTER_PIPE = /(?<!\|)\|(?!\|)\s*\w+/gu;
const READS_STDIN =
  /stdin|<&0|\b(?:jq|read|grep|head|tee|input|fileinput|gets|ARGF)\b|\bcat\b(?! +(?:<<|>|["$\w./]))|Sync\(0|open\(0/iu;
const INCLUDES_CODE = /(?:^|[;&|])[ \t]*(?:source|\.|exec) |(?:require\(|from |import\()["']?\.|sys\.path/mu;
/** A command that starts with an interpreter and a script, or with a script's path. */
const RUNS_SCRIPT =
  /(?:^|[;&|] )[ \t]{0,40}(?:(?:python[\d.]*|node|bun|ruby|(?:ba)?sh) (?!-)|"?\$|\.\/)[^\n;&|=]{0,200}\.(?:sh|py|[cm]?[jt]s|rb)\b/mu;
export const STDERR = /stderr|& ?2|\/fd\/2/iu;
const LOGS = /console\.(?:error|warn)|logg(?:ing|er)|\bwarn\b/iu;
const PRINTS_THEN_BLOCKS = /\b(?:echo|printf|print|console\.log)\b.{0,300}\s{0,40}(?:\w{1,20}\.)?exit[ (]+2\b/u;
/** Such a word is no refusal after these, in the name of a file, or where the script reports its own failure. */
const NO_REFUSAL =
  /non-|(?:not|never|n't) (?:be )?|permission |connection |\/|(?:(?:cannot|could not|failed to) (?:read|load|open|parse)|not found).{0,100}/u;
const REFUSAL = String.raw`\b(?=[bdfnr])(?<!${NO_REFUSAL.source})(?:blocked|denied|refus(?:ed|ing)|forbidden|not allowed)\b(?!\.\w)`;
/** The word, and then `exit 1` with only printing between the two. Python's `exit` of a message ends with 1 too. */
const REFUSES_WITH_ONE = new RegExp(
  String.raw`${REFUSAL}.{0,300}?(?:\n[ \t]{0,40}(?:echo|print|console\.).{0,300}?){0,5}\s{0,40}(?:\w{1,20}\.)?exit[ (]+1\b|sys\.exit\(f?["'].{0,100}?${REFUSAL}`,
  "iu",
);

export interface Code {
  /** Less its lines of comment. */
  readonly text: string;
  readonly refusals: readonly Refusal[];
  readonly exitsWithTwo: boolean;
  /** It may end with a code other than 0 or 1, or leave its answer to other code. */
  readonly mayBlockOtherwise: boolean;
  /** It runs another script, whose exit code may become its own. */
  readonly runsScript: boolean;
  /** It says that it refuses the call, and then exits with 1. */
  readonly refusesWithOne: boolean;
  readonly mayReadStdin: boolean;
  /** It prints a reason and exits with 2, and writes nothing to stderr. */
  readonly givesReasonOnStdout: boolean;
}

function refusalsIn(text: string): Refusal[] {
  const decisions = [...text.matchAll(DECISION)];
  const isNested = text.includes("hookSpecificOutput");
  const hasReason = text.includes("permissionDecisionReason");
  const refusals = decisions.flatMap(([, key, quote, word]): Refusal | [] => {
    if (!quote || !word) return "unknown";
    if (key === "decision") return word === "block" || word === "deny" ? `decision: ${word}` : [];
    if (word !== "deny" && word !== "ask") return [];
    if (!isNested) return `permissionDecision: ${word}`;
    return word === "deny" && !hasReason ? `${NESTED}: deny, without a reason` : `${NESTED}: ${word}`;
  });
  // Of several, one may be at the top.
  const isMixed = refusals.filter((one) => one.startsWith(NESTED)).length > text.split("hookSpecificOutput").length - 1;
  return [...new Set(isMixed ? [...refusals, "unknown" as const] : refusals)];
}

export function readCode(source: string): Code {
  const text = source.replace(COMMENT_LINE, "");
  const includesCode = INCLUDES_CODE.test(text);
  return {
    text,
    refusals: refusalsIn(text),
    exitsWithTwo: /\bexit[ (]+2\b/u.test(text),
    mayBlockOtherwise: includesCode || /exit(?!\(f?["'])[ (]+[^01\s()]|exitCode|return 2/iu.test(text),
    runsScript: RUNS_SCRIPT.test(text),
    refusesWithOne: REFUSES_WITH_ONE.test(text),
    mayReadStdin: includesCode || READS_STDIN.test(text.replace(AFTER_PIPE, "")),
    givesReasonOnStdout: !includesCode && !STDERR.test(text) && !LOGS.test(text) && PRINTS_THEN_BLOCKS.test(text),
  };
}

/** The variables for a hook's input that a script takes from its environment. */
export function inputVariablesIn({ text }: Code): string[] {
  const assigned = new Set([...text.matchAll(SHELL_ASSIGNMENT)].map(([, name, looped]) => name ?? looped));
  // In other languages, `${NAME}` is a variable of the script's own.
  const isShell = !/\b(?:const|let|var|def|my|import) |<\?php/u.test(text);
  const names = [...text.matchAll(FROM_ENVIRONMENT), ...(isShell ? text.matchAll(SHELL_VARIABLE) : [])];
  return names.flatMap(([, name = ""]) => (INPUT_VARIABLE.test(name) && !(isShell && assigned.has(name)) ? name : []));
}
