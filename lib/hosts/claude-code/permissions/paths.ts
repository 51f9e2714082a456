// The patterns in `Read(…)` and `Edit(…)` that match no file, as of Claude Code 2.1.358.
import { exists } from "../../../project/disk.js";
import type { PatternFlaw, RuleContext } from "./rule.js";

const SYSTEM_FOLDER =
  /^\/(?:home|Users|Volumes|root|etc|tmp|var|usr|opt|mnt|proc|sys|private\/(?:etc|tmp|var))(?=\/|$)/u;
const HOME = /^\$(?:HOME\b|\{HOME\})/u;
const PROJECT = /^\$(?:CLAUDE_PROJECT_DIR\b|\{CLAUDE_PROJECT_DIR\})/u;
/** Claude Code fills these in where a skill or a plugin has them. */
const FILLED_IN = /^\$\{CLAUDE_(?:PLUGIN|SKILL)_/u;
/** A name may hold a comma, as `*.py,cover` does, so each side must look like a path of its own. */
const PATHS_WITH_COMMA = /[./][^,]*,(?:\.[\w/]|\*[.*]|~\/)|\*\*,|\.[a-z]+,[\w-]+[./][\w*]/u;
/** A web framework's folder or page, such as `[id]`, `[user_id].tsx` or `[[...slug]]`. */
const ROUTE_PARAMETER =
  /(?:^|\/)\[{1,2}(?:\.{3})?([a-z][A-Za-z]+(?:[_-][A-Za-z]{2,})*)\]{1,2}(?:\/|(?:\.(?:[jt]sx?|vue|svelte|astro))?$)/u;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** A run of letters, as in `[abc]`, is meant as a choice of one. */
function hasRouteParameter(path: string): boolean {
  const [, name] = ROUTE_PARAMETER.exec(path) ?? [];
  return name !== undefined && !ALPHABET.includes(name);
}

function isMeantAsAbsolute(path: string, { root }: RuleContext): boolean {
  const [folder] = SYSTEM_FOLDER.exec(path) ?? [];
  return folder !== undefined && !(root !== undefined && exists(root + folder));
}

export const PATH_FLAWS: readonly PatternFlaw[] = [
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
    applies: (path) => /\{[^{},]*,[^{}]*\}|, |\|/u.test(path) || PATHS_WITH_COMMA.test(path),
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
    applies: (path) => /^(?:\.\/)*\.\.\//u.test(path),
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
    applies: hasRouteParameter,
    problem: "Square brackets stand for one of the letters in them, not for a file or folder of that name",
    advice: "Put a backslash before each bracket, or write `*` for that name.",
  },
];
