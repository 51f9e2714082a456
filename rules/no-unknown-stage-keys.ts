import { nearMiss } from "../lib/document/near-miss.js";
import { listNames } from "../lib/document/text.js";
import { entriesOf, valueAt } from "../lib/document/values.js";
import {
  AGENT_STAGES,
  BUDGET_FIELDS,
  ENTRY_KEYS,
  legacyDispatch,
  RETIRED_STAGES,
} from "../lib/hosts/openspec/index.js";
import { convertedEntries, DEFAULT_STAGE, FIELDS, stageKeysOf, stagesOf } from "../lib/hosts/pharn/index.js";
import type { File } from "../lib/model/host.js";
import { suggestRenaming } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import type { Value } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  notLoaded: {
    refusedStageKey: "{{reader}} refuses this file: it does not know the {{noun}} `{{key}}`. Use {{accepted}}.",
  },
  unchosen: {
    ignoredStageKey: "{{reader}} ignores the unknown {{noun}} `{{key}}`, so it does nothing. Use {{accepted}}.",
  },
};

/** The keys that an object may have. */
interface Keys {
  readonly noun: string;
  readonly accepted: readonly string[];
  /** Old keys, which have rules of their own. */
  readonly legacy?: readonly string[];
  /** Accepted keys by the other names that people give them. */
  readonly aliases?: ReadonlyMap<string, string>;
  /** The host passes over other keys, where otherwise it refuses them. */
  readonly isOpen?: true;
  /** Misspelling one of these is refused all the same. */
  readonly required?: readonly string[];
}

function* checkKeys(file: File, value: Value | undefined, keys: Keys): Faults<typeof MESSAGES> {
  if (value?.type !== "mapping") return;
  const { noun, accepted, legacy = [], aliases, isOpen, required = [] } = keys;
  for (const entry of entriesOf(value)) {
    const { key, keyRange } = entry;
    if (accepted.includes(key) || legacy.includes(key)) continue;
    const meant = aliases?.get(key) ?? nearMiss(key, accepted);
    const leavesRequiredOut = meant !== undefined && required.includes(meant) && !value.entries.has(meant);
    yield {
      id: isOpen && !leavesRequiredOut ? "ignoredStageKey" : "refusedStageKey",
      range: keyRange,
      data: { noun, key, accepted: listNames(accepted) },
      suggest: suggestRenaming(file, value, entry, meant),
    };
  }
}

const HARNESS_STAGES: Keys = { noun: "stage", accepted: AGENT_STAGES, legacy: RETIRED_STAGES };
const HARNESS_ENTRY: Keys = { noun: "entry key", accepted: ENTRY_KEYS };
const HARNESS_BUDGET: Keys = { noun: "budget key", accepted: BUDGET_FIELDS };
const PHARN_MODELS: Keys = { noun: "`models` key", accepted: ["stages"], legacy: [DEFAULT_STAGE], isOpen: true };
const PHARN_ENTRY: Keys = { noun: "entry key", accepted: FIELDS, isOpen: true, required: FIELDS };

const unknownStageKeys = defineVisitor({
  only: ["openspec", "pharn/pharn"],
  messages: MESSAGES,
  visit: {
    HarnessConfig: ({ root }, file) => checkKeys(file, valueAt(root, "stepAgents"), HARNESS_STAGES),

    *AgentEntry({ entry, isStage, isChat }, file) {
      const legacy = isStage && legacyDispatch(entry) ? ["dispatch"] : [];
      yield* checkKeys(file, entry.value, { ...HARNESS_ENTRY, legacy });
      // Under chat the whole budget is the fault.
      if (!isChat) yield* checkKeys(file, valueAt(entry.value, "budget"), HARNESS_BUDGET);
    },

    *PharnConfig({ root, skillsVersion }, file) {
      const models = valueAt(root, "models");
      const accepted = stageKeysOf(skillsVersion);
      // A stage may have been named after its command, as `test` for `ac-test`.
      const aliases = new Map(
        stagesOf(skillsVersion).map(({ name, command }) => [command.slice("pharn-".length, -".md".length), name]),
      );
      yield* checkKeys(file, models, PHARN_MODELS);
      yield* checkKeys(file, valueAt(models, "stages"), { noun: "stage", accepted, aliases });
      for (const { key, value } of convertedEntries(models)) {
        if (accepted.includes(key)) yield* checkKeys(file, value, PHARN_ENTRY);
      }
    },
  },
});

export default defineRule({
  description: "Disallow unknown stages, and unknown keys in a stage's entry",
  severity: "error",
  hasSuggestions: true,
  reports: [unknownStageKeys],
});
