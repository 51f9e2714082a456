import { stylish } from "./formats.js";
import type { HookFlags } from "./hook.js";
import { checkFiles, withoutWarnings } from "./lint.js";
import { batchesOf, findTargets } from "./targets.js";

/** The findings on one edited file, as text without colour. Empty for a sound file. */
export async function checkEdit(path: string, flags: HookFlags, cwd: string): Promise<string> {
  const [batch] = batchesOf(await findTargets([path], flags, cwd));
  const results = batch ? await checkFiles(batch, batch.files) : [];
  return stylish(flags.quiet ? withoutWarnings(results) : results, (_, text) => text);
}
