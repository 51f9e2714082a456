import { withInstructions } from "../../model/instructions/kinds.js";
import { misplacedKind } from "../../model/misplaced.js";
import type { Folders, Place } from "../../model/place.js";
import { FOLDERS, locateDefinition } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { HOOKS_KIND, locateHooks, SETTINGS_KIND } from "./hooks.js";
import { COPILOT_LOADER } from "./instructions.js";
import { CLI_MODELS } from "./models.js";
import { readAgent, readInstructions, readPrompt } from "./read.js";
import { targetsOf } from "./readers.js";
import { EDITOR_SERVERS } from "./servers-in-editor.js";
import { CLI_SERVERS, locateServers } from "./servers.js";
import { COPILOT_SKILL_FOLDERS, COPILOT_SKILLS, locateSkill } from "./skill.js";

export { copilotDelegation } from "./delegation.js";
export { copilotScopes } from "./scope.js";
export { copilotInputs } from "./servers-in-editor.js";
export { copilotSyntax } from "./syntax.js";
export { copilotTools } from "./tools.js";
export { copilotValues } from "./values.js";

function locate(path: string, ownFolders: Folders): Place | undefined {
  const skill = locateSkill(path, ownFolders);
  if (skill && skill.role !== "possible") return skill;
  return locateHooks(path) ?? locateServers(path) ?? locateDefinition(path, ownFolders) ?? skill;
}

export const copilot = withInstructions(COPILOT_LOADER, {
  id: "copilot",
  name: "GitHub Copilot",
  files: {
    agent: {
      format: FRONTMATTER,
      counts: { noun: "agent", example: ".github/agents/*.agent.md" },
      readersOf: targetsOf,
      read: readAgent,
    },
    prompt: {
      format: FRONTMATTER,
      counts: { noun: "prompt", example: ".github/prompts/*.prompt.md" },
      readersOf: targetsOf,
      read: readPrompt,
    },
    instructions: {
      format: FRONTMATTER,
      counts: { noun: "instructions file", example: ".github/instructions/*.instructions.md" },
      readersOf: targetsOf,
      read: readInstructions,
    },
    skill: COPILOT_SKILLS,
    mcp: CLI_SERVERS,
    editorMcp: EDITOR_SERVERS,
    hooks: HOOKS_KIND,
    settings: SETTINGS_KIND,
    misplaced: misplacedKind(FRONTMATTER),
  },
  mainKind: "agent",
  signs: [
    "copilot-instructions.md",
    "agents",
    "prompts",
    "instructions",
    "skills",
    "hooks",
    "chatmodes",
    "mcp.json",
    "copilot",
  ].map((name) => `.github/${name}`),
  // YAML and `.markdown` are looked at so that an agent saved as one of them is reported.
  extensions: ["md", "json", "jsonc", "markdown", "yaml", "yml"],
  locate,
  folders: { ...FOLDERS, ...COPILOT_SKILL_FOLDERS },
  probes: ["*.md", "*.prompt.md", "*.instructions.md", "SKILL.md", "agents/*.md"],
  models: CLI_MODELS,
});
