// Reads `agent-config.json`. It is data, and is never run.
import { jsonFormat, type JsonDocument } from "../../../parsers/json/index.js";
import type { ConfigOptions, PresetName } from "../../../rules/config-options.js";
import { nearMiss } from "../../document/near-miss.js";
import { positionsIn } from "../../document/positions.js";
import { checkShape, type ShapeFault } from "../../document/shape.js";
import { listNames, printable, withoutBom } from "../../document/text.js";
import { describe, shadowedEntries } from "../../document/values.js";
import { readOptions, type Config } from "../../eslint/options.js";
import { readText } from "../../project/disk.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { UsageError } from "../terminal.js";
import { findConfig, type ConfigFlags } from "./find.js";
import { configSchema } from "./schema.js";
import { toShape, type Schema } from "./to-shape.js";

export interface LoadedConfig extends Config {
  /** What its folders and patterns are relative to. */
  readonly root: string;
  readonly file?: { readonly path: string; readonly text: string };
}

function explain(fault: ShapeFault): string {
  const name = fault.name ? `\`${fault.name}\`` : "This file";
  if (fault.type === "missing") return `${name} needs \`${fault.key}\`.`;
  if (fault.type === "repeated") return `${name} lists ${describe(fault.value)} twice.`;
  if (fault.type === "invalid") return `${name} must be ${fault.shape.expected}, not ${describe(fault.value)}.`;
  const meant = nearMiss(fault.entry.key, fault.fields.keys());
  const advice =
    fault.name === "rules" ? "`agent-config explain` lists the rules." : `Use ${listNames(fault.fields.keys())}.`;
  return `${name} takes no \`${fault.entry.key}\`. ${meant ? `Use \`${meant}\`.` : advice}`;
}

function findSlips({ root, fault }: JsonDocument): { offset: number; message: string }[] {
  if (fault || !root) {
    return [{ offset: fault?.offset ?? 0, message: `This is not valid JSON: ${fault?.reason ?? ""}.` }];
  }
  return [
    ...Array.from(checkShape(root, toShape(configSchema() as Schema), ""), (slip) => ({
      offset: slip.range[0],
      message: explain(slip),
    })),
    ...Array.from(shadowedEntries(root), ({ key, range }) => ({
      offset: range[0],
      message: `\`${key}\` is set twice.`,
    })),
  ];
}

function readConfigFile(path: string): { text: string; options: ConfigOptions } {
  const read = readText(path);
  if (read.state === "missing") throw new UsageError(`There is no config file "${path}".`);
  if (read.state === "unreadable") throw new Error(`${path} cannot be read, because ${read.reason}.`);
  const text = withoutBom(read.content);
  const slips = findSlips(jsonFormat().parse(text).document);
  const positionOf = positionsIn(text);
  const lines = slips.map(({ offset, message }) => {
    const { line, column } = positionOf(offset);
    return printable(`${path}:${String(line)}:${String(column)}: ${message}`);
  });
  if (lines.length > 0) throw new Error(lines.join("\n"));
  return { text, options: JSON.parse(text) as ConfigOptions };
}

/** `start` is the folder that is being checked. */
function loadConfig(flags: ConfigFlags, start: string, cwd: string): LoadedConfig {
  if (flags.config !== undefined && flags["no-config"]) throw new UsageError("Give --config or --no-config, not both.");
  if (flags.preset !== undefined && flags.strict) throw new UsageError("Give --preset or --strict, not both.");
  const path = findConfig(flags, start, cwd);
  const file = path === undefined ? undefined : { path, ...readConfigFile(path) };
  const preset = (flags.strict ? "strict" : (flags.preset ?? file?.options.preset)) as PresetName | undefined;
  const root = path === undefined || flags.config !== undefined ? normalizePath(cwd) : parentOf(path);
  return { ...readOptions({ ...file?.options, preset }), root, file };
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
