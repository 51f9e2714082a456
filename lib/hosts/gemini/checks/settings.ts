// What `.gemini/settings.json` says about agents. The rest of it is left alone.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { boolean, checkEntry, nonEmptyString, objectOf, positiveNumber } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { describe, entriesOf, itemsOf, mappingOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import type { JsonSource, Place } from "../../shared/host.js";
import { describeInvalid, suggestRenaming } from "../../shared/suggestions.js";
import { FOLDERS } from "../files.js";
import { agentsByName, modelOf } from "../resolve.js";
import { BUILT_IN_AGENTS } from "../schema.js";
import { checkName } from "./model.js";

const TYPES = [
  "refusedSetting",
  "ineffectiveKey",
  "ignoredValue",
  "unresolvedName",
  "unusableModel",
  "doubtfulModel",
] as const;

type SettingsFile = Place & JsonSource;

const OVERRIDE = objectOf({
  enabled: boolean,
  modelConfig: objectOf({ model: nonEmptyString }),
  runConfig: objectOf({ maxTurns: positiveNumber, maxTimeMinutes: positiveNumber }),
});

/** What to write in place of a key, where that is not a near miss. */
const ADVICE = new Map([
  ["model", "Move it into `modelConfig`."],
  ["disabled", "Use `enabled`."],
  ["generateContentConfig", "Set it under `modelConfigs.overrides`, with this agent as `overrideScope`."],
]);

function* checkOverride({ text }: SettingsFile, override: Entry): Faults<typeof TYPES> {
  for (const fault of checkEntry(override, OVERRIDE)) {
    if (fault.type === "invalid") yield { type: "ignoredValue", ...describeInvalid(text, fault) };
    if (fault.type !== "unknown") continue;
    const { range, entry, parent, accepted } = fault;
    const { key } = entry;
    if (key === "tools" && parent === override.value) {
      const data = {
        problem: "An override takes no `tools`",
        outcome: `Gemini CLI does not load \`${override.key}\``,
        advice: "List them in the agent's own file.",
      };
      yield { type: "refusedSetting", range, data };
      continue;
    }
    const advice = ADVICE.get(key) ?? `Use ${listNames(accepted)}.`;
    const data = { problem: `Gemini CLI ignores \`${key}\` here`, outcome: "it does nothing", advice };
    yield {
      type: "ineffectiveKey",
      range,
      data,
      subject: key,
      suggest: suggestRenaming(text, parent, entry, nearMiss(key, accepted)),
    };
  }
}

/** Wherever the settings have a `modelConfig`. */
function* checkModels(root: Value | undefined): Faults<typeof TYPES> {
  const configs = valueAt(root, "modelConfigs");
  const named = [valueAt(root, "agents", "overrides"), valueAt(configs, "aliases"), valueAt(configs, "customAliases")];
  const holders = [
    ...named.flatMap((section) => entriesOf(section).map(({ value }) => value)),
    ...["overrides", "customOverrides"].flatMap((key) => itemsOf(valueAt(configs, key))),
  ];
  for (const holder of holders) {
    const value = valueAt(holder, "modelConfig", "model");
    const model = modelOf(value);
    if (value && model) yield* checkName(model, value.range, root);
  }
}

function knownAgents({ root, ownFolders }: SettingsFile): string[] {
  const folders = [FOLDERS["gemini.agents"], ...(ownFolders["gemini.agents"] ?? [])];
  return [
    ...BUILT_IN_AGENTS,
    "browser_agent",
    ...folders.flatMap((folder) => [...agentsByName(`${root}/${folder}`).keys()]),
  ];
}

export const checkSettings = defineCheck(TYPES, function* (file: SettingsFile): Faults<typeof TYPES> {
  const { root } = file.json;
  if (root && root.type !== "mapping") {
    const data = {
      problem: `This file holds ${describe(root)}`,
      outcome: "Gemini CLI does not start",
      advice: "Write an object.",
    };
    yield { type: "refusedSetting", range: root.range, data };
  }
  for (const { key, keyRange, value } of entriesOf(valueAt(root, "agents"))) {
    const isOverride = entriesOf(value).some((inner) => inner.key === "model" || OVERRIDE.fields?.has(inner.key));
    if (!isOverride || key === "overrides" || key === "browser") continue;
    const data = {
      problem: `Gemini CLI ignores \`agents.${key}\``,
      outcome: "it does nothing",
      advice: "Move it under `agents.overrides`.",
    };
    yield { type: "ineffectiveKey", range: keyRange, data, subject: key };
  }
  yield* checkModels(root);
  const overrides = mappingOf(valueAt(root, "agents", "overrides"));
  if (!overrides) return;
  const names = new Set(knownAgents(file));
  for (const override of overrides.entries.values()) {
    const { key, keyRange } = override;
    if (!names.has(key)) {
      const data = {
        problem: `This project has no agent named \`${key}\``,
        outcome: "this does nothing unless a user has one",
        advice: "Use the `name` in the agent's file.",
      };
      const suggest = suggestRenaming(file.text, overrides, override, nearMiss(key, names));
      yield { type: "unresolvedName", range: keyRange, data, subject: key, suggest };
    }
    yield* checkOverride(file, override);
  }
});
