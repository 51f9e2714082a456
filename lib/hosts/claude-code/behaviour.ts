import { wholeFileRange } from "../../document/frontmatter-edits.js";
import { shadowedEntries } from "../../document/values.js";
import { readText } from "../../project/disk.js";
import { duplicateKeysCheck, siblingCheck } from "../shared/common-checks.js";
import type { Behaviour, FileBehaviour } from "../shared/behaviour.js";
import type { JsonSource } from "../shared/host.js";
import { jsonSyntaxCheck } from "../shared/json-syntax.js";
import { BODY_CHECKS } from "./body/index.js";
import { checkEffort } from "./checks/effort.js";
import { checkHooks } from "./checks/hooks.js";
import { checkIdentity } from "./checks/identity.js";
import { checkKeys } from "./checks/keys.js";
import { checkLostText } from "./checks/lost-text.js";
import { checkDeprecation, checkModelSettings, checkRetirement } from "./checks/model-availability.js";
import { POLICY_CHECKS } from "./checks/model-policy.js";
import { checkAgentModel, checkInheritance, checkSkillModel } from "./checks/model.js";
import { checkMisplaced, checkUnreadJson } from "./checks/places.js";
import { checkFork, checkPreloads } from "./checks/references.js";
import { RUNNING_CHECKS } from "./checks/running.js";
import { checkSyntax } from "./checks/syntax.js";
import { checkTools } from "./checks/tools.js";
import { checkValues } from "./checks/values.js";
import { HOOKS_FILE_CHECKS, INLINE_CONFIG_CHECKS, SETTINGS_CHECKS } from "./config/index.js";
import {
  partsOfAgent,
  partsOfHooksFile,
  partsOfManifest,
  partsOfServersFile,
  partsOfSettings,
  partsOfSkill,
} from "./describe-parts.js";
import { manifestPath } from "./discovery/plugins.js";
import { JSON_FILE, readJson, type Definition, type Instruction, type Manifest, type ServersPlace } from "./files.js";
import { checkOutputStyle } from "./instructions/output-style.js";
import { checkRule } from "./instructions/rule.js";
import { checkServersFile } from "./mcp/file.js";
import { availabilityOf, modelsBehind } from "./models.js";
import { checkMarketplace } from "./plugins/marketplace.js";
import { checkPlugin } from "./plugins/plugin.js";
import { dependsOnSettings, settingsPath } from "./settings.js";
import { describeAgent } from "./status.js";

/** A manifest that can be opened is linted, and has the finding about its own text. */
function ifUnopenable(path: string): string | undefined {
  return readJson(path).state === "unreadable" && readText(path).state === "unreadable" ? path : undefined;
}

function inputOf(file: Definition): string | undefined {
  if (file.plugin) return ifUnopenable(manifestPath(file.root));
  return dependsOnSettings(file) ? settingsPath(file.root) : undefined;
}

const checkFrontmatterDuplicates = duplicateKeysCheck(({ frontmatter }: Definition | Instruction) =>
  shadowedEntries(frontmatter.root),
);
const checkJsonDuplicates = duplicateKeysCheck(({ json }: JsonSource) => (json.root ? shadowedEntries(json.root) : []));

const ON_EVERY_DEFINITION = [
  checkSyntax,
  checkLostText,
  checkFrontmatterDuplicates,
  checkKeys,
  checkValues,
  checkModelSettings,
  checkRetirement,
  checkDeprecation,
  checkEffort,
  checkTools,
  checkHooks,
  ...RUNNING_CHECKS,
  ...BODY_CHECKS,
  ...POLICY_CHECKS,
  siblingCheck(inputOf, readJson, wholeFileRange),
];

const agent: FileBehaviour<Definition> = {
  checks: [...ON_EVERY_DEFINITION, checkIdentity, checkAgentModel, checkInheritance, checkPreloads],
  agentsIn: (file, additions) => [describeAgent(file, additions)],
  partsIn: partsOfAgent,
};

const command: FileBehaviour<Definition> = {
  checks: [...ON_EVERY_DEFINITION, checkSkillModel, checkFork],
  partsIn: partsOfSkill,
};

const mcp: FileBehaviour<ServersPlace & JsonSource> = {
  checks: [jsonSyntaxCheck(JSON_FILE, "none of these servers loads"), checkJsonDuplicates, checkServersFile],
  partsIn: partsOfServersFile,
};

const manifest: FileBehaviour<Manifest> = {
  checks: [
    jsonSyntaxCheck(JSON_FILE, "no plugin loads from this manifest"),
    checkJsonDuplicates,
    checkPlugin,
    checkMarketplace,
    ...INLINE_CONFIG_CHECKS,
  ],
  partsIn: partsOfManifest,
};

export default {
  files: {
    agent,
    command,
    skill: command,
    misplaced: { checks: [checkMisplaced] },
    rule: { checks: [checkRule, checkFrontmatterDuplicates] },
    outputStyle: { checks: [checkOutputStyle, checkFrontmatterDuplicates] },
    mcp,
    manifest,
    unreadJson: { checks: [checkUnreadJson] },
    settings: { checks: SETTINGS_CHECKS, partsIn: partsOfSettings },
    hooks: { checks: HOOKS_FILE_CHECKS, partsIn: partsOfHooksFile },
  },
  availabilityOf,
  modelsBehind,
} satisfies Behaviour;
