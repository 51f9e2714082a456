// A service such as GitHub can show a finding only on a file that git tracks, and git tracks nothing behind a link.
import { resolve } from "node:path";
import type { ESLint } from "eslint";
import { groupBy } from "../document/groups.js";
import { realPathOf } from "../project/disk.js";
import { isInside, normalizePath } from "../project/paths.js";
import { resultOf } from "./results.js";

/** Moves each result to its real file, if that lies under `folder`. Several links to one file give one result. */
export function atTrackedPaths(results: readonly ESLint.LintResult[], folder: string): ESLint.LintResult[] {
  const top = normalizePath(folder).replace(/\/$/u, "");
  const realTop = realPathOf(top);
  const byFile = groupBy(results, ({ filePath }) => {
    const real = realPathOf(normalizePath(filePath));
    return isInside(real, realTop) ? resolve(top + real.slice(realTop.length)) : filePath;
  });
  return Array.from(byFile, ([filePath, group]) => {
    const all = group.flatMap(({ messages }) => messages);
    const distinct = new Map(all.map((message) => [JSON.stringify(message), message]));
    return resultOf(filePath, [...distinct.values()], group[0]);
  });
}
