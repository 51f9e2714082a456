import { resolve } from "node:path";
import { findNearest } from "../../eslint/config-file/find.js";
import { normalizePath } from "../../project/paths.js";

export interface ConfigFlags {
  readonly config?: string;
  readonly "no-config"?: boolean;
  readonly preset?: string;
  readonly strict?: boolean;
  /** No config file leaves anything out, by its `ignores` or its `preset`. */
  readonly isWidened?: boolean;
}

/** `start` is the folder that is being checked. As in ESLint, a file given by `--config` is relative to `cwd`. */
export function findConfig(flags: ConfigFlags, start: string, cwd: string): string | undefined {
  if (flags.config !== undefined) return normalizePath(resolve(cwd, flags.config));
  return flags["no-config"] ? undefined : findNearest(start);
}
