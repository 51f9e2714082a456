// A `PostToolUse` hook of Claude Code. It runs after every edit, so it loads the checks only for a file of ours.
import { resolve } from "node:path";
import type { TargetFlags } from "./targets.js";
import { EXIT, type Terminal } from "./terminal.js";

/** Claude Code shows the model what a hook wrote to standard error only on this exit code. */
const TELL_THE_MODEL = 2;

/** The hosts' extensions, or none. A test holds this to their lists, which take too long to load. */
export const MAY_BE_OURS = /(?:\.(?:md|mdc|mdx|claudeignore|markdown|txt|jsonc?|toml|ya?ml)?|[\\/][^.\\/]*)$/iu;

interface HookEvent {
  readonly cwd?: unknown;
  readonly tool_input?: { readonly file_path?: unknown } | null;
}

export interface HookFlags extends TargetFlags {
  readonly quiet?: boolean;
}

export async function hook(flags: HookFlags, terminal: Terminal): Promise<number> {
  let event: HookEvent | null;
  try {
    event = JSON.parse(terminal.readInput()) as HookEvent | null;
  } catch {
    terminal.stderr.write("agent-config: hook needs a Claude Code hook event, as JSON, on standard input.\n");
    return EXIT.findings;
  }
  const file = event?.tool_input?.file_path;
  const cwd = typeof event?.cwd === "string" ? event.cwd : terminal.cwd;
  const path = typeof file === "string" ? resolve(cwd, file) : undefined;
  if (path === undefined || !MAY_BE_OURS.test(path)) return EXIT.ok;
  if (!(await import("./is-checked.js")).isChecked(path, flags, terminal.cwd)) return EXIT.ok;

  const report = await (await import("./check-edit.js")).checkEdit(path, flags, terminal.cwd);
  if (!report) return EXIT.ok;
  terminal.stderr.write(report);
  return TELL_THE_MODEL;
}
