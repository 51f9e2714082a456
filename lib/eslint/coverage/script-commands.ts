// Reads what a script of a package.json lints. Every doubt goes in the script's favour.
import { readShellCommand, type Argument } from "../../model/shell/command.js";
import { readText } from "../../project/disk.js";
import { normalizePath } from "../../project/paths.js";
import { parseFlags } from "../internals.js";

/** The paths that one command lints, or `anything` if only running it would tell. */
export type Linted = readonly string[] | "anything";

export interface Package {
  readonly folder: string;
  readonly scripts: ReadonlyMap<string, string>;
}

type Words = readonly string[];

const ESLINT = /(?:^|bin\/)eslint(?:_d|\.js|@.+)?$/u;
const OUR_COMMAND = /(?:^|bin\/)(?:eslint-plugin-)?agent-config(?:@.+)?$/u;
const OTHER_SUBCOMMANDS = ["status", "diff", "explain", "hook"];
const SCRIPT_RUNNER = /^(?:p?npm|yarn|bun|run-[sp]|npm-run-all2?|turbo|lerna|nx|--run)$/u;
const INTERPRETER = /^(?:node|tsx|ts-node|bun|zx|sh|bash)$/u;
/** After one of these, a command has another working folder, or more arguments than are written. */
const REDIRECTS =
  /^(?:xargs|find|lerna|workspaces?|-[rwCF]|--(?:recursive|workspaces?|filter|dir|cwd|prefix)(?:=.*)?)$/u;
/** A directive and the config's name are no call. */
export const MENTIONS_LINTER = /(?<!\/\* )\b(?:eslint|agent-config)(?![\w-]|\.config)/u;

function wordOf({ text, variable, literal }: Argument): string {
  return variable === undefined && literal !== undefined ? literal : text.replace(/^"(.*)"$/su, "$1");
}

/** A script for Windows has backslashes in its paths, which a POSIX shell would drop. */
function split(text: string): Words[] | undefined {
  return readShellCommand(text.replace(/\\(?=[\w.])/gu, "/"))?.calls.map((call) => call.map(wordOf));
}

/** With those that are an argument of another, as in `concurrently "eslint src" tsc`. */
function commandsIn(text: string): Words[] | undefined {
  const within = (word: string): Words[] => (word.includes(" ") ? (split(word) ?? []) : []);
  return split(text)?.flatMap((words) => [words, ...words.flatMap(within)]);
}

/** Where a command names one of these scripts to run, or -1. */
function indexOfScript(words: Words, names: ReadonlySet<string>): number {
  // `run-s "lint -- ."` has the name and its arguments in one word.
  if (names.has(words[0] ?? "") && words[1] === "--") return 0;
  const runner = words.findIndex((word) => SCRIPT_RUNNER.test(word));
  if (runner === -1 || words.includes("exec")) return -1;
  return words.findIndex((word, index) => index > runner && names.has(word));
}

/** The scripts that hand their arguments to a linter, also by way of another script. */
function findLintScripts({ scripts }: Package): Set<string> {
  const names = new Set([...scripts].flatMap(([name, text]) => (MENTIONS_LINTER.test(text) ? name : [])));
  // A set's loop also visits what is added on the way.
  for (const called of names) {
    for (const [name, text] of scripts) if (text.split(/\s+/u).includes(called)) names.add(name);
  }
  return names;
}

/** Whether the command runs a file of the project's own, which in turn may run a linter. */
function runsHelper([program = "", ...args]: Words, folder: string): boolean {
  const helper = INTERPRETER.test(program) ? args.find((arg) => !arg.startsWith("-")) : program;
  const path = normalizePath(program === "make" ? "Makefile" : (helper ?? "."), folder);
  return MENTIONS_LINTER.test(readText(path).content ?? "");
}

/** The paths that a command gives to a linter, or adds to those of a script that has one. */
function patternsIn(words: Words, lintScripts: ReadonlySet<string>): Words | undefined {
  const script = indexOfScript(words, lintScripts);
  if (script !== -1) {
    const args = words.slice(script + 1).filter((word) => word !== "--");
    return parseFlags(args).patterns.filter((pattern) => args.includes(pattern));
  }
  const program = words.findIndex((word) => ESLINT.test(word) || OUR_COMMAND.test(word));
  if (program === -1) return undefined;
  const args = words.slice(program + 1).filter((word) => word !== "--");
  if (ESLINT.test(words[program] ?? "")) return parseFlags(args).patterns;
  return OTHER_SUBCOMMANDS.includes(args[0] ?? "") ? [] : ["."];
}

/** Makes a reader of the scripts that are run in a package's folder. It gives one entry for each command that lints. */
export function createScriptReader(owner: Package): (text: string, name?: string) => Linted[] {
  const lintScripts = findLintScripts(owner);
  return (text, name) => {
    const commands = commandsIn(text);
    if (!commands) return MENTIONS_LINTER.test(text) ? ["anything"] : [];
    // In a script named `eslint`, that word is the program.
    const others = new Set([...lintScripts].filter((other) => other !== name || !ESLINT.test(name)));
    const changesFolder = commands.some(([program]) => program === "cd" || program === "pushd");
    return commands.flatMap((words): Linted[] => {
      const patterns = patternsIn(words, others);
      if (!patterns) return runsHelper(words, owner.folder) ? ["anything"] : [];
      if (patterns.length === 0) return [];
      const isRedirected = changesFolder || words.some((word) => REDIRECTS.test(word));
      return [isRedirected || patterns.some((pattern) => /[$`%]/u.test(pattern)) ? "anything" : patterns];
    });
  };
}
