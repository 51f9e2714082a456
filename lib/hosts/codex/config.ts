// Reads `.codex/config.toml`.
import type { Entry, Value } from "../../../parsers/tree.js";
import { renameKey } from "../../document/editor.js";
import { replaceWord } from "../../document/edits.js";
import { nearMiss } from "../../document/near-miss.js";
import { anything, isRefusal, recordOf, type ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, mappingOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START, type Loss } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import { keysUnder, removableKey, type KeySet, type Remedy } from "../../model/keys/key-set.js";
import { modelNames } from "../../model/models/nodes.js";
import type { Node } from "../../model/nodes.js";
import { choice, readSettings, variables } from "../../model/settings.js";
import { suggestRemoving, suggestRenaming } from "../../model/suggestions.js";
import { readConfigKeys } from "./config-keys.js";
import { readDeclaredAgents } from "./declarations.js";
import { defaultsIn, readEffort } from "./defaults.js";
import { declarationsIn } from "./files.js";
import { readConfigHooks } from "./hooks.js";
import { areAgentsOff } from "./limits.js";
import { isListed, MODELS, obeysMaxDepth } from "./models.js";
import { hasBothThreadKeys } from "./names.js";
import { readPermissions } from "./permissions.js";
import {
  AGENTS_SETTINGS,
  asTable,
  checkInAgents,
  DEFAULT_EFFORT,
  DEFAULT_MODEL,
  RENAMED_FEATURES,
  THREADS,
} from "./schema.js";
import { readServers } from "./servers.js";

const MEANINGS = { model: choice, model_reasoning_effort: choice, "shell_environment_policy.set": variables };

const SETTINGS_BY_OTHER_NAME = new Map([
  ["model", DEFAULT_MODEL],
  ["default_model", DEFAULT_MODEL],
  ["model_reasoning_effort", DEFAULT_EFFORT],
]);

function remedyInAgents(file: TomlFile, fault: ShapeFault): Remedy | undefined {
  if (fault.type !== "unknown") return undefined;
  const { entry, parent, fields } = fault;
  const near = SETTINGS_BY_OTHER_NAME.get(entry.key) ?? nearMiss(entry.key, fields.keys());
  const meant = near === THREADS.old ? THREADS.current : near;
  return meant === undefined
    ? undefined
    : { advice: `Use \`${meant}\`.`, suggest: suggestRenaming(file, parent, entry, meant) };
}

function keysOfAgents(file: TomlFile, table: Entry): KeySet {
  const { key: name, keyRange, value: parent } = table;
  const shape = asTable(recordOf(anything));
  if (parent.type !== "mapping") {
    const faults = [{ type: "invalid", name, range: keyRange, value: parent, shape } as const];
    const advice = "Write `[agents]` for its settings, and `[agents.name]` for each agent.";
    return keysUnder(table, shape, { faults, loss: DOES_NOT_START, remedy: () => ({ advice }) });
  }
  // Any key that is no setting declares an agent, so one that holds no table was meant as a setting.
  const faults = entriesOf(parent).flatMap((entry): ShapeFault[] =>
    AGENTS_SETTINGS.has(entry.key) || entry.value.type === "mapping"
      ? checkInAgents(entry).filter(isRefusal)
      : [{ type: "unknown", name, range: entry.keyRange, entry, parent, fields: AGENTS_SETTINGS }],
  );
  return keysUnder(table, shape, { faults, loss: DOES_NOT_START, remedy: (fault) => remedyInAgents(file, fault) });
}

function* readOutdatedKeys(file: TomlFile, agents: Value): Generator<Node> {
  const { root } = file.toml;
  const timeout = entryAt(agents, "job_max_runtime_seconds");
  if (timeout) yield removableKey(file, agents, { entry: timeout, advice: "Remove it." });
  const depth = entryAt(agents, "max_depth");
  if (depth && !obeysMaxDepth(stringOf(valueAt(root, "model")))) {
    const result = "it does not limit them";
    yield removableKey(file, agents, { entry: depth, where: "for GPT-6 models", result, advice: "Remove it." });
  }

  const range = entryAt(agents, THREADS.old)?.keyRange;
  if (!range) return;
  const oldName = { type: "OldName", ...THREADS, range } as const;
  if (!hasBothThreadKeys(root)) yield { ...oldName, fix: replaceWord(file.text, range, THREADS.current) };
  // Beside a declaration, the two names are a graver fault.
  else if (declarationsIn(root).length === 0) yield { ...oldName, suggest: suggestRemoving(file, agents, THREADS.old) };
}

function* readOldFeatures(file: TomlFile): Generator<Node> {
  const features = mappingOf(valueAt(file.toml.root, "features"));
  if (!features) return;
  for (const entry of entriesOf(features)) {
    const { key, keyRange: range, value } = entry;
    const [name, current] = [`features.${key}`, RENAMED_FEATURES.get(key)];
    if (current) yield { type: "OldName", old: key, current, range, fix: renameKey(file, features, entry, current) };
    if (key !== "multi_agent" && key !== "collab") continue;
    if (scalarOf(value) === false && !areAgentsOff(file.toml.root)) {
      const words = { where: "for GPT-6 models", result: "they still start agents" };
      yield { type: "DeadKey", entry, name, ...words, advice: "Use `agents.enabled = false`.", isLimit: true };
    } else {
      const suggest = suggestRemoving(file, features, key);
      yield { type: "OldName", old: name, range, advice: "It warns at each start. Remove it.", suggest };
    }
  }
}

function* readDefaults(agents: Entry, model: string | undefined): Generator<Node> {
  const loss: Loss = { effect: "cannotStart", does: "can start no agent", lost: agents.keyRange };
  yield* readEffort(agents.value, DEFAULT_EFFORT, model, loss);
  // A default outside the catalogue is a fault of its own.
  const ifUnknown = isListed(model ?? "") ? loss : undefined;
  yield* modelNames(entryAt(agents.value, DEFAULT_MODEL), { user: "agent", models: MODELS, loss: ifUnknown });
}

export function* readCodexConfig(file: TomlFile): Generator<Node> {
  const { root } = file.toml;
  yield { type: "Syntax", loss: DOES_NOT_START };
  const agents = entryAt(root, "agents");
  if (agents) {
    yield keysOfAgents(file, agents);
    yield* readDefaults(agents, defaultsIn(root).model);
    yield* readOutdatedKeys(file, agents.value);
    yield* readDeclaredAgents(file);
  }
  yield* readOldFeatures(file);
  for (const key of ["model", "review_model"]) {
    yield* modelNames(entryAt(root, key), { user: "session", models: MODELS });
  }

  yield* readPermissions(file);
  yield* readSettings(root, MEANINGS);
  yield* readConfigHooks(file);
  yield* readServers(file);
  yield* readConfigKeys(file);
}
