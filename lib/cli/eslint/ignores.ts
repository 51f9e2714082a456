import { resolve } from "node:path";
import { ESLint } from "eslint";
import { isInside } from "../../project/paths.js";
import type { Target } from "../targets.js";

/** Asks ESLint, so that a pattern means the same with and without it. */
export async function withoutIgnored(files: Target[], root: string, patterns: readonly string[]): Promise<Target[]> {
  const overrideConfig = [
    { ignores: ["!**/node_modules/", ...patterns] },
    { files: [() => true] as unknown as string[] },
  ];
  const eslint = new ESLint({ cwd: resolve(`${root}/`), overrideConfigFile: true, overrideConfig });
  const ignored = await Promise.all(
    files.map(async ({ place }) => isInside(place.path, root) && eslint.isPathIgnored(place.path)),
  );
  return files.filter((_, index) => !ignored[index]);
}
