import { claudeCode } from "../hosts/claude-code/index.js";
import { codex } from "../hosts/codex/index.js";
import { copilot } from "../hosts/copilot/index.js";
import { cursor } from "../hosts/cursor/index.js";
import { gemini } from "../hosts/gemini/index.js";
import { opencode } from "../hosts/opencode/index.js";
import { openspec } from "../hosts/openspec/index.js";
import { pharn } from "../hosts/pharn/index.js";
import { skills } from "../hosts/skills/index.js";

/** Presets, parsers, the scan, the counts and `status` are all derived from this list. */
export const HOSTS = [claudeCode, skills, gemini, opencode, copilot, codex, cursor, openspec, pharn];
