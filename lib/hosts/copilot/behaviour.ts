import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
import { checkNeverRead } from "../shared/never-read.js";
import { skillBehaviour } from "../shared/skills.js";
import { checkKeys, checkLegacyKeys } from "./checks/keys.js";
import { checkAgentModel, checkInheritance, checkListedModels, checkPromptModel } from "./checks/model.js";
import { checkDelegation, checkName, checkPlace, checkReferences } from "./checks/names.js";
import { checkScope } from "./checks/scope.js";
import { checkLostText, checkPromptLength, checkSyntax } from "./checks/syntax.js";
import { checkTools } from "./checks/tools.js";
import { checkDescription, checkEffort, checkValues } from "./checks/values.js";
import { partsOfAgent, partsOfPrompt } from "./describe-parts.js";
import type { Definition } from "./files.js";
import { availabilityOf } from "./models.js";
import { describeAgents } from "./resolve.js";
import { COPILOT } from "./skill.js";

const FOR_EVERY_KIND = [checkSyntax, checkLostText, checkKeys, checkValues];
const FOR_WHAT_RUNS = [...FOR_EVERY_KIND, checkLegacyKeys, checkTools, checkReferences, ...checkListedModels];

const agent: FileBehaviour<Definition> = {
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

const prompt: FileBehaviour<Definition> = {
  checks: [...FOR_WHAT_RUNS, checkPromptModel],
  partsIn: partsOfPrompt,
};

const instructions: FileBehaviour<Definition> = {
  checks: [...FOR_EVERY_KIND, checkScope],
};

export default {
  files: { agent, prompt, instructions, skill: skillBehaviour([COPILOT]), misplaced: { checks: [checkNeverRead] } },
  availabilityOf,
} satisfies Behaviour;
