import { defineHost } from "../shared/host.js";
import { FOLDERS, locateDefinition } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPE } from "./skill.js";

export const copilot = defineHost({
  id: "copilot",
  name: "GitHub Copilot",
  files: {
    agent: { format: FRONTMATTER, counts: { noun: "agent", example: ".github/agents/*.agent.md" } },
    prompt: { format: FRONTMATTER, counts: { noun: "prompt", example: ".github/prompts/*.prompt.md" } },
    instructions: {
      format: FRONTMATTER,
      counts: { noun: "instructions file", example: ".github/instructions/*.instructions.md" },
    },
    skill: SKILL_TYPE,
    misplaced: { format: FRONTMATTER },
  },
  mainKind: "agent",
  load: () => import("./behaviour.js"),
  // Only `.md` loads. The others are looked at so that an agent saved under one of them is reported.
  extensions: ["md", "markdown", "yaml", "yml"],
  locate: (path, ownFolders) => locateSkill(path, ownFolders) ?? locateDefinition(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.md", "*.prompt.md", "*.instructions.md", "SKILL.md", "agents/*.md"],
});
