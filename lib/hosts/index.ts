import { claudeCode } from "./claude-code/index.js";
import { codex } from "./codex/index.js";
import { copilot } from "./copilot/index.js";
import { gemini } from "./gemini/index.js";
import { opencode } from "./opencode/index.js";
import { openspec } from "./openspec/index.js";
import { pharn } from "./pharn/index.js";
import { skills } from "./skills/index.js";

/** Presets, parsers, the scan, the counts and `status` are all derived from this list. */
export const HOSTS = [claudeCode, gemini, opencode, copilot, codex, skills, openspec, pharn];
