// What `.codex/config.toml` says about all agents. The rest of it is left alone.
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { replaceWord } from "../../../document/edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { removeTomlKey } from "../../../document/toml-edits.js";
import { entriesOf, entryAt, mappingOf, scalarOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestRemoving } from "../../shared/suggestions.js";
import { declarationsIn, type TomlFile } from "../files.js";
import { areAgentsOff, findConfigFaults, hasBothThreadKeys } from "../loading.js";
import { CURRENT, SUGGESTED } from "../models.js";
import { defaultsIn, isUsableDefault } from "../resolve.js";
import { AGENTS_SETTINGS, THREADS } from "../schema.js";
import { reportIgnored } from "./effects.js";
import { checkWrittenEffort } from "./effort.js";
import { refuse, suggestTomlRenaming } from "./keys.js";
import { findDoubt } from "./model.js";

const NO_START = "Codex does not start";
const DEFAULT_MODEL = "default_subagent_model";
const DEFAULT_EFFORT = "default_subagent_reasoning_effort";
const SETTINGS_BY_OTHER_NAME = new Map([
  ["model", DEFAULT_MODEL],
  ["default_model", DEFAULT_MODEL],
  ["model_reasoning_effort", DEFAULT_EFFORT],
]);

function explainUnknown(text: string, agents: Mapping, entry: Entry): Fault<"refusedSettingKey"> {
  const { key, keyRange } = entry;
  const near = SETTINGS_BY_OTHER_NAME.get(key) ?? nearMiss(key, AGENTS_SETTINGS.keys());
  const meant = near === THREADS.old ? THREADS.current : near;
  const data = { key, outcome: "it does not start", advice: meant ? `Use \`${meant}\`.` : "Remove it." };
  return {
    type: "refusedSettingKey",
    range: keyRange,
    isFatal: true,
    data,
    suggest: suggestTomlRenaming(text, agents, entry, meant),
  };
}

export const checkTypes = defineCheck(
  ["refusedSetting", "refusedSettingKey", "refusedSettingValue"],
  function* ({ text, toml: { root } }: TomlFile) {
    const table = entryAt(root, "agents");
    if (!table) return;
    const agents = mappingOf(table.value);
    if (!agents) {
      const advice = "Write `[agents]` for its settings, and `[agents.name]` for each agent.";
      const data = { problem: "`agents` is not a table", outcome: NO_START, advice };
      yield { type: "refusedSetting", range: table.keyRange, isFatal: true, data };
      return;
    }
    for (const fault of findConfigFaults(root)) {
      if (fault.type !== "invalid") continue;
      const entry = agents.entries.get(fault.name.slice("agents.".length));
      if (entry && !AGENTS_SETTINGS.has(entry.key)) yield explainUnknown(text, agents, entry);
      else yield refuse(text, fault, NO_START) as Fault<"refusedSettingValue">;
    }
  },
);

export const checkDefaults = defineCheck(
  ["unusableModel", "doubtfulModel", "refusedSetting", "refusedSettingValue", "ineffectiveEffort"],
  function* ({ text, toml: { root } }: TomlFile) {
    const { model } = defaultsIn(root);
    const effort = valueAt(root, "agents", DEFAULT_EFFORT);
    if (effort) yield* checkWrittenEffort(text, `agents.${DEFAULT_EFFORT}`, effort, model);
    const range = valueAt(root, "agents", DEFAULT_MODEL)?.range;
    if (!range || model === undefined) return;
    if (isUsableDefault(model)) {
      const data = findDoubt(model);
      if (data) yield { type: "doubtfulModel", range, data, subject: model };
      return;
    }
    const data = {
      problem: `\`${model}\` is not in Codex's catalogue`,
      outcome: "no agent can start, even one with its own `model`",
      advice: `Use one that is, such as \`${nearMiss(model, CURRENT) ?? SUGGESTED[0]}\`.`,
    };
    yield { type: "unusableModel", range, data, subject: model };
  },
);

function* checkThreads({ text, toml: { root } }: TomlFile): Faults<["legacyName", "refusedSetting"]> {
  const entry = entryAt(root, "agents", THREADS.old);
  if (!entry) return;
  const range = entry.keyRange;
  if (!hasBothThreadKeys(root)) {
    yield { type: "legacyName", range, data: THREADS, fix: replaceWord(text, range, THREADS.current) };
    return;
  }
  const suggest = suggestRemoving(entry.key, removeTomlKey(text, entry));
  const data = {
    problem: `\`${THREADS.old}\` is the old name of \`${THREADS.current}\`, and both are set`,
    outcome: "Codex drops every `[agents.name]`",
    advice: "Remove the old one.",
  };
  if (declarationsIn(root).length > 0) yield { type: "refusedSetting", range, data, suggest };
  else yield { type: "legacyName", range, data: THREADS, suggest };
}

function* checkFeatures({ text, toml: { root } }: TomlFile): Faults<["legacyShape", "ineffectiveRestriction"]> {
  for (const entry of ["multi_agent", "collab"].flatMap((key) => entryAt(root, "features", key) ?? [])) {
    const { key, keyRange: range, value } = entry;
    const problem = `\`features.${key}\` is deprecated`;
    if (scalarOf(value) === false && !areAgentsOff(root)) {
      const data = { problem, outcome: "GPT-6 models still start agents", advice: "Use `agents.enabled = false`." };
      yield { type: "ineffectiveRestriction", range, data };
    } else {
      const data = { problem, outcome: "Codex warns at each start", advice: "Remove it." };
      yield { type: "legacyShape", range, data, suggest: suggestRemoving(key, removeTomlKey(text, entry)) };
    }
  }
}

export const checkOldNames = defineCheck(
  ["legacyName", "legacyShape", "refusedSetting", "ineffectiveRestriction"],
  (file: TomlFile) => [...checkThreads(file), ...checkFeatures(file)],
);

/** The names that could belong to nothing but `[agents]`. */
const ONLY_IN_AGENTS = [DEFAULT_MODEL, DEFAULT_EFFORT, THREADS.current, THREADS.old];

export const checkIgnored = defineCheck(
  ["ineffectiveKey", "misspeltKey"],
  function* ({ text, toml: { root } }: TomlFile) {
    const timeout = entryAt(root, "agents", "job_max_runtime_seconds");
    if (timeout) yield reportIgnored(text, timeout, `Codex no longer reads \`${timeout.key}\``, "Remove it.");
    const depth = entryAt(root, "agents", "max_depth");
    if (depth) {
      const problem = "Only Codex's old spawn tool obeys `max_depth`";
      yield reportIgnored(text, depth, problem, "Remove it.", "it does not limit GPT-6 models");
    }
    for (const entry of root.written) {
      const { key, keyRange, value } = entry;
      if (key === "agents") continue;
      if (value.type === "mapping" && /^(?:sub_?)?agents?$/iu.test(key)) {
        yield { type: "misspeltKey", range: keyRange, data: { key, meant: "agents" }, subject: key };
        continue;
      }
      for (const stray of [entry, ...entriesOf(value)].filter((candidate) => ONLY_IN_AGENTS.includes(candidate.key))) {
        const problem = `Codex reads \`${stray.key}\` only in \`[agents]\``;
        yield { ...reportIgnored(text, stray, problem, "Move it there."), suggest: [] };
      }
    }
  },
);
