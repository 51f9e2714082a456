// The ways in which a pattern for files does not match what it seems to. Each host says which hold for it.
import type { Value } from "../../parsers/tree.js";
import { stringOf } from "../document/values.js";
import { locateWords, type Word } from "../document/words.js";
import { remember } from "../project/cache.js";
import { exists, inspect } from "../project/disk.js";
import { parentOf, relativeTo } from "../project/paths.js";
import { walkPaths } from "../project/walk.js";

export interface Slip {
  readonly applies: (pattern: string, root: string) => boolean;
  /** Completes "because …". */
  readonly reason: string;
  /** For a slip that cannot be mended. */
  readonly advice?: string;
  readonly mend?: (pattern: string) => string;
}

/** Patterns that say for which files something loads. */
export interface Globs {
  readonly type: "Globs";
  /** A string, in which commas separate patterns, or a list of those. */
  readonly value: Value;
  /** The first that applies is the fault. */
  readonly slips: readonly Slip[];
}

export interface Pattern extends Word {
  /** The string that holds it. */
  readonly holder: Value;
}

/** The name of a web route's folder or file. */
export const ROUTE =
  /(?<=^!?|\/)(?:\[\[?(?:\.{3})?[a-z]\w+\]\]?(?=\/)|\[\[?(?:\.{3}\w+|id|slug|[a-z]+Id)\]\]?(?=\.|$))/gu;
const EXTENSION = /^\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|cpp|php|swift|md|json|ya?ml|s?css|html|vue|sql|sh|tf)$/u;
const CAPITALS = /(?<=\*)\.[A-Z]+$/u;
const SEARCHED_DEPTH = 4;

/** The names of the folders near the top of a project. */
const folderNamesIn = remember((root) => {
  const skips = (folder: string): boolean => relativeTo(root, folder).split("/").length > SEARCHED_DEPTH;
  const folders = new Set(walkPaths(root, { follows: () => false, skips }).map(parentOf));
  return new Set([...folders].flatMap((folder) => relativeTo(root, folder).split("/")));
});

function startsBelowTop(pattern: string, root: string): boolean {
  const top = /^[\w.-]+(?=\/)/u.exec(pattern)?.[0];
  return top !== undefined && !exists(`${root}/${top}`) && folderNamesIn(root).has(top);
}

function namesFolder(pattern: string, root: string): boolean {
  return (
    pattern.endsWith("/") || (!/[*?[{]/u.test(pattern) && inspect(`${root}/${pattern}`).content?.isDirectory() === true)
  );
}

/** A name may have a space in it, so something else must show that these are several patterns. */
function isSpacedList(pattern: string, root: string): boolean {
  if (/\n|(?:[*/]|\.\w+) +[^\s*/]*[*/]|(?:\*\*|\.\w+) +\w[\w-]*\.\w+$/u.test(pattern)) return true;
  const words = pattern.split(/(?<![, ]) +/u);
  if (words.length === 1 || exists(`${root}/${pattern}`)) return false;
  if (/^[\w ]+$/u.test(pattern)) return !folderNamesIn(root).has(pattern);
  return words.every((word) => /\*[.\w{},]*$/u.test(word) || exists(`${root}/${word}`));
}

/** A slip that is mended by replacing what shows it. */
function replacing(sign: RegExp, replacement: string, reason: string): Slip {
  return {
    applies: (pattern) => pattern.search(sign) !== -1,
    reason,
    mend: (pattern) => pattern.replace(sign, replacement),
  };
}

export const SLIPS = {
  negation: {
    applies: (pattern) => pattern.startsWith("!"),
    reason: "a `!` excludes nothing",
    advice: "List only the files to match.",
  },
  spaces: {
    applies: isSpacedList,
    reason: "spaces and line breaks do not separate patterns",
    advice: "Put commas between them.",
  },
  separator: replacing(/ *[;|] *(?![^(]*\))|(?<=[*}]|\*\.\w+) +(?=\S*\*)/gu, ", ", "only a comma separates patterns"),
  backslash: {
    applies: (pattern) => /\\[\w*]/u.test(pattern),
    reason: "a backslash does not separate folders",
    mend: (pattern) => pattern.replace(/\\+(?=[\w*.])/gu, "/").replace(/^(!?)\.\//u, "$1"),
  },
  parent: {
    applies: (pattern) => /(?:^!?|\/)\.\.(?:\/|$)/u.test(pattern),
    reason: "no path that it is compared with has `..` in it",
    advice: "Write it from the project's folder.",
  },
  dotSlash: replacing(/^(!?)\.\//gu, "$1", "no path that it is compared with starts with `./`"),
  leadingSlash: replacing(/^\/(?=[^/*])/gu, "", "no path that it is compared with starts with `/`"),
  alternatives: {
    applies: (pattern) => /(?<![@?+*!])\([^()|]*\|[^()]*\)/u.test(pattern),
    reason: "parentheses and `|` are ordinary characters",
    advice: "Write alternatives as `{a,b}`.",
    mend: (pattern) =>
      pattern.replace(
        /(?:@|(?<![+!?*]))\(([^()|]*\|[^()]*)\)/gu,
        (_, choices: string) => `{${choices.replaceAll("|", ",")}}`,
      ),
  },
  route: {
    applies: (pattern) => pattern.search(ROUTE) !== -1,
    reason: "brackets stand for one of the characters inside them",
    mend: (pattern) => pattern.replace(ROUTE, (name) => name.replace(/[[\]]/gu, "\\$&")),
  },
  spaceInBraces: replacing(/(?<=\{[^{}]*,) +/gu, "", "a space inside braces is part of the name"),
  bareExtension: {
    applies: (pattern) => EXTENSION.test(pattern),
    reason: "it has no `*`",
    mend: (pattern) => `**/*${pattern}`,
  },
  capitals: {
    applies: (pattern) => EXTENSION.test(CAPITALS.exec(pattern)?.[0].toLowerCase() ?? ""),
    reason: "its extension is in capitals",
    mend: (pattern) => pattern.replace(CAPITALS, (extension) => extension.toLowerCase()),
  },
  folder: {
    applies: namesFolder,
    reason: "it names a folder and not its files",
    mend: (pattern) => `${pattern.replace(/\/$/u, "")}/**`,
  },
  belowTop: {
    applies: startsBelowTop,
    reason: "it does not start at the top of the project",
    mend: (pattern) => `**/${pattern}`,
  },
} satisfies Record<string, Slip>;

/** Splits on the commas outside braces. */
export function splitPatterns(text: string): string[] {
  const patterns: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of `${text},`.matchAll(/[{},]/gu)) {
    if (mark !== ",") depth = Math.max(0, depth + (mark === "{" ? 1 : -1));
    else if (depth === 0 || index === text.length) {
      patterns.push(text.slice(start, index).trim());
      start = index + 1;
    }
  }
  return patterns.filter(Boolean);
}

export function patternsIn(source: string, value: Value): Pattern[] {
  // An alias could nest a list in itself thousands of times over.
  if (value.type === "list") {
    return value.items.flatMap((item) => (item.isAlias && item.type === "list" ? [] : patternsIn(source, item)));
  }
  return locateWords(source, value, splitPatterns(stringOf(value) ?? "")).map((word) => ({ ...word, holder: value }));
}
