// What can be told of a matcher's regular expression by reading it. Running a file's pattern could take for ever.

const ONE_GROUP = /^(\^?)\((?:\?:)?([^()]*)\)(\$?)$/u;
/** With one of these, a bar may not separate alternatives, and a character may not stand for itself. */
const NESTING = /[()[{]|\\\|/u;
/** A character, or its escape, and what may leave it out. */
const ATOM = /(\\.|.)([*?]?)/gsu;
const NOT_IN_A_NAME = /^(?:[ ,:;/=@"'!&<>~#]|\\[^\w-]|\\s)$/u;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz".split("");

const LOOKS_AROUND = /(?<!\\)(?:\(\?<?[=!]|\\[1-9])/u;
const RUST_GROUP = /\(\?(?:[imsxU-]+[:)]|P<)/u;

export function isValidPattern(pattern: string, isRust = false): boolean {
  if (isRust && LOOKS_AROUND.test(pattern)) return false;
  if (isRust && RUST_GROUP.test(pattern)) return true;
  try {
    new RegExp(pattern);
    return true;
  } catch {
    return false;
  }
}

export interface Alternative {
  /** Less its anchors. */
  readonly text: string;
  /** It is anchored at both ends. */
  readonly isWhole: boolean;
}

/** Those of a flat pattern, or of one that is a single group. Any other has none that are certain. */
export function alternativesIn(pattern: string, isAnchored = false): Alternative[] {
  const [, start = "", inside = pattern, end = ""] = ONE_GROUP.exec(pattern) ?? [];
  if (NESTING.test(inside.replace(/\\[^|]/gu, ""))) return [];
  return inside.split("|").map((branch) => ({
    text: branch.replace(/^\^|(?<!\\)\$$/gu, ""),
    isWhole: isAnchored || ((start + branch).startsWith("^") && (branch + end).endsWith("$")),
  }));
}

/** Whether it needs a character that no tool's name has. */
export function needsForeignCharacter({ text }: Alternative): boolean {
  return [...text.matchAll(ATOM)].some(([, atom = "", optional]) => !optional && NOT_IN_A_NAME.test(atom));
}

/** Whether a pattern can follow `tool` in a name. Tells `Task(Create|Update)` and `Bash(.*)` from `Bash(git *)`. */
export function canFollowTool(tool: string, pattern: string, tools: readonly string[]): boolean {
  const isPartOfToolName = (text: string): boolean => tools.some((name) => name.includes(text));
  return pattern.split("|").some((branch) => {
    const letters = /^[a-z_]+/iu.exec(branch)?.[0];
    if (letters !== undefined) return isPartOfToolName(tool + letters);
    const [, repeat, rest] = /^\.([*+]?)(\w*)$/u.exec(branch) ?? [];
    if (rest === undefined) return /^(?:$|[?$[\\])/u.test(branch);
    return repeat ? isPartOfToolName(rest) : LETTERS.some((letter) => isPartOfToolName(tool + letter + rest));
  });
}
