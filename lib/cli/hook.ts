// A host's hook after an edit. It runs after every one, so it loads the checks only for a file of ours.
import { printableLines } from "../document/text.js";
import { editsIn, tellModel, type Edit, type HookEvent } from "./hook-event.js";
import type { TargetFlags } from "./targets.js";
import { EXIT, type Terminal } from "./terminal.js";

/** The hosts' extensions, or none. A test holds this to their lists, which take too long to load. */
export const MAY_BE_OURS =
  /(?:\.(?:md|mdc|mdx|claude|claudeignore|cursorignore|cursorrules|markdown|txt|jsonc?|toml|rules|ya?ml)?|[\\/][^.\\/]*)$/iu;

export interface HookFlags extends TargetFlags {
  readonly quiet?: boolean;
}

async function reportOn(edits: readonly Edit[], flags: HookFlags, cwd: string): Promise<string> {
  const pathsOf = ({ path, oldPath }: Edit): string[] => [...new Set([path, oldPath])];
  if (!edits.flatMap(pathsOf).some((path) => MAY_BE_OURS.test(path))) return "";
  const { isChecked } = await import("./is-checked.js");
  const ours = edits.filter((edit) => pathsOf(edit).some((path) => isChecked(path, flags, cwd)));
  return ours.length === 0 ? "" : (await import("./check-edit.js")).checkEdits(ours, flags, cwd);
}

export async function hook(flags: HookFlags, terminal: Terminal): Promise<number> {
  let event: HookEvent;
  try {
    event = (JSON.parse(terminal.readInput()) as HookEvent | null) ?? {};
  } catch {
    terminal.stderr.write("agent-config: hook needs a host's hook event, as JSON, on standard input.\n");
    return EXIT.findings;
  }
  // The model can mend a slip in the config too.
  const report = await reportOn(editsIn(event, terminal.cwd), flags, terminal.cwd).catch(
    (error: unknown) => `agent-config: ${printableLines((error as Error).message)}\n`,
  );
  return report ? tellModel(report, event, terminal) : EXIT.ok;
}
