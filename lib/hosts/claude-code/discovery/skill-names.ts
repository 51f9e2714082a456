// The names under which a project's skill or command does not load, as of Claude Code 2.1.358.
import type { Mapping } from "../../../../parsers/tree.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import type { DefinitionKind } from "../files.js";
import type { Plugin } from "./manifests.js";

const RESERVED = /^anthropic-skills(?::|$)/u;
// The two joiners are left out: emoji and some scripts need them.
const UNUSABLE = /[<>\p{Cc}]|(?![\u200C\u200D])\p{Cf}|^ | $| {2}/u;

export function findNameFault(name: string, kind: DefinitionKind): "reserved" | "unusable" | undefined {
  if (RESERVED.test(name) || (kind === "skill" && name.toLowerCase() === "synced")) return "reserved";
  return UNUSABLE.test(name) ? "unusable" : undefined;
}

/** The name under which a skill is listed. */
export function skillName(path: string, root: Mapping | undefined): string {
  const name = stringOf(valueAt(root, "name"))?.trim() ?? "";
  return name === "" ? nameOf(parentOf(path)) : name;
}

/** `a/b.md` in a commands folder is `/a:b`. */
export function commandName(relativePath: string): string {
  return relativePath.slice(0, -".md".length).replaceAll("/", ":");
}

/** Inside a plugin, its own skills answer with or without its name in front. */
export function withoutOwnPrefix(name: string, plugin: Plugin | undefined): string {
  return plugin && name.startsWith(`${plugin.name}:`) ? name.slice(plugin.name.length + 1) : name;
}
