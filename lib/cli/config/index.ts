// The config that the command's flags and `agent-config.json` make together.
import type { PresetName } from "../../../rules/config-options.js";
import { readConfigFile } from "../../eslint/config-file/read.js";
import { readOptions, type Config } from "../../eslint/options.js";
import { inspect } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { UsageError } from "../terminal.js";
import { findConfig, type ConfigFlags } from "./find.js";

export interface LoadedConfig extends Config {
  /** What its folders and patterns are relative to. */
  readonly root: string;
  readonly file?: { readonly path: string; readonly text: string };
}

/** `start` is the folder that is being checked. */
function loadConfig(flags: ConfigFlags, start: string, cwd: string): LoadedConfig {
  if (flags.config !== undefined && flags["no-config"]) throw new UsageError("Give --config or --no-config, not both.");
  if (flags.preset !== undefined && flags.strict) throw new UsageError("Give --preset or --strict, not both.");
  const path = findConfig(flags, start, cwd);
  if (path !== undefined && inspect(path).state === "missing") {
    throw new UsageError(`There is no config file "${path}".`);
  }
  const file = path === undefined ? undefined : { path, ...readConfigFile(path) };
  const options = flags.isWidened ? { ...file?.options, ignores: undefined, preset: undefined } : file?.options;
  const preset = (flags.strict ? "strict" : (flags.preset ?? options?.preset)) as PresetName | undefined;
  const root = path === undefined || flags.config !== undefined ? normalizePath(cwd) : parentOf(path);
  return { ...readOptions({ ...options, preset }), root, file };
}

/** Makes a loader that reads each config once. */
export function createConfigLoader(flags: ConfigFlags, cwd: string): (start: string) => LoadedConfig {
  const loaded = new Map<string | undefined, LoadedConfig>();
  return (start) => {
    const path = findConfig(flags, start, cwd);
    const config = loaded.get(path) ?? loadConfig(flags, start, cwd);
    loaded.set(path, config);
    return config;
  };
}
