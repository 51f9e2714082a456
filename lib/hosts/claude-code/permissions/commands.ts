// The patterns in `Bash(…)` that match no command, as of Claude Code 2.1.358.
import { INVISIBLE, withPlainSpaces } from "../../../document/wildcards.js";
import { restricts, type PatternFlaw } from "./rule.js";

const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/gu;
/** The inputs of the tool that a deny or ask rule can name, as in `Bash(run_in_background:true)`. */
const PARAMETER = /^(?:run_in_background|timeout|description|dangerouslyDisableSandbox):/u;
/** These take a subcommand. After any other program, `a.*` and `{a,b}` may well be files. */
const WITH_SUBCOMMAND = "(?:npm|pnpm|yarn|git|gh|docker|kubectl|cargo|make|terraform)";
const REGULAR_EXPRESSION = new RegExp(`^\\^|^${WITH_SUBCOMMAND} [a-z-]+\\.\\*|\\([\\w -]+(?:\\|[\\w -]+)+\\)`, "u");
const BRACES = new RegExp(`^(?:${WITH_SUBCOMMAND}(?: run)? )?\\{[\\w -]+(?:,[\\w -]+)+\\}`, "u");
const FLAGS_IN_BRACES = / (?:\{-[\w-]+(?:,-[\w-]+)+\}|--?\{[\w-]+(?:,[\w-]+)+\})/u;
/**
 * A comma without a space may be inside an argument, unless the program or the `:*` comes again after it.
 * A comma that ends an option, as in `cut -d,`, is that option's value.
 */
