import { defineHost } from "../shared/host.js";
import { FOLDERS, FRONTMATTER, locate, SETTINGS, SETTINGS_FILE } from "./files.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPE } from "./skill.js";

export const gemini = defineHost({
  id: "gemini",
  name: "Gemini CLI",
  files: {
    agent: { format: FRONTMATTER, counts: { noun: "agent", example: ".gemini/agents/*.md" } },
    skill: SKILL_TYPE,
    settings: { format: SETTINGS_FILE, counts: { noun: "settings file", example: SETTINGS } },
    misplaced: { format: FRONTMATTER },
  },
  mainKind: "agent",
  load: () => import("./behaviour.js"),
  // Only `.md` loads. The others are looked at so that an agent saved under one of them is reported.
  extensions: ["md", "markdown", "toml", "json"],
  locate: (path, ownFolders) => locateSkill(path, ownFolders) ?? locate(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.md", "SKILL.md", "agents/*.md"],
});
