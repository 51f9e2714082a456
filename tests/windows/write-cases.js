// Stands in for the rule tester, and writes each case as a project in the folder `CASES`.
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "../support/project.js";

/** Windows has no such names, and no two that differ only in letter case. */
function fitsWindows(paths) {
  const names = new Set(
    paths.flatMap((path) => path.split("/").map((_, end, steps) => join(...steps.slice(0, end + 1)))),
  );
  const folded = new Set([...names].map((name) => name.toLowerCase()));
  return folded.size === names.size && !paths.some((path) => /[<>:"|?*\\\p{Cc}]|[. ](?:\/|$)/u.test(path));
}

export function testRule(rule, suite) {
  const folder = join(process.env.CASES, rule);
  mkdirSync(folder, { recursive: true });
  for (const { file = suite.file, code, siblings } of [...suite.valid, ...suite.invalid]) {
    const files = { ...siblings, [file]: code.replace(/[«»]/gu, "") };
    const paths = Object.keys(files);
    if (!fitsWindows(paths)) continue;
    const root = mkdtempSync(join(folder, "case-"));
    writeFiles(root, files);
    // Wine does not list a link that leads nowhere.
    if (!paths.every((path) => existsSync(join(root, path)))) rmSync(root, { recursive: true });
  }
}
