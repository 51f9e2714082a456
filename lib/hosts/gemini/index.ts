import { shadowedEntries, valueAt } from "../../document/values.js";
import { duplicateKeysCheck } from "../shared/common-checks.js";
import type { FileType, Host, JsonSource, Place } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { checkNeverRead } from "../shared/never-read.js";
import { checkDescription, checkIdentity, checkPrompt, checkSyntax } from "./checks/agent.js";
import { checkEffects, checkKeys } from "./checks/keys.js";
import { checkInheritance, checkListedModels, checkListedSettings, checkModel } from "./checks/model.js";
import { checkSettings } from "./checks/settings.js";
import { partsOfAgent, partsOfSettings } from "./describe-parts.js";
import { FOLDERS, FRONTMATTER, locate, SETTINGS, SETTINGS_FILE, type Definition } from "./files.js";
import { describeAgents } from "./resolve.js";
import { locateSkill, SKILL_FOLDERS, SKILL_TYPES } from "./skill.js";

const agent: FileType<Definition> = {
  format: FRONTMATTER,
  counts: { noun: "agent", example: ".gemini/agents/*.md" },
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

const settings: FileType<Place & JsonSource> = {
  format: SETTINGS_FILE,
  counts: { noun: "settings file", example: SETTINGS },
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

export const gemini: Host<"gemini"> = {
  id: "gemini",
  name: "Gemini CLI",
  files: {
    agent,
    ...SKILL_TYPES,
    settings,
    misplaced: { format: FRONTMATTER, checks: [checkNeverRead] },
  },
  mainKind: "agent",
  // Only `.md` loads. The others are looked at so that an agent saved under one of them is reported.
  extensions: ["md", "markdown", "toml", "json"],
  locate: (path, ownFolders) => locateSkill(path, ownFolders) ?? locate(path, ownFolders),
  folders: { ...FOLDERS, ...SKILL_FOLDERS },
  probes: ["*.md", "SKILL.md", "agents/*.md"],
};
