// The keys of a settings file, as of Claude Code 2.1.358.
import type { Entry } from "../../../../parsers/tree.js";
import { lazyShape } from "../../../document/shape-table.js";
import {
  all,
  anything,
  boolean,
  either,
  integerFrom,
  listOf,
  numberWhere,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  type Shape,
} from "../../../document/shape.js";
import { splitWords } from "../../../document/text.js";
import { entriesOf, hasContent, scalarOf, stringOf } from "../../../document/values.js";
import { GUARD_EVENTS } from "../hooks/events.js";
import { PERMISSION_MODE } from "../keys.js";
import { PUBLISHED_KEYS } from "./published-keys.js";

function choice(choices: string): Shape {
  return oneOf(splitWords(choices));
}

const THEME = choice("auto dark light dark-daltonized light-daltonized dark-ansi light-ansi");

/** Where Claude Code takes more, or less, than its types say. */
export const settingsShape = lazyShape(PUBLISHED_KEYS, {
  // The inside of these has a check of its own.
  ...all("permissions.allow permissions.deny permissions.ask", listOf(anything)),
  ...all("env extraKnownMarketplaces additionalMarketplaces", recordOf(anything)),
  ...all("sandbox.network.deny sandbox.filesystem.ask", either(string, listOf(anything))),
  "sandbox.filesystem.deny": listOf(either(string, openObject({ path: either(string, listOf(anything)) }, "path"))),
  "permissions.defaultMode": PERMISSION_MODE,
  ...all("cleanupPeriodDays skillListingMaxDescChars bashOutputMaxChars", positiveInteger),
  desktopSessionCleanupPeriodDays: integerFrom(0),
  maxProseWidth: { ...integerFrom(40), expected: "a whole number of at least 40" },
  autoCompactWindow: { ...integerFrom(100_000), expected: "a whole number of at least 100000" },
  feedbackSurveyRate: numberWhere("a number from 0 to 1", (share) => share >= 0 && share <= 1),
  skillListingBudgetFraction: numberWhere("a number above 0 and up to 1", (share) => share > 0 && share <= 1),
  enabledPlugins: recordOf({ ...either(boolean, listOf(string)), expected: boolean.expected }),
  theme: { ...THEME, accepts: (value) => THEME.accepts(value) || stringOf(value)?.startsWith("custom:") === true },
});

export const SOURCE_KIND: Shape = {
  ...choice("github git url directory npm file skills-dir hostPattern pathPattern settings"),
  expected: "a kind such as `github`, `git`, `url` or `directory`",
};

/** The key that says where a source of each kind lies. */
const SOURCE_KEYS = new Map(
  Object.entries({ github: "repo", git: "url", url: "url", directory: "path", file: "path", npm: "package" }),
);

/** One of the marketplaces that the settings add, by its kind of source. */
export function marketplaceShape(kind = ""): Shape {
  const key = SOURCE_KEYS.get(kind);
  const fields = { source: SOURCE_KIND, ...(key && { [key]: string }) };
  return openObject({ source: openObject(fields, ...Object.keys(fields)), autoUpdate: boolean }, "source");
}

export const FOR_THE_LOCAL_FILE = splitWords(
  "syncClaudeAiSkills syncClaudeAiPlugins skipDangerousModePermissionPrompt useAutoModeDuringPlan",
);

