// The modes, permission rules and single settings that `status` lists, in a settings file and in frontmatter.
import type { Value } from "../../../../parsers/tree.js";
import { oneOrMany, stringOf, valueAt } from "../../../document/values.js";
import { outlineCommand } from "../../../model/outline.js";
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
  mode,
  readSettings,
  rulesIn,
  variables,
  type Meaning,
  type PermissionRule,
  type Setting,
} from "../../../model/settings.js";
import type { DefinitionFile } from "../files.js";
import { isRuleComment, parseRule, RULE_LISTS } from "../permissions/rule.js";
import { isFork, isHiddenFromClaude } from "../running.js";
import { readTools } from "../tools.js";
import { PERMISSION_SWITCHES } from "./keys.js";

const permissionMode = mode({
  plan: -2,
  dontAsk: -1,
  default: 0,
  manual: 0,
  acceptEdits: 1,
  auto: 2,
  bypassPermissions: 3,
});

const IN_SETTINGS: Record<string, Meaning> = {
  "permissions.defaultMode": permissionMode,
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
  env: variables,
};

const IN_AGENTS: Record<string, Meaning> = { permissionMode, isolation: guard };

const SKILL_LISTS = [
  ["disallowed-tools", "deny"],
  ["disallowedTools", "deny"],
  ["allowed-tools", "allow"],
] as const;

function markException(rule: PermissionRule): PermissionRule {
  return { ...rule, isException: rule.action !== "allow" && parseRule(rule.text).specifier?.startsWith("!") };
}

export function powersOfSettings(settings: Value): (PermissionRule | Setting)[] {
  const permissions = valueAt(settings, "permissions");
  const rules = RULE_LISTS.flatMap((list) => rulesIn(valueAt(permissions, list), list));
  const folders = rulesIn(valueAt(permissions, "additionalDirectories"), "allow");
  return [
    ...rules.filter(({ text }) => !isRuleComment(text)).map(markException),
    ...folders.map((folder) => ({ ...folder, shown: `additionalDirectories: ${folder.text}` })),
    ...readSettings(settings, IN_SETTINGS),
  ];
}

/** What a skill or a command approves and denies while it runs. */
function rulesOfSkill(file: DefinitionFile, owner: string): PermissionRule[] {
  return SKILL_LISTS.flatMap(([key, action]) => {
    const items = oneOrMany(valueAt(file.frontmatter.root, key));
    let index = 0;
    return readTools(file, key).map(({ text, name, isDetached, range }) => {
      while ((items[index + 1]?.range[0] ?? Infinity) <= range[0]) index += 1;
      // Claude Code splits `Bash (git log *)` at the space, and so reads the whole tool.
      const read = isDetached ? name : text;
      return markException({ type: "PermissionRule", action, text: read, value: items[index], extent: range, owner });
    });
  });
}

export function powerNodesIn(file: DefinitionFile, owner: string): (PermissionRule | Setting)[] {
  const { root } = file.frontmatter;
  if (file.kind === "agent") return readSettings(root, IN_AGENTS, owner);
  const inSkill: Record<string, Meaning> = {
    "disable-model-invocation": (name, value) =>
      isHiddenFromClaude(root) ? guard(name, value).map((one) => ({ ...one, shown: "true" })) : [],
    // A fork that names no agent runs as `general-purpose`.
    agent: (name, value) => (isFork(root) && stringOf(value) !== "general-purpose" ? limit()(name, value) : []),
  };
  return [...rulesOfSkill(file, owner), ...readSettings(root, inSkill, owner)];
}
