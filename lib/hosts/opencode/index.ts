import { defineHost } from "../shared/host.js";
import { FOLDERS, locate, OTHER_FOLDERS } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { CONFIG_FILE } from "./json.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPE } from "./skill.js";

export const opencode = defineHost({
  id: "opencode",
  name: "OpenCode",
  files: {
    agent: { format: FRONTMATTER, counts: { noun: "agent", example: ".opencode/agents/*.md" } },
    mode: { format: FRONTMATTER, counts: { noun: "mode", example: ".opencode/modes/*.md" }, holdsAgents: true },
    command: { format: FRONTMATTER, counts: { noun: "command", example: ".opencode/commands/*.md" } },
    settings: { format: CONFIG_FILE, counts: { noun: "settings file", example: "opencode.json" }, holdsAgents: true },
    skill: SKILL_TYPE,
    misplaced: { format: FRONTMATTER },
  },
  mainKind: "agent",
  load: () => import("./behaviour.js"),
  // `.markdown` is looked at so that a definition saved under it is reported.
  extensions: ["md", "markdown", "json", "jsonc"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  otherFolders: Object.values(OTHER_FOLDERS),
  probes: ["*.md", "SKILL.md", "agents/*.md"],
});
