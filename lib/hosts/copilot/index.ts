import type { FileType, Host } from "../shared/host.js";
import { checkNeverRead } from "../shared/never-read.js";
import { checkKeys, checkLegacyKeys } from "./checks/keys.js";
import { checkAgentModel, checkInheritance, checkListedModels, checkPromptModel } from "./checks/model.js";
import { checkDelegation, checkName, checkPlace, checkReferences } from "./checks/names.js";
import { checkScope } from "./checks/scope.js";
import { checkLostText, checkPromptLength, checkSyntax } from "./checks/syntax.js";
import { checkTools } from "./checks/tools.js";
import { checkDescription, checkEffort, checkValues } from "./checks/values.js";
import { partsOfAgent, partsOfPrompt } from "./describe-parts.js";
import { FOLDERS, locateDefinition, type Definition } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { describeAgents } from "./resolve.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPES } from "./skill.js";

const FOR_EVERY_KIND = [checkSyntax, checkLostText, checkKeys, checkValues];
const FOR_WHAT_RUNS = [...FOR_EVERY_KIND, checkLegacyKeys, checkTools, checkReferences, ...checkListedModels];

const agent: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "agent", example: ".github/agents/*.agent.md" },
  checks: [
    ...FOR_WHAT_RUNS,
    checkPlace,
    checkName,
    checkDescription,
    checkAgentModel,
    checkInheritance,
    checkEffort,
    checkDelegation,
    checkPromptLength,
  ],
  agentsIn: describeAgents,
  partsIn: partsOfAgent,
};

const prompt: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "prompt", example: ".github/prompts/*.prompt.md" },
  checks: [...FOR_WHAT_RUNS, checkPromptModel],
  partsIn: partsOfPrompt,
};

const instructions: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "instructions file", example: ".github/instructions/*.instructions.md" },
  checks: [...FOR_EVERY_KIND, checkScope],
};

export const copilot: Host<"copilot"> = {
  id: "copilot",
  name: "GitHub Copilot",
  files: { agent, prompt, instructions, ...SKILL_TYPES, misplaced: { format: FRONTMATTER, checks: [checkNeverRead] } },
  mainKind: "agent",
  // Only `.md` loads. The others are looked at so that an agent saved under one of them is reported.
  extensions: ["md", "markdown", "yaml", "yml"],
  locate: (path, ownFolders) => locateSkill(path, ownFolders) ?? locateDefinition(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.md", "*.prompt.md", "*.instructions.md", "SKILL.md", "agents/*.md"],
};
