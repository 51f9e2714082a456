import { remember } from "./cache.js";
import { exists } from "./disk.js";
import { folderAndParents, parentOf } from "./paths.js";

const JAVASCRIPT_CONFIGS = ["eslint.config.js", "eslint.config.mjs", "eslint.config.cjs"];
export const TYPESCRIPT_CONFIGS = ["eslint.config.ts", "eslint.config.mts", "eslint.config.cts"];
export const CONFIG_FILES = [...JAVASCRIPT_CONFIGS, ...TYPESCRIPT_CONFIGS];

export const configFileIn = remember((folder) => CONFIG_FILES.map((name) => `${folder}/${name}`).find(exists));

/** Nearest first. */
export function configFilesAbove(path: string): string[] {
  return [...folderAndParents(parentOf(path))].flatMap((folder) => configFileIn(folder) ?? []);
}

/** The folders that a path in a rule's options may be relative to: those with an ESLint config, and under `--config`, `cwd`. */
export function configFoldersAbove(path: string, cwd: string): string[] {
  return [...configFilesAbove(path).map(parentOf), cwd];
}
