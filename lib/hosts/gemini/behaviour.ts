import { shadowedEntries, valueAt } from "../../document/values.js";
import { duplicateKeysCheck } from "../shared/common-checks.js";
import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
import type { JsonSource, Place } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkNeverRead } from "../shared/never-read.js";
import { skillBehaviour } from "../shared/skills.js";
import { checkDescription, checkIdentity, checkPrompt, checkSyntax } from "./checks/agent.js";
import { checkEffects, checkKeys } from "./checks/keys.js";
import { checkInheritance, checkListedModels, checkListedSettings, checkModel } from "./checks/model.js";
import { checkSettings } from "./checks/settings.js";
import { checkClash } from "./checks/skill.js";
import { partsOfAgent, partsOfSettings } from "./describe-parts.js";
import { SETTINGS_FILE, type Definition } from "./files.js";
import { availabilityOf, modelsBehind } from "./models.js";
import { describeAgents } from "./resolve.js";
import { GEMINI_CLI } from "./skill.js";

const agent: FileBehaviour<Definition> = {
  checks: [
    checkSyntax,
    checkDescription,
    checkIdentity,
    checkKeys,
    checkEffects,
    checkModel,
    checkInheritance,
    ...checkListedModels,
    checkPrompt,
  ],
  agentsIn: describeAgents,
  partsIn: partsOfAgent,
};

const settings: FileBehaviour<Place & JsonSource> = {
  checks: [
    jsonSyntaxCheck(SETTINGS_FILE, "it does not start"),
    duplicateKeysCheck(({ json }: JsonSource) => {
      const agents = valueAt(json.root, "agents");
      return agents ? shadowedEntries(agents) : [];
    }),
    checkSettings,
    ...checkListedSettings,
  ],
  partsIn: partsOfSettings,
};

const skill = skillBehaviour([GEMINI_CLI]);

export default {
  files: {
    agent,
    skill: { ...skill, checks: [...skill.checks, checkClash] },
    settings,
    misplaced: { checks: [checkNeverRead] },
  },
  availabilityOf,
  modelsBehind,
} satisfies Behaviour;
