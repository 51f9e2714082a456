import { splitWords } from "../../document/text.js";
import type { FileKind } from "../../model/host.js";
import { withInstructions } from "../../model/instructions/kinds.js";
import { misplacedKind } from "../../model/misplaced.js";
import type { Node } from "../../model/nodes.js";
import type { Folders, Place } from "../../model/place.js";
import { FOLDERS, locateFile, type CopilotFile } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { HOOKS_KIND, SETTINGS_KIND } from "./hooks.js";
import { COPILOT_LOADER } from "./instructions.js";
import { CLI_MODELS } from "./models.js";
import { readAgent, readInstructions, readPrompt } from "./read.js";
import { targetsOf } from "./readers.js";
import { EDITOR_SERVERS } from "./servers-in-editor.js";
import { CLI_SERVERS } from "./servers.js";
import { COPILOT_SKILLS, locateSkill, SKILL_FOLDERS } from "./skill.js";

export { copilotScopes } from "./scope.js";
export { copilotInputs } from "./servers-in-editor.js";
export { copilotSyntax } from "./syntax.js";
export { copilotDelegation, copilotTools } from "./tools.js";
export { copilotValues } from "./values.js";

const IN_GITHUB = "copilot-instructions.md agents prompts instructions skills hooks chatmodes mcp.json copilot";

function markdownKind(noun: string, example: string, read: (file: CopilotFile) => Iterable<Node>): FileKind {
  return { format: FRONTMATTER, counts: { noun, example }, readersOf: targetsOf, read };
}

function locate(path: string, ownFolders: Folders): Place | undefined {
  const skill = locateSkill(path, ownFolders);
  return skill && skill.role !== "possible" ? skill : (locateFile(path, ownFolders) ?? skill);
}

export const copilot = withInstructions(COPILOT_LOADER, {
  id: "copilot",
  name: "GitHub Copilot",
  files: {
    agent: markdownKind("agent", ".github/agents/*.agent.md", readAgent),
    prompt: markdownKind("prompt", ".github/prompts/*.prompt.md", readPrompt),
    instructions: markdownKind("scoped instruction file", ".github/instructions/*.instructions.md", readInstructions),
    skill: COPILOT_SKILLS,
    mcp: CLI_SERVERS,
    editorMcp: EDITOR_SERVERS,
    hooks: HOOKS_KIND,
    settings: SETTINGS_KIND,
    misplaced: misplacedKind(FRONTMATTER),
  },
  mainKind: "agent",
  signs: splitWords(IN_GITHUB).map((name) => `.github/${name}`),
  // YAML and `.markdown` are looked at so that an agent saved as one of them is reported.
  extensions: ["md", "json", "jsonc", "markdown", "yaml", "yml"],
  locate,
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.md", "*.prompt.md", "*.instructions.md", "SKILL.md", "agents/*.md"],
  models: CLI_MODELS,
});
