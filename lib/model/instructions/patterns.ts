// Globs in the settings that name instruction files.
import { ignore } from "../../../parsers/libraries.js";
import { relativeTo } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";
import { findExactly, findFile, sizeOf } from "./imports.js";

/** The library would take too long over so many stars, and knows no `@(a|b)` or nested braces. */
const TOO_HARD = /(?:\*+[^*]+){6}|[@?+*!]\(|\{[^}]*\{|(?:\{[^{]*){4}|^!|.{1000}/u;

function expandBraces(glob: string): string[] {
  const [, before = "", choices, after = ""] = /^(.*?)\{([^{}]*)\}(.*)$/su.exec(glob) ?? [];
  return choices?.split(",").flatMap((choice) => expandBraces(before + choice + after)) ?? [glob];
}

/** Makes a test of a path from where the glob starts. Absent where we cannot tell what it matches. */
export function matcherOf(glob: string): ((path: string) => boolean) | undefined {
  if (TOO_HARD.test(glob)) return undefined;
  // To git, a pattern that matches a folder matches all in it.
  const patterns = expandBraces(glob).flatMap((one) => [`/${one}`, "!*/"]);
  const matcher = ignore()({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  return (path) => matcher.ignores(path);
}

/** The files that a path or a glob names. Absent where we cannot tell. */
export function filesMatching(folder: string, glob: string): string[] | undefined {
  const [, fixed = "", rest] = /^((?:[^*?[{/]*\/)*)([^/]*[*?[{].*)$/su.exec(glob) ?? [];
  if (rest === undefined) return [glob].flatMap((path) => findFile(folder, path) ?? []);
  const top = findExactly(folder, fixed);
  if (top === undefined) return [];
  const matches = matcherOf(rest);
  const depth = rest.includes("**") ? Infinity : rest.split("/").length;
  const skips = (one: string): boolean => relativeTo(top, one).split("/").length >= depth && sizeOf(one) === undefined;
  const paths = walkPaths(top, { follows: () => depth !== Infinity, skips });
  return matches && paths.filter((path) => matches(relativeTo(top, path)));
}
