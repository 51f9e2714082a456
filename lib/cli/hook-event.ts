// What each host sends to a hook after an edit, and how the hook's words reach its model. All of it was measured.
import { resolve } from "node:path";
import { EXIT, type Terminal } from "./terminal.js";

/** A patch, or the arguments of a tool. Only Copilot's `edit` has `old_str` and `new_str`. */
type ToolInput =
  string | Readonly<Partial<Record<"file_path" | "path" | "command" | "old_str" | "new_str", unknown>>> | null;

export interface HookEvent {
  readonly cwd?: unknown;
  readonly hook_event_name?: unknown;
  readonly tool_name?: unknown;
  readonly tool_input?: ToolInput;
  /** Copilot's own spelling of `tool_input`. */
  readonly toolArgs?: ToolInput;
  /** Only Copilot has this, in place of `tool_response`. */
  readonly tool_result?: unknown;
  readonly tool_response?: {
    /** Claude Code's. */
    readonly originalFile?: unknown;
    /** Gemini CLI's. */
    readonly returnDisplay?: { readonly originalContent?: unknown; readonly isNewFile?: unknown } | null;
  } | null;
}

export interface Replacement {
  readonly before: string;
  readonly after: string;
}

export interface Edit {
  readonly path: string;
  /** Another path, if a patch has moved the file. */
  readonly oldPath: string;
  /** Claude Code and Gemini CLI send this. */
  readonly oldText?: string;
  /** Codex and Copilot send these instead, but not for a file that is written as a whole. */
  readonly replacements?: readonly Replacement[];
}

const PATCHED_FILE = /^\*\*\* (Add|Update|Delete) File: (.+)(?:\n\*\*\* Move to: (.+))?((?:\n(?!\*\*\* )[^\n]*)*)/gmu;

/** Claude Code shows the model what a hook wrote to standard error only on this exit code. */
const TELL_THE_MODEL = 2;

/** One side of a hunk, which is without the lines that have the other side's mark. */
function sideOf(hunk: string, otherMark: string): string {
  const lines = hunk.split("\n").slice(1);
  return lines.flatMap((line) => (line.startsWith(otherMark) ? [] : line.slice(1))).join("\n");
}

function editsInPatch(patch: string, cwd: string): Edit[] {
  return Array.from(
    patch.replaceAll("\r\n", "\n").matchAll(PATCHED_FILE),
    ([, verb, from = "", to = from, body = ""]) => {
      const hunks = body.split(/\n@@[^\n]*/u).filter((hunk) => hunk.trim() !== "");
      const replacements = hunks.map((hunk) => ({ before: sideOf(hunk, "+"), after: sideOf(hunk, "-") }));
      const paths = { path: resolve(cwd, to.trim()), oldPath: resolve(cwd, from.trim()) };
      return verb === "Update" ? { ...paths, replacements } : paths;
    },
  );
}

export function editsIn(event: HookEvent, start: string): Edit[] {
  const cwd = typeof event.cwd === "string" ? event.cwd : start;
  const input = event.tool_input ?? event.toolArgs ?? {};
  if (typeof input === "string") return editsInPatch(input, cwd);
  const { file_path: file = input.path, command, old_str: before, new_str: after } = input;
  if (typeof file !== "string") return typeof command === "string" ? editsInPatch(command, cwd) : [];
  const path = resolve(cwd, file);
  if (typeof before === "string" && typeof after === "string") {
    return [{ path, oldPath: path, replacements: [{ before, after }] }];
  }
  const { originalFile, returnDisplay } = event.tool_response ?? {};
  const oldText = returnDisplay?.isNewFile === false ? returnDisplay.originalContent : originalFile;
  return [{ path, oldPath: path, oldText: typeof oldText === "string" ? oldText : undefined }];
}

/** Returns the exit code. On exit code 2, Copilot tells the model nothing, and the others that the edit has failed. */
export function tellModel(additionalContext: string, event: HookEvent, { stdout, stderr }: Terminal): number {
  const { hook_event_name: hookEventName, tool_name: tool } = event;
  const isCopilot = event.toolArgs !== undefined || event.tool_result !== undefined;
  const isGeminiOrCodex = hookEventName === "AfterTool" || tool === "apply_patch";
  if (!isCopilot && !isGeminiOrCodex) {
    stderr.write(additionalContext);
    return TELL_THE_MODEL;
  }
  const reply = isCopilot ? { additionalContext } : { hookSpecificOutput: { hookEventName, additionalContext } };
  stdout.write(`${JSON.stringify(reply)}\n`);
  return EXIT.ok;
}
