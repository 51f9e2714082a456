import { availabilityOf as claudeCode, modelsBehind as claudeAlias } from "./claude-code/models.js";
import { availabilityOf as codex } from "./codex/models.js";
import { availabilityOf as copilot } from "./copilot/models.js";
import { availabilityOf as gemini, modelsBehind as geminiAlias } from "./gemini/models.js";
import { availabilityOf as opencode } from "./opencode/models.js";

/** For each host that has agents, whether it has a model. */
export const AVAILABILITIES = [claudeCode, gemini, opencode, copilot, codex];

/** What an alias may run. No two hosts share one. */
export function modelsBehind(alias: string): readonly string[] | undefined {
  return claudeAlias(alias) ?? geminiAlias(alias);
}