const LIST = /\)[\s,|]*[A-Z]\w+\(|^(?!echo |printf )(?:.*(?<! -[dFst]|=| ), |(\w+) [^,]*,\1 |[^,]*:\*,\w.*:\*$)/u;
/** With a slash it may be a program's path, as `"my tools/run"` is, unless a flag or a new path follows the space. */
const QUOTED_COMMAND = /^(["'])[a-z]+ (?:[^"'/\\]*|(?:[a-z]+ )*(?:--?\w|[~.]?\/)[^"']*)\1$/u;
/** A folder where a file must stand. `rm -rf build/:*` is a whole command, and works. */
const FOLDER_FOR_FILE = /^(?:(?:bash|sh|zsh|source|node|python3?|ruby|make|cat) )?\S*\w\/:\*$/u;
/** Here the star is meant as it is typed. */
const REMOVES_EVERYTHING = /^(?:sudo )?rm (?:-\S+ )+(?:\S*\/)?\*:\*$/u;
/** A rule may start with `>`, and a fork bomb is meant as it is typed. */
const OPERATOR = /^(?![>:]).*(?:&&|\|\||[;>])/u;
const SEQUENCE = /^(?!:)[^>]*(?:&&|\|\||;)[^>]*$/u;
const TIGHT_PIPE = /^(?!:).*(?:[^ *]\||\|[^ *])/u;
const VARIABLE_BEFORE_STAR = /\$(?!\{?CLAUDE_)\{?[A-Z_][^\s$]*(?<!:)\*/u;
/** `C:\` and `C:/` start a path. */
const COLON_AFTER_PROGRAM = /^(?!\w:[\\/])[\w.-]+:(?!\*$)/u;
/** No colon continues these, as one does a script in `yarn test:* -u` or an image in `docker run node:* sh`. */
const SUBCOMMAND = "(?:npm|git|gh(?: [a-z]+)?|docker(?: compose| system| volume)?|kubectl|cargo|terraform) [a-z-]+";
/** Other programs have flags that take a colon, as in `java -Xlog:* App`. */
const FLAG = `(?:${WITH_SUBCOMMAND}|rm|cp|mv|chmod|chown|curl|wget)(?: -{0,2}[a-z][a-z-]*)* --?[a-zR][a-z-]*`;
const COLON_AFTER_WORD = new RegExp(`^(?:sudo )?(?:${SUBCOMMAND}|${FLAG}):(?:\\* | \\*$)`, "u");
const HAS_SUBCOMMAND = new RegExp(`^${WITH_SUBCOMMAND} `, "u");

/** The pattern less its quoted text, in which no character is an operator. Empty where the quoting is not plain. */
function unquoted(pattern: string): string {
  const rest = pattern.replace(QUOTED, "_");
  return /["'`\n]|\$\(/u.test(rest) ? "" : rest;
}

function endWith(ending: string): (pattern: string) => string {
  return (pattern) => pattern.slice(0, -":*".length).trimEnd() + ending;
}

const ONE_EACH = "Write one rule for each command.";
const ACROSS_OPERATORS = {
  problem: "A wildcard is compared with one command at a time, without `&&`, `||`, `;` or `>`",
  advice: "Write a rule for each command alone, or use a hook.",
};

export const COMMAND_FLAWS: readonly PatternFlaw[] = [
  {
    applies: (pattern) => INVISIBLE.test(pattern.replace(QUOTED, "_")),
    problem: "This pattern holds a no-break space or another invisible character",
    advice: "Type it again, with plain spaces.",
    mend: withPlainSpaces,
  },
  {
    applies: (pattern) => pattern.startsWith("command:") && pattern !== "command:*",
    problem: "A rule cannot name the `command` parameter",
    advice: "Write the command alone in the parentheses.",
    mend: (pattern) => pattern.slice("command:".length).trim(),
  },
  {
    applies: (pattern) => LIST.test(unquoted(pattern)),
    problem: "A rule holds one pattern, and this list is read as a single command",
    advice: ONE_EACH,
  },
  {
    applies: (pattern) => pattern !== pattern.trim(),
    problem: "The space inside the parentheses is part of the pattern",
    advice: "Remove it.",
    mend: (pattern) => pattern.trim(),
  },
  {
    applies: (pattern) => QUOTED_COMMAND.test(pattern),
    problem: "The quotes are part of the pattern",
    advice: "Remove them.",
    mend: (pattern) => pattern.slice(1, -1),
  },
  {
    applies: (pattern) => REGULAR_EXPRESSION.test(unquoted(pattern)),
    problem: "Only `*` is special in a command pattern, and a regular expression is plain text",
    advice: "Write one rule for each command, with `*` for any text.",
  },
  {
    applies: (pattern) => BRACES.test(pattern) || FLAGS_IN_BRACES.test(unquoted(pattern)),
    problem: "Only `*` is special in a command pattern, and braces are plain text",
    matchesOwnText: true,
    advice: ONE_EACH,
  },
  {
    // The whole line is compared only if Claude Code would ask before a command such as `rm` or `cp` touches a file.
    applies: (pattern, { list }) =>
      restricts(list) && unquoted(pattern).includes("*") && SEQUENCE.test(unquoted(pattern)),
    problem: "Across `&&`, `||` or `;`, a wildcard works only for some commands and in some permission modes",
    advice: ACROSS_OPERATORS.advice,
    isUnreliable: true,
  },
  {
    applies: (pattern) => /(?<!:)\*|\*./u.test(unquoted(pattern)) && OPERATOR.test(unquoted(pattern)),
    ...ACROSS_OPERATORS,
  },
  {
    applies: (pattern) => pattern.endsWith(":*") && OPERATOR.test(unquoted(pattern)),
    ...ACROSS_OPERATORS,
    matchesOwnText: true,
  },
  {
    applies: (pattern, { list }) => list === "allow" && /(?<!\|)\|(?!\|)/u.test(unquoted(pattern)),
    problem: "Each command of a pipeline is approved by itself",
    advice: ONE_EACH,
  },
  {
    applies: (pattern, { list }) =>
      COLON_AFTER_WORD.test(pattern) ||
      (COLON_AFTER_PROGRAM.test(pattern) && !(list !== "allow" && PARAMETER.test(pattern))),
    problem: "A colon is plain text anywhere but in a final `:*`",
    advice: "Write a space in its place.",
    mend: (pattern) => pattern.replace(/: ?/u, " "),
  },
  {
    applies: (pattern) => pattern.endsWith(" :*"),
    problem: "The space before `:*` is part of the command",
    advice: "Remove it.",
    mend: endWith(":*"),
  },
  {
    applies: (pattern) =>
      pattern.endsWith(":*") && unquoted(pattern.slice(0, -2)).includes("*") && !REMOVES_EVERYTHING.test(pattern),
    problem: "Before a final `:*`, a `*` stands for a literal star",
    matchesOwnText: true,
    advice: "End the pattern with `*` and no colon.",
    mend: (pattern) => endWith(pattern.endsWith("*:*") ? "" : "*")(pattern),
  },
  {
    applies: (pattern) => FOLDER_FOR_FILE.test(pattern) || pattern.endsWith("=:*"),
    problem: "A final `:*` needs a space after the text before it, and cannot continue a word",
    matchesOwnText: true,
    advice: "End the pattern with `*` and no colon.",
    mend: endWith("*"),
  },
  {
    applies: (pattern, { list }) => restricts(list) && pattern.includes("*") && TIGHT_PIPE.test(unquoted(pattern)),
    problem: "A pipeline is compared with one space on each side of `|`",
    advice: "Add the spaces.",
    mend: (pattern) => pattern.replace(/ ?\| ?/gu, " | "),
  },
  {
    // Claude Code fills its own variables in first, and it does deny `rm $HOME/a*` and the like.
    applies: (pattern, { list }) =>
      VARIABLE_BEFORE_STAR.test(unquoted(pattern)) && (!restricts(list) || HAS_SUBCOMMAND.test(pattern)),
    problem: "A variable followed by `*` matches no command, not even the same text",
    advice: "Write the path out, with `~` for the home folder.",
    mend: (pattern) => pattern.replace(/\$(?:HOME\b|\{HOME\})/gu, "~"),
  },
];
