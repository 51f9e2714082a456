import { identify } from "../hosts/links.js";
import { inspect } from "../project/disk.js";
import { nameOf, normalizePath } from "../project/paths.js";
import { CONFIG_NAME } from "./config/index.js";
import { stylish } from "./formats.js";
import type { HookFlags } from "./hook.js";
import { checkFiles, withoutWarnings } from "./lint.js";
import { findTargets, workingFolderOf, type Targets } from "./targets.js";

/** The findings on one edited file, as text without colour. Empty for a sound file, and for one that is not ours. */
export async function checkEdit(path: string, flags: HookFlags, cwd: string): Promise<string> {
  const normalized = normalizePath(path);
  if (!inspect(normalized).content?.isFile()) return "";
  let targets: Targets;
  try {
    targets = await findTargets([path], flags, cwd);
  } catch (error) {
    // A slip in the config must not follow every edit to an unrelated file.
    if (nameOf(normalized) === CONFIG_NAME || identify(normalized)) throw error;
    return "";
  }
  const results = await checkFiles({ config: targets.config, cwd: workingFolderOf(targets) }, targets.files);
  return stylish(flags.quiet ? withoutWarnings(results) : results, (_, text) => text);
}
