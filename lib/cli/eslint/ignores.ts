import { resolve } from "node:path";
import { ESLint } from "eslint";
import { isInside } from "../../project/paths.js";

/** ESLint takes no file for a pattern that matches all. It takes a function, though its types do not say so. */
export const EVERY_PATH = [() => true] as unknown as string[];

/** Asks ESLint, so that a pattern means the same with and without it. */
export function createIgnoreTest(root: string, patterns: readonly string[]): (path: string) => Promise<boolean> {
  const overrideConfig = [{ ignores: ["!**/node_modules/", ...patterns] }, { files: EVERY_PATH }];
  const eslint = new ESLint({ cwd: resolve(`${root}/`), overrideConfigFile: true, overrideConfig });
  return async (path) => isInside(path, root) && eslint.isPathIgnored(path);
}
