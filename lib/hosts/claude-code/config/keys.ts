// The keys of a settings file, as of Claude Code 2.1.358.
import {
  all,
  anything,
  boolean,
  either,
  listOf,
  number,
  oneOf,
  openObject,
  positiveInteger,
  recordOf,
  string,
  type Shape,
} from "../../../document/shape.js";
import { splitWords } from "../../../document/text.js";

interface SettingFacts {
  readonly shape: Shape;
  /** A bad value loses only this key, where otherwise it loses the file. */
  readonly isLenient: boolean;
  /** `null` loses nothing, though it is not of the right type. */
  readonly takesNull: boolean;
  /** Which of a project's two files may set it. */
  readonly readFrom: "both" | "local" | "neither";
}

const strings = listOf(string);
const list = listOf(anything);
const object = recordOf(anything);

function choice(choices: string): Shape {
  return oneOf(splitWords(choices));
}

export const PERMISSIONS = openObject({
  ...all("allow deny ask", list),
  additionalDirectories: strings,
  defaultMode: choice("default manual acceptEdits plan dontAsk auto bypassPermissions"),
  ...all("disableBypassPermissionsMode disableAutoMode", choice("disable")),
  ...all("blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories", boolean),
  ...all("denyInsteadOfPrompting webFetchAllowRulesSkipAsk", boolean),
});

const SANDBOX = openObject({
  ...all("enabled failIfUnavailable autoAllowBashIfSandboxed allowUnsandboxedCommands", boolean),
  excludedCommands: strings,
  network: openObject({ allowLocalBinding: boolean, ...all("allowedDomains deniedDomains allowUnixSockets", strings) }),
  filesystem: openObject(all("allowRead allowWrite denyRead denyWrite", strings)),
});

export const MARKETPLACE_SOURCE = openObject({
  source: {
    ...choice("github git url directory npm file skills-dir hostPattern pathPattern settings"),
    expected: "a kind such as `github`, `git`, `url` or `directory`",
  },
});

const FOR_PROJECTS: Record<string, Shape> = {
  ...all(
    `respectGitignore includeCoAuthoredBy includeGitInstructions enforceAvailableModels enableAllProjectMcpServers
    disableClaudeAiConnectors disableBundledSkills disableAllHooks disableAgentView disableRemoteControl
    disableWorkflows disableArtifact enableArtifact enableWorkflows workflowKeywordTriggerEnabled
    disableSkillShellExecution bashEditDiffEnabled respondToBashCommands skipWebFetchPreflight spinnerTipsEnabled
    syntaxHighlightingDisabled terminalTitleFromRename alwaysThinkingEnabled ultracode fastMode fastModePerSessionOptIn
    promptSuggestionEnabled emojiCompletionEnabled showClearContextOnPlanAccept prefersReducedMotion autoMemoryEnabled
    autoDreamEnabled showThinkingSummaries verbose autoCompactEnabled precomputeCompactionEnabled idleCompaction
    switchModelsOnFlag autoScrollEnabled wheelScrollAccelerationEnabled fileCheckpointingEnabled showTurnDuration
    showMessageTimestamps terminalProgressBarEnabled todoFeatureEnabled remoteControlAtStartup isolatePeerMachines
    autoUploadSessions inputNeededNotifEnabled agentPushNotifEnabled voiceEnabled`,
    boolean,
  ),
  ...all(
    `$schema apiKeyHelper proxyAuthHelper awsCredentialExport awsAuthRefresh gcpAuthRefresh attributionProject model
    prUrlTemplate otelHeadersHelper outputStyle language advisorModel agent minimumVersion plansDirectory timeFormat
    timeZone autoMemoryDirectory`,
    string,
  ),
  ...all(
    `skillListingMaxDescChars skillListingBudgetFraction bashOutputMaxChars taskOutputMaxChars feedbackSurveyRate
    maxProseWidth autoCompactWindow`,
    number,
  ),
  ...all(
    `fallbackModel availableModels enabledMcpjsonServers disabledMcpjsonServers allowedHttpHookUrls
    httpHookAllowedEnvVars companyAnnouncements claudeMdExcludes`,
    strings,
  ),
  ...all("allowedMcpServers deniedMcpServers sshConfigs", list),
  ...all(
    `fileSuggestion env modelOverrides subagentStatusLine extraKnownMarketplaces additionalMarketplaces
    spinnerTipsOverride modelSettings remote voice`,
    object,
  ),
  // Hooks have a check of their own.
  hooks: anything,
  permissions: PERMISSIONS,
  sandbox: SANDBOX,
  cleanupPeriodDays: positiveInteger,
  statusLine: openObject({ type: choice("command"), command: string, padding: number }, "type", "command"),
  attribution: either(boolean, openObject(all("commit pr", string))),
  enabledPlugins: recordOf({
    expected: "true or false",
    accepts: (value) => value.type !== "scalar" || boolean.accepts(value),
  }),
  spinnerVerbs: openObject({ mode: choice("append replace"), verbs: list }, "mode", "verbs"),
  worktree: openObject({ baseRef: choice("fresh head") }),
  skillOverrides: recordOf(choice("on name-only user-invocable-only off")),
  forceLoginOrgUUID: either(string, list),
  workflowSizeGuideline: choice("unrestricted small medium large"),
  defaultShell: choice("bash powershell"),
  forceLoginMethod: choice("claudeai console gateway"),
  viewMode: choice("default verbose focus"),
  ...all("promptCacheTtl subagentPromptCacheTtl", choice("5m 1h")),
  effortLevel: choice("low medium high xhigh"),
  maxEffortLevel: choice("low medium high xhigh max"),
  autoUpdatesChannel: choice("latest stable rc"),
  tui: choice("default fullscreen"),
  ...all("disableAutoMode disableDeepLinkRegistration", choice("disable")),
  theme: choice("auto dark light dark-daltonized light-daltonized dark-ansi light-ansi"),
  editorMode: choice("normal vim"),
  keybindingFlavor: choice("classic readline"),
  preferredNotifChannel: choice("auto iterm2 terminal_bell iterm2_with_bell kitty ghostty notifications_disabled"),
  teammateMode: choice("auto tmux iterm2 in-process"),
  daemonColdStart: choice("transient ask"),
  crossSessionInbound: choice("accept hold refuse"),
  defaultView: choice("chat transcript"),
};

