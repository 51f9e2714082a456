import type { Host } from "../shared/host.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPES } from "./skill.js";

export const opencode: Host<"opencode"> = {
  id: "opencode",
  name: "OpenCode",
  files: { ...SKILL_TYPES },
  mainKind: "agent",
  extensions: ["md"],
  locate: locateSkill,
  folders: { ...SKILL_FOLDERS },
  probes: [],
};
