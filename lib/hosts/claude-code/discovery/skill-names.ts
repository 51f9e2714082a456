// The names under which a project's skill or command does not load, as of Claude Code 2.1.358.
import type { DefinitionKind } from "../files.js";

export const SKILL_FILE = "SKILL.md";

const RESERVED = /^anthropic-skills(?::|$)/u;
// The two joiners are left out: emoji and some scripts need them.
const UNUSABLE = /[<>\p{Cc}]|(?![\u200C\u200D])\p{Cf}|^ | $| {2}/u;

export function findNameFault(name: string, kind: DefinitionKind): "reserved" | "unusable" | undefined {
  if (RESERVED.test(name) || (kind === "skill" && name.toLowerCase() === "synced")) return "reserved";
  return UNUSABLE.test(name) ? "unusable" : undefined;
}

/** `a/b.md` in a commands folder is `/a:b`. */
export function commandName(relativePath: string): string {
  return relativePath.slice(0, -".md".length).replaceAll("/", ":");
}
