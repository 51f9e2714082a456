import type { Rule } from "./rule.js";
import agentModelDeclared from "./agent-model-declared.js";
import noChangeOnlySetting from "./no-change-only-setting.js";
import noChatOutsideAssisted from "./no-chat-outside-assisted.js";
import noChatUnderMergedAutonomy from "./no-chat-under-merged-autonomy.js";
import noCustomKeys from "./no-custom-keys.js";
import noDeadGuards from "./no-dead-guards.js";
import noDeadHooks from "./no-dead-hooks.js";
import noDeprecatedModel from "./no-deprecated-model.js";
import noDiscardedCeiling from "./no-discarded-ceiling.js";
import noDuplicateAgentNames from "./no-duplicate-agent-names.js";
import noDuplicateKeys from "./no-duplicate-keys.js";
import noEmptyScan from "./no-empty-scan.js";
import noFragileHooks from "./no-fragile-hooks.js";
import noFrontmatterRepair from "./no-frontmatter-repair.js";
import noHiddenFiles from "./no-hidden-files.js";
import noIneffectiveEffort from "./no-ineffective-effort.js";
import noIneffectiveImport from "./no-ineffective-import.js";
import noIneffectiveInjection from "./no-ineffective-injection.js";
import noIneffectiveKeys from "./no-ineffective-keys.js";
import noIneffectiveParamUnderChatDispatch from "./no-ineffective-param-under-chat-dispatch.js";
import noIneffectivePlaceholder from "./no-ineffective-placeholder.js";
import noIneffectivePreload from "./no-ineffective-preload.js";
import noIneffectiveRestriction from "./no-ineffective-restriction.js";
import noIneffectiveScope from "./no-ineffective-scope.js";
import noIneffectiveTools from "./no-ineffective-tools.js";
import noLegacyDispatch from "./no-legacy-dispatch.js";
import noLegacyModelsBlock from "./no-legacy-models-block.js";
import noLegacySyntax from "./no-legacy-syntax.js";
import noLostText from "./no-lost-text.js";
import noMisplacedDefinition from "./no-misplaced-definition.js";
import noOverriddenSetting from "./no-overridden-setting.js";
import noPartialSupport from "./no-partial-support.js";
import noReadOnlyStageAgent from "./no-read-only-stage-agent.js";
import noRestrictedModels from "./no-restricted-models.js";
import noRetiredModel from "./no-retired-model.js";
import noRetiredStage from "./no-retired-stage.js";
import noSilentInherit from "./no-silent-inherit.js";
import noStaleReference from "./no-stale-reference.js";
import noUnenforceableCeiling from "./no-unenforceable-ceiling.js";
import noUnknownCeiling from "./no-unknown-ceiling.js";
import noUnknownStageKeys from "./no-unknown-stage-keys.js";
import noUnloadedInstructions from "./no-unloaded-instructions.js";
import noUnreadHarnessSetting from "./no-unread-harness-setting.js";
import noUnreadableInput from "./no-unreadable-input.js";
import noUnresolvedAgent from "./no-unresolved-agent.js";
import noVetoedModel from "./no-vetoed-model.js";
import requireAgentIdentity from "./require-agent-identity.js";
import requireModelsBlock from "./require-models-block.js";
import requireNamedAgent from "./require-named-agent.js";
import requireUsableTools from "./require-usable-tools.js";
import stageFrontmatterAgreement from "./stage-frontmatter-agreement.js";
import validFrontmatter from "./valid-frontmatter.js";
import validFrontmatterValues from "./valid-frontmatter-values.js";
import validHarnessConfig from "./valid-harness-config.js";
import validHarnessEntry from "./valid-harness-entry.js";
import validHooks from "./valid-hooks.js";
import validJson from "./valid-json.js";
import validMcpServers from "./valid-mcp-servers.js";
import validMergedHarness from "./valid-merged-harness.js";
import validPharnModels from "./valid-pharn-models.js";
import validPlugin from "./valid-plugin.js";
import validPrompt from "./valid-prompt.js";
import validSettings from "./valid-settings.js";
import validSkillModel from "./valid-skill-model.js";

export const RULES: Readonly<Record<string, Rule>> = {
  "agent-model-declared": agentModelDeclared,
  "no-change-only-setting": noChangeOnlySetting,
  "no-chat-outside-assisted": noChatOutsideAssisted,
  "no-chat-under-merged-autonomy": noChatUnderMergedAutonomy,
  "no-custom-keys": noCustomKeys,
  "no-dead-guards": noDeadGuards,
  "no-dead-hooks": noDeadHooks,
  "no-deprecated-model": noDeprecatedModel,
  "no-discarded-ceiling": noDiscardedCeiling,
  "no-duplicate-agent-names": noDuplicateAgentNames,
  "no-duplicate-keys": noDuplicateKeys,
  "no-empty-scan": noEmptyScan,
  "no-fragile-hooks": noFragileHooks,
  "no-frontmatter-repair": noFrontmatterRepair,
  "no-hidden-files": noHiddenFiles,
  "no-ineffective-effort": noIneffectiveEffort,
  "no-ineffective-import": noIneffectiveImport,
  "no-ineffective-injection": noIneffectiveInjection,
  "no-ineffective-keys": noIneffectiveKeys,
  "no-ineffective-param-under-chat-dispatch": noIneffectiveParamUnderChatDispatch,
  "no-ineffective-placeholder": noIneffectivePlaceholder,
  "no-ineffective-preload": noIneffectivePreload,
  "no-ineffective-restriction": noIneffectiveRestriction,
  "no-ineffective-scope": noIneffectiveScope,
  "no-ineffective-tools": noIneffectiveTools,
  "no-legacy-dispatch": noLegacyDispatch,
  "no-legacy-models-block": noLegacyModelsBlock,
  "no-legacy-syntax": noLegacySyntax,
  "no-lost-text": noLostText,
  "no-misplaced-definition": noMisplacedDefinition,
  "no-overridden-setting": noOverriddenSetting,
  "no-partial-support": noPartialSupport,
  "no-read-only-stage-agent": noReadOnlyStageAgent,
  "no-restricted-models": noRestrictedModels,
  "no-retired-model": noRetiredModel,
  "no-retired-stage": noRetiredStage,
  "no-silent-inherit": noSilentInherit,
  "no-stale-reference": noStaleReference,
  "no-unenforceable-ceiling": noUnenforceableCeiling,
  "no-unknown-ceiling": noUnknownCeiling,
  "no-unknown-stage-keys": noUnknownStageKeys,
  "no-unloaded-instructions": noUnloadedInstructions,
  "no-unread-harness-setting": noUnreadHarnessSetting,
  "no-unreadable-input": noUnreadableInput,
  "no-unresolved-agent": noUnresolvedAgent,
  "no-vetoed-model": noVetoedModel,
  "require-agent-identity": requireAgentIdentity,
  "require-models-block": requireModelsBlock,
  "require-named-agent": requireNamedAgent,
  "require-usable-tools": requireUsableTools,
  "stage-frontmatter-agreement": stageFrontmatterAgreement,
  "valid-frontmatter": validFrontmatter,
  "valid-frontmatter-values": validFrontmatterValues,
  "valid-harness-config": validHarnessConfig,
  "valid-harness-entry": validHarnessEntry,
  "valid-hooks": validHooks,
  "valid-json": validJson,
  "valid-mcp-servers": validMcpServers,
  "valid-merged-harness": validMergedHarness,
  "valid-pharn-models": validPharnModels,
  "valid-plugin": validPlugin,
  "valid-prompt": validPrompt,
  "valid-settings": validSettings,
  "valid-skill-model": validSkillModel,
};
