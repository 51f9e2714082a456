// Every host at once, for ESLint, which cannot wait for one to load, and for the commands that speak of them all.
import { combineBehaviours } from "./behaviours.js";
import claudeCode from "./claude-code/behaviour.js";
import codex from "./codex/behaviour.js";
import copilot from "./copilot/behaviour.js";
import gemini from "./gemini/behaviour.js";
import type { HostId } from "./ids.js";
import opencode from "./opencode/behaviour.js";
import openspec from "./openspec/behaviour.js";
import pharn from "./pharn/behaviour.js";
import type { Behaviour } from "./shared/behaviour.js";
import skills from "./skills/behaviour.js";

export const BY_HOST: Readonly<Record<HostId, Behaviour>> = {
  "claude-code": claudeCode,
  gemini,
  opencode,
  copilot,
  codex,
  skills,
  openspec,
  pharn,
};

export const ALL_BEHAVIOURS = combineBehaviours(BY_HOST);
