// The checks on settings that load, and then do not take effect when the definition runs.
import type { Check } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { checkInvocation, checkListing } from "./invocation.js";
import { checkNameClash } from "./name-clashes.js";
import { checkAgentServers } from "./servers.js";
import { checkMainSession, checkPermissionMode } from "./session.js";
import { checkSkillPaths } from "./skill-paths.js";

export const RUNNING_CHECKS: readonly Check<Definition>[] = [
  checkMainSession,
  checkPermissionMode,
  checkAgentServers,
  checkInvocation,
  checkListing,
  checkSkillPaths,
  checkNameClash,
];
