// Reads `.gemini/settings.json`. Gemini CLI warns about a wrong value, and says nothing about a wrong key.
import type { Mapping, Value } from "../../../parsers/tree.js";
import { lazyShape } from "../../document/shape-table.js";
import { anything, checkShape, isRefusal, recordOf, type ShapeFault } from "../../document/shape.js";
import { splitWords } from "../../document/text.js";
import { entriesOf, entryAt, hasContent, itemsOf, stringOf, valueAt } from "../../document/values.js";
import { findDeadKeys, type DeadKeyTable } from "../../model/dead-keys.js";
import { DOES_NOT_START, type Loss } from "../../model/fault.js";
import type { JsonFile } from "../../model/host.js";
import { topKeys, type Remedy } from "../../model/keys/key-set.js";
import { readStrayKeys, type SettingsDialect } from "../../model/keys/strays.js";
import type { ModelName } from "../../model/models/nodes.js";
import type { Node } from "../../model/nodes.js";
import { choice, command, guard, mode, readSettings } from "../../model/settings.js";
import { suggestEdit } from "../../model/suggestions.js";
import { holdsDotFiles } from "../../project/dot-files.js";
import { readSettingsHooks } from "./hooks.js";
import { chosenIn, ENDLESS_RETRIES, matchedOverridesIn, modelsUnder } from "./models.js";
import { readOverrides } from "./overrides.js";
import { PUBLISHED_KEYS } from "./published-keys.js";
import { readServers } from "./servers.js";
import { namesOnlyTools, readToolSettings } from "./tool-settings.js";

function under(holder: string, keys: string): [string, string][] {
  return splitWords(keys).map((key) => [key, `${holder}.${key}`]);
}

/** The keys from the time when the file was flat, where the value still means the same. */
const FLAT_KEYS = new Map([
  ...under("general", "preferredEditor vimMode checkpointing"),
  ...under("ui", "theme customThemes hideWindowTitle hideTips hideBanner hideFooter showMemoryUsage showLineNumbers"),
  ...under("ui", "showCitations accessibility"),
  ...under("context", "fileFiltering includeDirectories loadMemoryFromIncludeDirectories"),
  ...under("model", "maxSessionTurns summarizeToolOutput skipNextSpeakerCheck"),
  ...under("advanced", "bugCommand dnsResolutionOrder"),
  ...under("tools", "sandbox useRipgrep"),
  ...under("privacy", "usageStatisticsEnabled"),
  ["contextFileName", "context.fileName"],
  ["memoryImportFormat", "context.importFormat"],
  ["memoryDiscoveryMaxDirs", "context.discoveryMaxDirs"],
  ["coreTools", "tools.core"],
  ["excludeTools", "tools.exclude"],
  ["allowedTools", "tools.allowed"],
  ["toolDiscoveryCommand", "tools.discoveryCommand"],
  ["toolCallCommand", "tools.callCommand"],
  ["mcpServerCommand", "mcp.serverCommand"],
  ["allowMCPServers", "mcp.allowed"],
  ["excludeMCPServers", "mcp.excluded"],
  ["excludedProjectEnvVars", "advanced.excludedEnvVars"],
  ["selectedAuthType", "security.auth.selectedType"],
  ["enforcedAuthType", "security.auth.enforcedType"],
  ["ideMode", "ide.enabled"],
]);

/** Gemini CLI rewrites these itself. Each has what takes its place. */
const DEPRECATED = new Map([
  ["general.disableAutoUpdate", "`enableAutoUpdate`, with the opposite value"],
  ["general.disableUpdateNag", "`enableAutoUpdateNotification`, with the opposite value"],
  ["ui.accessibility.disableLoadingPhrases", "`ui.loadingPhrases`"],
  ["context.fileFiltering.disableFuzzySearch", "`enableFuzzySearch`, with the opposite value"],
  ["tools.approvalMode", "`general.defaultApprovalMode`"],
  ["experimental.plan", "`general.plan.enabled`"],
  ["experimental.codebaseInvestigatorSettings", "`agents.overrides.codebase_investigator`"],
  ["experimental.cliHelpAgentSettings", "`agents.overrides.cli_help`"],
]);

const LIMITS = splitWords(
  `tools.exclude tools.confirmationRequired tools.sandbox mcp.excluded security.disableYoloMode
  security.disableAlwaysAllow security.blockGitExtensions`,
);
const ALLOW_LISTS = ["tools.core", "mcp.allowed"];

/** To make one of these work would start a program or approve a tool. */
const GRANTS = /Command$|^tools\.allowed$|^general\.defaultApprovalMode$|^hooks/u;