const FOR_THE_LOCAL_FILE = all(
  "syncClaudeAiSkills syncClaudeAiPlugins skipDangerousModePermissionPrompt useAutoModeDuringPlan",
  boolean,
);

const NOT_FOR_PROJECTS: Record<string, Shape> = {
  ...all(
    `wslInheritsWindowsSettings disableReplyCheck disableWindowsBashCommandSplit allowManagedHooksOnly
    allowManagedPermissionRulesOnly allowManagedMcpServersOnly allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
    disableCommandPluginSources disableSideloadFlags allowNestedModelAccessUnderForceLogin forceRemoteSettingsRefresh
    channelsEnabled autoContinueAtUsageLimit skipAutoPermissionPrompt`,
    boolean,
  ),
  ...all(
    `customHeadersHelper processWrapper desktopMcpServersListScope forceLoginGatewayUrl requiredMinimumVersion
    requiredMaximumVersion downloadsMirrorUrl claudeMd pluginTrustMessage`,
    string,
  ),
  desktopSessionCleanupPeriodDays: number,
  ...all("deniedModels prependPlugins appendPlugins pluginSuggestionMarketplaces gatewayInternalNetworks", strings),
  ...all(
    `footerLinksRegexes strictKnownMarketplaces allowedMarketplaces blockedMarketplaces allowedProviders
    allowedChannelPlugins sshHostCommands`,
    list,
  ),
  ...all(
    `policyHelper attributionProjectPolicy modelPicker modelPricing managedMcpServers pluginRedirects inferenceIdpOidc
    spellcheck pluginConfigs vimInsertModeRemaps autoMode`,
    object,
  ),
  availableModelsMatch: choice("prefix exact"),
  ...all("parentSettingsBehavior managedSourcesBehavior", choice("first-wins merge")),
  feedbackDrafts: choice("notify quiet off"),
  lockedEffortLevel: choice("low medium high xhigh"),
  ...all("askUserQuestionTimeout dialogExpiry", choice("60s 5m 10m never")),
  strictPluginOnlyCustomization: either(boolean, list),
};

const LENIENT = splitWords(
  `ultracode desktopMcpServersListScope forceLoginGatewayUrl bashOutputMaxChars taskOutputMaxChars maxProseWidth
  autoCompactWindow deniedModels prependPlugins appendPlugins gatewayInternalNetworks allowedMcpServers deniedMcpServers
  footerLinksRegexes allowedProviders sshHostCommands subagentStatusLine extraKnownMarketplaces additionalMarketplaces
  spinnerTipsOverride modelSettings policyHelper attributionProjectPolicy modelPicker modelPricing managedMcpServers
  pluginRedirects inferenceIdpOidc spellcheck vimInsertModeRemaps forceLoginMethod viewMode promptCacheTtl
  subagentPromptCacheTtl effortLevel maxEffortLevel theme editorMode keybindingFlavor preferredNotifChannel teammateMode
  crossSessionInbound availableModelsMatch lockedEffortLevel askUserQuestionTimeout dialogExpiry
  strictPluginOnlyCustomization`,
);

const TAKING_NULL = splitWords(
  `enforceAvailableModels enableAllProjectMcpServers disableClaudeAiConnectors disableBundledSkills disableAgentView
  disableRemoteControl disableWorkflows disableArtifact enableArtifact enableWorkflows disableSkillShellExecution
  skipWebFetchPreflight fastModePerSessionOptIn fileCheckpointingEnabled remoteControlAtStartup isolatePeerMachines
  autoUploadSessions syncClaudeAiSkills syncClaudeAiPlugins disableWindowsBashCommandSplit allowManagedHooksOnly
  allowManagedPermissionRulesOnly allowManagedMcpServersOnly disableCommandPluginSources disableSideloadFlags
  channelsEnabled skipDangerousModePermissionPrompt autoContinueAtUsageLimit skipAutoPermissionPrompt
  useAutoModeDuringPlan strictKnownMarketplaces allowedMarketplaces blockedMarketplaces disableAutoMode
  disableDeepLinkRegistration feedbackDrafts`,
);

function rows(shapes: Record<string, Shape>, readFrom: SettingFacts["readFrom"]): [string, SettingFacts][] {
  return Object.entries(shapes).map(([key, shape]) => [
    key,
    { shape, readFrom, isLenient: LENIENT.includes(key), takesNull: TAKING_NULL.includes(key) },
  ]);
}

export const SETTINGS = new Map([
  ...rows(FOR_PROJECTS, "both"),
  ...rows(FOR_THE_LOCAL_FILE, "local"),
  ...rows(NOT_FOR_PROJECTS, "neither"),
]);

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
  ...belongIn("`.mcp.json`", "mcpServers"),
  ...belongIn("`CLAUDE.md`", "customInstructions systemPrompt context memory"),
  ...belongIn("`.claude/rules`", "rules"),
  ...belongIn(
    "`~/.claude.json`",
    "autoConnectIde autoInstallIdeExtension diffTool externalEditorContext permissionExplainerEnabled teammateDefaultModel",
  ),
]);