export const NOT_FOR_PROJECTS = splitWords(
  `wslInheritsWindowsSettings disableReplyCheck disableWindowsBashCommandSplit allowManagedHooksOnly
  allowManagedPermissionRulesOnly allowManagedMcpServersOnly allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
  disableCommandPluginSources disableSideloadFlags allowNestedModelAccessUnderForceLogin forceRemoteSettingsRefresh
  channelsEnabled autoContinueAtUsageLimit skipAutoPermissionPrompt customHeadersHelper processWrapper
  desktopMcpServersListScope forceLoginGatewayUrl requiredMinimumVersion requiredMaximumVersion downloadsMirrorUrl
  claudeMd pluginTrustMessage deniedModels prependPlugins appendPlugins pluginSuggestionMarketplaces
  gatewayInternalNetworks footerLinksRegexes strictKnownMarketplaces allowedMarketplaces blockedMarketplaces
  allowedProviders allowedChannelPlugins sshHostCommands policyHelper attributionProjectPolicy modelPicker
  modelPricing managedMcpServers pluginRedirects inferenceIdpOidc spellcheck pluginConfigs vimInsertModeRemaps
  autoMode parentSettingsBehavior managedSourcesBehavior askUserQuestionTimeout dialogExpiry
  desktopSessionCleanupPeriodDays availableModelsMatch feedbackDrafts lockedEffortLevel
  strictPluginOnlyCustomization sandbox.allowAppleEvents sandbox.bwrapPath sandbox.socatPath sandbox.ripgrep
  sandbox.network.strictAllowlist sandbox.network.allowManagedDomainsOnly sandbox.filesystem.disabled
  sandbox.filesystem.allowManagedReadPathsOnly`,
);

/** A bad value in these loses only itself, where otherwise it loses the file. */
export const LENIENT = splitWords(
  `ultracode desktopMcpServersListScope forceLoginGatewayUrl bashOutputMaxChars taskOutputMaxChars maxProseWidth
  autoCompactWindow deniedModels prependPlugins appendPlugins gatewayInternalNetworks allowedMcpServers deniedMcpServers
  footerLinksRegexes allowedProviders sshHostCommands subagentStatusLine extraKnownMarketplaces additionalMarketplaces
  spinnerTipsOverride modelSettings policyHelper attributionProjectPolicy modelPicker modelPricing managedMcpServers
  pluginRedirects inferenceIdpOidc spellcheck vimInsertModeRemaps forceLoginMethod viewMode promptCacheTtl
  subagentPromptCacheTtl effortLevel maxEffortLevel theme editorMode keybindingFlavor preferredNotifChannel teammateMode
  crossSessionInbound availableModelsMatch lockedEffortLevel askUserQuestionTimeout dialogExpiry
  strictPluginOnlyCustomization permissions.blockReadsExemptPaths permissions.workingDirectoriesAsGiven
  permissions.workingDirectoriesExclude worktree.bgIsolation worktree.location statusLine.refreshInterval
  sandbox.network.covers sandbox.network.allow sandbox.network.ask sandbox.network.deny sandbox.filesystem.allow
  sandbox.filesystem.ask sandbox.limits sandbox.bwrapPath sandbox.socatPath`,
);

/** `null` loses nothing, though it is not of the right type. */
export const TAKING_NULL = splitWords(
  `enforceAvailableModels enableAllProjectMcpServers disableClaudeAiConnectors disableBundledSkills disableAgentView
  disableRemoteControl disableWorkflows disableArtifact enableArtifact enableWorkflows disableSkillShellExecution
  skipWebFetchPreflight fastModePerSessionOptIn fileCheckpointingEnabled remoteControlAtStartup isolatePeerMachines
  autoUploadSessions syncClaudeAiSkills syncClaudeAiPlugins disableWindowsBashCommandSplit allowManagedHooksOnly
  allowManagedPermissionRulesOnly allowManagedMcpServersOnly disableCommandPluginSources disableSideloadFlags
  channelsEnabled skipDangerousModePermissionPrompt autoContinueAtUsageLimit skipAutoPermissionPrompt
  useAutoModeDuringPlan strictKnownMarketplaces allowedMarketplaces blockedMarketplaces disableAutoMode
  disableDeepLinkRegistration feedbackDrafts`,
);

export const MODES_NOT_FOR_PROJECTS = ["bypassPermissions", "auto"];

