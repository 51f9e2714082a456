// The keys of a settings file, as of Claude Code 2.1.358.
import { lazyShape } from "../../../document/shape-table.js";
import {
  all,
  anything,
  boolean,
  listOf,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  type Shape,
} from "../../../document/shape.js";
import { splitWords } from "../../../document/text.js";
import { PUBLISHED_KEYS } from "./published-keys.js";

function choice(choices: string): Shape {
  return oneOf(splitWords(choices));
}

export const MARKETPLACE_SOURCE = openObject({
  source: {
    ...choice("github git url directory npm file skills-dir hostPattern pathPattern settings"),
    expected: "a kind such as `github`, `git`, `url` or `directory`",
  },
});

/** Where Claude Code takes more, or less, than its types say. */
export const settingsShape = lazyShape(PUBLISHED_KEYS, {
  // The inside of these has a check of its own.
  ...all("permissions.allow permissions.deny permissions.ask", listOf(anything)),
  ...all("env extraKnownMarketplaces additionalMarketplaces", recordOf(anything)),
  "permissions.defaultMode": choice("default manual acceptEdits plan dontAsk auto bypassPermissions"),
  "sandbox.filesystem.deny": listOf(anything),
  cleanupPeriodDays: positiveInteger,
  enabledPlugins: recordOf({
    expected: "true or false",
    accepts: (value) => value.type !== "scalar" || boolean.accepts(value),
  }),
  theme: choice("auto dark light dark-daltonized light-daltonized dark-ansi light-ansi"),
});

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
  strictPluginOnlyCustomization`,
);

/** A bad value inside these loses only itself. */
export const FORGIVEN = splitWords(
  `permissions.blockReadsExemptPaths permissions.workingDirectoriesAsGiven permissions.workingDirectoriesExclude
  worktree.bgIsolation worktree.location statusLine.refreshInterval sandbox.network.covers sandbox.network.allow
  sandbox.network.ask sandbox.network.deny sandbox.filesystem.allow sandbox.filesystem.ask sandbox.limits
  sandbox.bwrapPath sandbox.socatPath`,
);

/** A bad value loses only the key, where otherwise it loses the file. */
export const LENIENT = splitWords(
  `ultracode desktopMcpServersListScope forceLoginGatewayUrl bashOutputMaxChars taskOutputMaxChars maxProseWidth
  autoCompactWindow deniedModels prependPlugins appendPlugins gatewayInternalNetworks allowedMcpServers deniedMcpServers
  footerLinksRegexes allowedProviders sshHostCommands subagentStatusLine extraKnownMarketplaces additionalMarketplaces
  spinnerTipsOverride modelSettings policyHelper attributionProjectPolicy modelPicker modelPricing managedMcpServers
  pluginRedirects inferenceIdpOidc spellcheck vimInsertModeRemaps forceLoginMethod viewMode promptCacheTtl
  subagentPromptCacheTtl effortLevel maxEffortLevel theme editorMode keybindingFlavor preferredNotifChannel teammateMode
  crossSessionInbound availableModelsMatch lockedEffortLevel askUserQuestionTimeout dialogExpiry
  strictPluginOnlyCustomization`,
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

export const INNER_KEYS_NOT_FOR_PROJECTS = splitWords(
  `sandbox.allowAppleEvents sandbox.bwrapPath sandbox.socatPath sandbox.ripgrep sandbox.network.strictAllowlist
  sandbox.network.allowManagedDomainsOnly sandbox.filesystem.disabled sandbox.filesystem.allowManagedReadPathsOnly`,
);

export const MODES_NOT_FOR_PROJECTS = ["bypassPermissions", "auto"];

export const VARIABLES_NOT_FOR_PROJECTS = splitWords(
  `HOME TMPDIR XDG_CONFIG_HOME CLAUDE_CONFIG_DIR CLAUDE_PROJECT_DIR DISABLE_COMPACT OTEL_METRICS_EXPORTER
  OTEL_LOG_USER_PROMPTS CLAUDE_CODE_ENABLE_TELEMETRY CLAUDE_CODE_TMPDIR CLAUDE_CODE_SIMPLE CLAUDE_CODE_SAFE_MODE
  CLAUDE_CODE_SUBPROCESS_ENV_SCRUB CLAUDE_CODE_PLUGIN_CACHE_DIR`,
);

/** With the advice for each. */
export const DEPRECATED = new Map([
  ["includeCoAuthoredBy", "Use `attribution`."],
  ["disableArtifact", "Use `enableArtifact`."],
  ...splitWords("subagentStatusLine taskOutputMaxChars keybindingFlavor").map((key) => [key, "Remove it."] as const),
]);

function belongIn(place: string, keys: string): [string, string][] {
  return splitWords(keys).map((key) => [key, place]);
}

/** The keys under `permissions` that turn a limit on. */
export const PERMISSION_SWITCHES = splitWords(
  `disableBypassPermissionsMode blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories
  denyInsteadOfPrompting`,
);

/** They are too far from `allow` to count as a misspelling of it. */
export const GUESSES_AT_ALLOW = splitWords("allowed allowedTools allowList");

/** Keys that read as a limit and are none, each with the place where that limit is read. */
export const MISPLACED_LIMITS = new Map([
  ...belongIn("permissions.deny", "deny denied block disallowedTools blockedTools deniedTools ignorePatterns"),
  ...belongIn("permissions.ask", "ask"),
  ...PERMISSION_SWITCHES.map((key) => [key, `permissions.${key}`] as const),
]);

/** Other keys that do nothing at the top level, each with the place where that is set. */
export const MISPLACED_KEYS = new Map([
  ...belongIn("`permissions.allow`", "allow allowedTools"),
  ...belongIn("`permissions.defaultMode`", "defaultMode permissionMode"),
  ...belongIn("`permissions.additionalDirectories`", "additionalDirectories"),
  ...belongIn("`effortLevel`", "effort"),
  ...belongIn("`enabledPlugins`, with `name@marketplace` as each key", "plugins"),
  ...belongIn("`.mcp.json`", "mcpServers"),
  ...belongIn("`CLAUDE.md`", "customInstructions systemPrompt context memory"),
  ...belongIn("`.claude/rules`", "rules"),
  ...belongIn(
    "`~/.claude.json`",
    "autoConnectIde autoInstallIdeExtension diffTool externalEditorContext permissionExplainerEnabled teammateDefaultModel",
  ),
]);
