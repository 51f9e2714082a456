import { inspect } from "../project/disk.js";
import { nameOf, normalizePath, parentOf } from "../project/paths.js";
import { identify } from "../run/links.js";
import { CONFIG_NAME, findConfig, peekAtFolders, type ConfigFlags } from "./config/find.js";

/** Whether a file is a host's, or the config. A slip in the config must not follow every edit to an unrelated file. */
export function isChecked(rawPath: string, flags: ConfigFlags, cwd: string): boolean {
  const path = normalizePath(rawPath);
  if (!inspect(path).content?.isFile()) return false;
  const config = findConfig(flags, parentOf(path), cwd);
  return nameOf(path) === CONFIG_NAME || identify(path, config ? peekAtFolders(config) : undefined).length > 0;
}
