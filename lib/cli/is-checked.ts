import { CONFIG_NAME, peekAtFolders } from "../eslint/config-file/find.js";
import type { Folders } from "../model/place.js";
import { inspect } from "../project/disk.js";
import { nameOf, normalizePath, parentOf } from "../project/paths.js";
import { instructionsAround } from "../run/instructions.js";
import { identify } from "../run/links.js";
import { findConfig, type ConfigFlags } from "./config/find.js";

export function ownFoldersAt(path: string, flags: ConfigFlags, cwd: string): Folders {
  const config = findConfig(flags, parentOf(path), cwd);
  return config ? peekAtFolders(config) : {};
}

/**
 * Whether a file is or was a host's, is named by instructions, or is the config. A slip in the config must not follow
 * every edit to an unrelated file.
 */
export function isChecked(rawPath: string, flags: ConfigFlags, cwd: string): boolean {
  const path = normalizePath(rawPath);
  if (inspect(path).content?.isFile() === false) return false;
  if (nameOf(path) === CONFIG_NAME || identify(path, ownFoldersAt(path, flags, cwd)).length > 0) return true;
  return instructionsAround(path).length > 0;
}
