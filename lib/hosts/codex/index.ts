import { TOML } from "../../../parsers/toml/index.js";
import { defineHost } from "../shared/host.js";
import { STRICT_SKILL } from "../shared/skill-readers.js";
import { CONFIG, FOLDERS, locate } from "./files.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPE } from "./skill.js";

export const codex = defineHost({
  id: "codex",
  name: "Codex",
  files: {
    agent: { format: TOML, counts: { noun: "agent", example: ".codex/agents/*.toml" } },
    settings: { format: TOML, counts: { noun: "settings file", example: CONFIG }, holdsAgents: true },
    skill: SKILL_TYPE,
    misplaced: { format: STRICT_SKILL },
  },
  mainKind: "agent",
  load: () => import("./behaviour.js"),
  extensions: ["toml", "md"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.toml", "config.toml", "SKILL.md"],
});
