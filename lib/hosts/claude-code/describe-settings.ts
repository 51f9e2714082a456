// The single settings that `status` lists, in a settings file and in frontmatter.
import type { Mapping, Value } from "../../../parsers/tree.js";
import { stringOf } from "../../document/values.js";
import {
  choice,
  command,
  credentialCommand,
  defaultGrant,
  eachEntry,
  eachItem,
  grant,
  guard,
  limit,
  settingParts,
} from "../shared/describe-settings.js";
import { outlineCommand } from "../shared/outline.js";
import { offsetsIn, type Part } from "../shared/parts.js";
import { PERMISSION_SWITCHES } from "./config/keys.js";
import { KEYS } from "./keys.js";
import { isFork, isHiddenFromClaude } from "./running.js";

const IN_SETTINGS = {
  model: choice,
  effortLevel: choice,
  agent: limit(),
  ...Object.fromEntries(PERMISSION_SWITCHES.map((key) => [`permissions.${key}`, guard])),
  "permissions.disableAutoMode": guard,
  disableAutoMode: guard,
  disableSkillShellExecution: guard,
  "sandbox.enabled": guard,
  "sandbox.failIfUnavailable": guard,
  "sandbox.autoAllowBashIfSandboxed": defaultGrant,
  "sandbox.allowUnsandboxedCommands": defaultGrant,
  "sandbox.excludedCommands": eachItem(1, outlineCommand),
  "sandbox.network.allowLocalBinding": grant,
  "sandbox.network.allowedDomains": eachItem(1),
  "sandbox.network.allowUnixSockets": eachItem(1),
  "sandbox.network.deniedDomains": eachItem(-1),
  "sandbox.filesystem.allowRead": eachItem(1),
  "sandbox.filesystem.allowWrite": eachItem(1),
  "sandbox.filesystem.denyRead": eachItem(-1),
  "sandbox.filesystem.denyWrite": eachItem(-1),
  enabledPlugins: eachEntry(grant),
  enableAllProjectMcpServers: grant,
  enabledMcpjsonServers: eachItem(1),
  "statusLine.command": command,
  "fileSuggestion.command": command,
  apiKeyHelper: credentialCommand,
  proxyAuthHelper: credentialCommand,
  otelHeadersHelper: credentialCommand,
  awsCredentialExport: credentialCommand,
  awsAuthRefresh: credentialCommand,
  gcpAuthRefresh: credentialCommand,
};

export function describeSettings(settings: Value): Part[] {
  return settingParts(settings, IN_SETTINGS);
}

export function describeAgentSettings(keys: Mapping): Part[] {
  return settingParts(keys, {
    isolation: (name, value) => (KEYS.agent.get(name)?.shape?.accepts(value) ? guard(name, value) : []),
  });
}

export function describeSkillSettings(keys: Mapping): Part[] {
  return settingParts(keys, {
    "disable-model-invocation": (name, value) =>
      isHiddenFromClaude(keys)
        ? [{ kind: "settings", name, details: { value: "true" }, power: -1, source: offsetsIn(value) }]
        : [],
    // A fork that names no agent runs as `general-purpose`.
    agent: (name, value) => (isFork(keys) && stringOf(value) !== "general-purpose" ? limit()(name, value) : []),
  });
}
