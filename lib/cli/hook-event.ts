// What each host sends to a hook after an edit, and how the hook's words reach its model. All of it was measured.
import { resolve } from "node:path";
import { EXIT, type Terminal } from "./terminal.js";

type ToolInput = string | { readonly file_path?: unknown; readonly path?: unknown; readonly command?: unknown } | null;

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

export interface Edit {
  readonly path: string;
  /** Where a patch has moved it from. */
  readonly oldPath?: string;
  /** Where the host tells it. */
  readonly oldText?: string;
}

const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)(?:\r?\n\*\*\* Move to: (.+))?/gmu;

/** Claude Code shows the model what a hook wrote to standard error only on this exit code. */
const TELL_THE_MODEL = 2;

function editsInPatch(patch: string, cwd: string): Edit[] {
  return Array.from(patch.matchAll(PATCHED_FILE), ([, from = "", to]) => {
    const path = resolve(cwd, from.trim());
    return to === undefined ? { path } : { path: resolve(cwd, to.trim()), oldPath: path };
  });
}

export function editsIn(event: HookEvent, start: string): Edit[] {
  const cwd = typeof event.cwd === "string" ? event.cwd : start;
  const input = event.tool_input ?? event.toolArgs;
  const patch = typeof input === "string" ? input : input?.command;
  const file = typeof input === "string" ? undefined : (input?.file_path ?? input?.path);
  if (typeof file !== "string") return typeof patch === "string" ? editsInPatch(patch, cwd) : [];
  const { originalFile, returnDisplay } = event.tool_response ?? {};
  const oldText = returnDisplay?.isNewFile === false ? returnDisplay.originalContent : originalFile;
  return [{ path: resolve(cwd, file), oldText: typeof oldText === "string" ? oldText : undefined }];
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
