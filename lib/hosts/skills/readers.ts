import { CODEX } from "../codex/skill.js";
import { COPILOT } from "../copilot/skill.js";
import { GEMINI_CLI } from "../gemini/skill.js";
import { OPENCODE } from "../opencode/skill.js";

export const READERS = [GEMINI_CLI, OPENCODE, CODEX, COPILOT];
