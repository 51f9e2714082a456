// docs/real-hosts.md says what each field of an adapter is for.
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";

/** By the host's id, which also names its fixtures and its folder in `lib/hosts`. */
export const ADAPTERS = new Map(Object.entries({ "claude-code": claudeCode, gemini, opencode, copilot, codex }));