const SETTINGS_KEYS: SettingsDialect = {
  shape: lazyShape(PUBLISHED_KEYS, {
    hooks: anything,
    ...Object.fromEntries(Array.from(DEPRECATED.keys(), (path) => [path, anything])),
  }),
  otherNames: FLAT_KEYS,
  isLimit: (path, value) => ALLOW_LISTS.includes(path) || (LIMITS.includes(path) && hasContent(value)),
  isMovable: (path, { key, value }) =>
    (FLAT_KEYS.has(key) || key === path) && !GRANTS.test(path) && (path !== "tools.core" || namesOnlyTools(value)),
};

const USE_EXCLUDE = "Use `tools.exclude`, or a policy file that `policyPaths` names.";

const DEAD_KEYS: DeadKeyTable = {
  permissions: {
    advice: USE_EXCLUDE,
    matters: (lists) => entriesOf(lists).length > 0,
    limits: (lists) => ["deny", "ask"].some((key) => itemsOf(valueAt(lists, key)).length > 0),
  },
  "tools.deny tools.disabled": { where: "in `tools`", advice: USE_EXCLUDE, matters: hasContent, limits: hasContent },
  "autoAccept tools.autoAccept": { advice: "Use `general.defaultApprovalMode`.", matters: hasContent },
  "mcp.servers": { where: "in `mcp`", result: "none of these loads", advice: "Write them under `mcpServers`." },
};
const NOT_FOR_PROJECTS: DeadKeyTable = {
  "advanced.autoConfigureMemory": { where: "in a project", advice: "Move it to `~/.gemini/settings.json`." },
};

const WARNS: Loss = { effect: "inert", does: "warns about it at each start" };

/** It fills in variables first, and takes a number or a boolean in quotes. */
function isConverted(fault: ShapeFault): boolean {
  const text = fault.type === "invalid" ? stringOf(fault.value)?.toLowerCase() : undefined;
  if (fault.type !== "invalid" || !text?.trim()) return false;
  const value = text === "true" || text === "false" ? text === "true" : Number(text);
  const converted: Value = { type: "scalar", value, range: fault.range };
  return /\$[\w{]/u.test(text) || fault.shape.accepts(converted);
}

function remedyFor(file: JsonFile, fault: ShapeFault): Remedy | undefined {
  if (fault.type !== "invalid" || fault.name !== "model" || stringOf(fault.value) === undefined) return undefined;
  const text = `{ "name": ${file.text.slice(...fault.range)} }`;
  return { advice: "Write the model under `name`.", suggest: suggestEdit(text, { range: fault.range, text }) };
}

function* readSettingsKeys(file: JsonFile, root: Mapping): Generator<Node> {
  const shape = SETTINGS_KEYS.shape();
  const faults = [...checkShape(root, shape, "")];
  const refused = faults.filter((fault) => isRefusal(fault) && !isConverted(fault));
  yield topKeys(file, root, shape, { faults: refused, loss: WARNS, remedy: (fault) => remedyFor(file, fault) });

  for (const [old, current] of DEPRECATED) {
    const range = entryAt(root, ...old.split("."))?.keyRange;
    if (range) yield { type: "OldName", old, range, advice: `Use ${current}.` };
  }
  yield* findDeadKeys(root, DEAD_KEYS);
  if (!holdsDotFiles(file.root)) yield* findDeadKeys(root, NOT_FOR_PROJECTS);
  yield* readStrayKeys(file, root, faults, SETTINGS_KEYS);
}

const MEANINGS = {
  "general.defaultApprovalMode": mode({ plan: -1, default: 0, auto_edit: 1, yolo: 2 }),
  "model.name": choice,
  "tools.sandbox": guard,
  "tools.discoveryCommand": command,
  "tools.callCommand": command,
};

/** The session's model, and the one in each `modelConfig`. */
function* readModels(root: Value): Generator<ModelName> {
  const models = modelsUnder(root);
  yield* chosenIn(entryAt(root, "model", "name"), { user: "session", models });
  const sections = [
    valueAt(root, "agents", "overrides"),
    valueAt(root, "modelConfigs", "aliases"),
    valueAt(root, "modelConfigs", "customAliases"),
  ];
  const holders = [...sections.flatMap(entriesOf).map(({ value }) => value), ...matchedOverridesIn(root)];
  for (const holder of holders) {
    const loss = { ...ENDLESS_RETRIES, lost: holder.range };
    yield* chosenIn(entryAt(holder, "modelConfig", "model"), { user: "agent", models, loss });
  }
}

export function* readGeminiSettings(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: DOES_NOT_START };
  if (!root) return;
  yield topKeys(file, root, recordOf(anything), { loss: DOES_NOT_START });
  yield* readOverrides(file);
  yield* readModels(root);

  yield* readSettings(root, MEANINGS);
  yield* readToolSettings(file);
  yield* readSettingsHooks(file);
  yield* readServers(file);
  if (root.type === "mapping") yield* readSettingsKeys(file, root);
}
