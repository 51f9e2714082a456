// Patterns in `applyTo` that do not match what they seem to.
import { remember } from "../../project/cache.js";
import { exists, inspect } from "../../project/disk.js";
import { parentOf, relativeTo } from "../../project/paths.js";
import { walk } from "../../project/walk.js";
import { toAll, type Harm } from "./readers.js";

export interface PatternMistake {
  /** Follows the pattern in a sentence. */
  readonly problem: string;
  readonly harm: Harm;
  readonly meant?: string;
}

const MATCHES_NOTHING = "matches no file with it";
const NEVER = toAll(MATCHES_NOTHING);
const EXTENSION = /^\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|cpp|php|swift|md|json|ya?ml|s?css|html|vue|sql|sh|tf)$/u;
const SEARCHED_DEPTH = 4;
/** No pattern that a person writes is longer, and the tests below are not all linear. */
const MAX_LENGTH = 1000;

/** Slips that the pattern alone shows, each with its correction. */
const SLIPS: readonly (readonly [
  slip: RegExp,
  replacement: string | ((slip: string) => string),
  problem: string,
  harm: Harm,
])[] = [
  [/^\/(?=[^/*])/gu, "", "starts with `/`", NEVER],
  [/^\.\//gu, "", "starts with `./`", { vscode: MATCHES_NOTHING }],
  [/\\+(?=[\w*])/gu, "/", "has a backslash", NEVER],
  [/(?<![@?+*!])\([^()]*\|[^()]*\)/gu, (group) => `{${group.slice(1, -1).replaceAll("|", ",")}}`, "has `(a|b)`", NEVER],
  [/(?<=\{[^{}]*,) +/gu, "", "has a space inside its braces", toAll("does not match what follows the space")],
  [
    / *[;|] *(?![^(]*\))|(?<=[*}]|\*\.\w+) +(?=\S*\*)/gu,
    ", ",
    "joins patterns with something other than a comma",
    NEVER,
  ],
  [/\/$/gu, "/**", "names a folder and not its files", NEVER],
];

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

/** The names of the folders near the top of a project. */
const folderNamesIn = remember((root) => {
  const skips = (folder: string): boolean => relativeTo(root, folder).split("/").length > SEARCHED_DEPTH;
  const folders = new Set(Array.from(walk(root, { follows: () => false, skips }), ({ path }) => parentOf(path)));
  return new Set([...folders].flatMap((folder) => relativeTo(root, folder).split("/")));
});

function findMistakeOnDisk(pattern: string, root: string): PatternMistake | undefined {
  const isLiteral = !/[*?[{]/u.test(pattern);
  if (isLiteral && inspect(`${root}/${pattern}`).content?.isDirectory()) {
    return { problem: "names a folder and not its files", harm: NEVER, meant: `${pattern}/**` };
  }
  const top = /^[\w.-]+(?=\/)/u.exec(pattern)?.[0];
  if (top === undefined || exists(`${root}/${top}`) || !folderNamesIn(root).has(top)) return undefined;
  return {
    problem: "does not start at the top of the project",
    harm: { cli: MATCHES_NOTHING },
    meant: `**/${pattern}`,
  };
}

export function findPatternMistake(pattern: string, root: string, isAlone: boolean): PatternMistake | undefined {
  if (pattern.length > MAX_LENGTH) return undefined;
  if (pattern.startsWith("!")) {
    const harm = "excludes nothing";
    return { problem: "is a negation", harm: { cli: !isAlone && harm, vscode: harm } };
  }
  for (const [slip, replacement, problem, harm] of SLIPS) {
    const meant = pattern.replace(slip, (found) =>
      typeof replacement === "string" ? replacement : replacement(found),
    );
    if (meant !== pattern) return { problem, harm, meant };
  }
  if (EXTENSION.test(pattern)) return { problem: "has no `*`", harm: NEVER, meant: `**/*${pattern}` };
  const capitals = /(?<=\*)\.[A-Z]+$/u.exec(pattern)?.[0] ?? "";
  if (EXTENSION.test(capitals.toLowerCase())) {
    const meant = pattern.slice(0, -capitals.length) + capitals.toLowerCase();
    return { problem: "has its extension in capitals", harm: { cli: "matches only files that do too" }, meant };
  }
  return findMistakeOnDisk(pattern, root);
}
