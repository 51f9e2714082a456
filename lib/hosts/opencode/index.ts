import { withInstructions } from "../../model/instructions/kinds.js";
import { misplacedKind } from "../../model/misplaced.js";
import { CONFIG_NAMES, FOLDERS, HOME, locate, OTHER_FOLDERS } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { OPENCODE_LOADER } from "./instructions.js";
import { CONFIG_FILE } from "./json.js";
import { ANY_PROJECTS_MODELS } from "./models.js";
import { readConfigFile, readMarkdown } from "./read/file.js";
import { locateSkill, SKILL, SKILL_FOLDERS } from "./skill.js";

export { opencodeConfig } from "./oddities/config.js";
export { opencodeEfforts } from "./oddities/efforts.js";
export { opencodePermissions } from "./oddities/permissions.js";
export { opencodePlaceholders, opencodeScripts } from "./oddities/markdown.js";

const markdown = { format: FRONTMATTER, read: readMarkdown };

export const opencode = withInstructions(OPENCODE_LOADER, {
  id: "opencode",
  name: "OpenCode",
  files: {
    agent: { ...markdown, counts: { noun: "agent", example: ".opencode/agents/*.md" } },
    mode: { ...markdown, counts: { noun: "mode", example: ".opencode/modes/*.md" }, holdsAgents: true },
    command: { ...markdown, counts: { noun: "command", example: ".opencode/commands/*.md" } },
    settings: {
      format: CONFIG_FILE,
      counts: { noun: "settings file", example: "opencode.json" },
      holdsAgents: true,
      read: readConfigFile,
    },
    skill: SKILL,
    misplaced: misplacedKind(FRONTMATTER),
  },
  mainKind: "agent",
  signs: [HOME, ...CONFIG_NAMES],
  // `.markdown` is looked at so that a definition saved under it is reported.
  extensions: ["md", "markdown", "json", "jsonc"],
  locate: (path, ownFolders) => locate(path, ownFolders) ?? locateSkill(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  otherFolders: Object.values(OTHER_FOLDERS),
  probes: ["*.md", "SKILL.md", "agents/*.md"],
  models: ANY_PROJECTS_MODELS,
});
