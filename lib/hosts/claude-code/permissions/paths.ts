// The patterns in `Read(…)` and `Edit(…)` that match no file, as of Claude Code 2.1.358.
import { exists } from "../../../project/disk.js";
import type { Pitfall, RuleContext } from "./rule.js";

const SYSTEM_FOLDER = /^\/(?:home|Users|root|etc|tmp|var|usr|opt|mnt|proc|sys|private\/(?:etc|tmp|var))(?=\/|$)/u;
const HOME = /^\$(?:HOME\b|\{HOME\})/u;
const PROJECT = /^\$(?:CLAUDE_PROJECT_DIR\b|\{CLAUDE_PROJECT_DIR\})/u;
/** Claude Code fills these in where a skill or a plugin has them. */
const FILLED_IN = /^\$\{CLAUDE_(?:PLUGIN|SKILL)_/u;

function isMeantAsAbsolute(path: string, { root }: RuleContext): boolean {
  const [folder] = SYSTEM_FOLDER.exec(path) ?? [];
  return folder !== undefined && !(root !== undefined && exists(root + folder));
}

export const PATH_PITFALLS: readonly Pitfall[] = [
  {
    applies: (path) => path.includes(":*"),
    problem: "`:*` is only for commands, and Claude Code skips a path that has it",
    advice: "Use `*` or `**`.",
    mend: (path) => path.replace(":*", path.includes("/:*") ? "**" : "*"),
  },
  {
    applies: (path) => path.startsWith("file_path:"),
    problem: "A rule cannot name the `file_path` parameter",
    advice: "Write the path alone in the parentheses.",
    mend: (path) => path.slice("file_path:".length).trim(),
  },
  {
    applies: (path) => /\{[^{},]*,[^{}]*\}|, |\|/u.test(path),
    problem: "A rule holds one path, in which braces, commas and `|` are part of the name",
    advice: "Write one rule for each path.",
  },
  {
    applies: (path) => /^\^|\$$|\.[*+]\\\./u.test(path),
    problem: "A path is a `.gitignore` pattern, not a regular expression",
    advice: "Use `*` and `**`.",
  },
  {
    applies: (path) => /^(["']).*\1$/u.test(path),
    problem: "The quotes are part of the path",
    advice: "Remove them.",
    mend: (path) => path.slice(1, -1),
  },
  {
    applies: (path) => /\\(?:[\w.]|\*\*)/u.test(path),
    problem: "A backslash does not separate folders",
    advice: "Use `/`.",
    mend: (path) => (path.includes(":") ? path : path.replace(/\\+/gu, "/")),
  },
  {
    applies: (path) => /^\$\{?[A-Z_]{2}/u.test(path) && !FILLED_IN.test(path),
    problem: "Variables in a path are not expanded",
    advice: "Start with `~/` for the home folder, or `/` for the project's.",
    mend: (path) => path.replace(HOME, "~").replace(PROJECT, ""),
  },
  {
    applies: (path) => path.startsWith("../"),
    problem: "A relative path cannot leave the project",
    advice: "Start with `~/`, or with `//` for an absolute path.",
  },
  {
    applies: isMeantAsAbsolute,
    problem: "A path with one leading slash starts at the project's folder",
    advice: "Start an absolute path with `//`.",
    mend: (path) => `/${path}`,
  },
  {
    applies: (path) => /(?:^|\/)\[{1,2}(?:\.{3})?[a-z][A-Za-z]+\]{1,2}\//u.test(path),
    problem: "Square brackets stand for one of the letters in them, not for a folder of that name",
    advice: "Write `*` for that folder.",
  },
];
