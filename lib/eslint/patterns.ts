// What a pattern means, with and without ESLint.
import { resolve } from "node:path";
import { asGlobs, compileEntries } from "./internals.js";

type PathTest = (path: string) => boolean;

const WITH_PACKAGES = "!**/node_modules/";

/** As an entry's `files`. */
export function matcherOf(root: string, patterns: readonly string[]): PathTest {
  // A pattern such as `vendor/**` counts only for a file that something else matches too.
  const files = asGlobs(patterns.map((pattern) => [pattern, () => true]));
  const entries = compileEntries([{ files }], resolve(`${root}/`));
  return (path) => entries.getConfigStatus(path) === "matched";
}

/** As global `ignores`. */
export function ignoreTestOf(root: string, patterns: readonly string[]): PathTest {
  const entries = compileEntries([{ ignores: [WITH_PACKAGES, ...patterns] }], resolve(`${root}/`));
  return (path) => entries.getConfigStatus(path) === "ignored";
}
