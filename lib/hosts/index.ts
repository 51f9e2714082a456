import { claudeCode } from "./claude-code/index.js";
import { gemini } from "./gemini/index.js";
import { openspec } from "./openspec/index.js";
import { pharn } from "./pharn/index.js";

/** Presets, parsers, the scan, the counts and `status` are all derived from this list. */
export const HOSTS = [claudeCode, gemini, openspec, pharn];

export type HostId = (typeof HOSTS)[number]["id"];