export const VARIABLES_NOT_FOR_PROJECTS = splitWords(
  `HOME TMPDIR XDG_CONFIG_HOME CLAUDE_CONFIG_DIR CLAUDE_PROJECT_DIR DISABLE_COMPACT OTEL_METRICS_EXPORTER
  OTEL_LOG_USER_PROMPTS CLAUDE_CODE_ENABLE_TELEMETRY CLAUDE_CODE_TMPDIR CLAUDE_CODE_SIMPLE CLAUDE_CODE_SAFE_MODE
  CLAUDE_CODE_SUBPROCESS_ENV_SCRUB CLAUDE_CODE_PLUGIN_CACHE_DIR`,
).map((name) => `env.${name}`);

/** With the advice for each. */
export const DEPRECATED = new Map([
  ["includeCoAuthoredBy", "Use `attribution`."],
  ["disableArtifact", "Use `enableArtifact`."],
  ...splitWords("subagentStatusLine taskOutputMaxChars keybindingFlavor").map((key) => [key, "Remove it."] as const),
]);

/** The same place for each of the keys in a text. */
function belongIn(place: string, keys: string): [string, string][] {
  return splitWords(keys).map((key) => [key, place]);
}

/** The keys under `permissions` that turn a limit on. */
export const PERMISSION_SWITCHES = splitWords(
  `disableBypassPermissionsMode blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories
  denyInsteadOfPrompting`,
);

const GUESSES_AT_DENY = "deny denied denyList block blocked";

/** What people write for a key, each with the path at which that is read. */
export const OTHER_NAMES = new Map([
  ...belongIn("permissions.deny", `${GUESSES_AT_DENY} disallowedTools blockedTools deniedTools`),
  ...["sandbox.network", "sandbox.filesystem"].flatMap((holder) =>
    belongIn(`${holder}.deny`, GUESSES_AT_DENY).map(([key, place]) => [`${holder}.${key}`, place] as const),
  ),
  ...belongIn("permissions.ask", "ask"),
  ...belongIn("permissions.allow", "allow allowed allowList allowedTools"),
  ...belongIn("permissions.defaultMode", "defaultMode permissionMode"),
  ...PERMISSION_SWITCHES.map((key) => [key, `permissions.${key}`] as const),
  ...belongIn("effortLevel", "effort"),
  ...belongIn("hooks", "permissions.hooks"),
  ...belongIn("env", "permissions.env"),
]);

/** Keys for what takes more than a move, each with the place where that is set. */
export const SET_ELSEWHERE = new Map([
  ...belongIn("`enabledPlugins`, with `name@marketplace` as each key", "plugins"),
  ...belongIn("`Read(…)` rules in `permissions.deny`", "ignorePatterns"),
  ...belongIn(
    "`sandbox.filesystem` for paths, `sandbox.network` for domains and `permissions` for tools",
    "sandbox.allow sandbox.ask sandbox.deny",
  ),
  ...belongIn("`.mcp.json`", "mcpServers"),
  ...belongIn("`CLAUDE.md`", "customInstructions systemPrompt context memory"),
  ...belongIn("`.claude/rules`", "rules"),
  ...belongIn(
    "`~/.claude.json`",
    "autoConnectIde autoInstallIdeExtension diffTool externalEditorContext permissionExplainerEnabled teammateDefaultModel",
  ),
]);

const LIMITS = [
  ...splitWords("deny ask deniedDomains denyRead denyWrite ignorePatterns deniedMcpServers disabledMcpjsonServers"),
  ...GUARD_EVENTS,
];
const HOLDERS_OF_LIMITS = ["permissions", "hooks", "sandbox", "network", "filesystem"];

/** Whether a value, read under this key, would deny or guard something. */
export function holdsLimit({ key, value }: Pick<Entry, "key" | "value">): boolean {
  if (LIMITS.includes(key)) return hasContent(value);
  if (PERMISSION_SWITCHES.includes(key)) return scalarOf(value) === true || scalarOf(value) === "disable";
  return HOLDERS_OF_LIMITS.includes(key) && entriesOf(value).some(holdsLimit);
}
