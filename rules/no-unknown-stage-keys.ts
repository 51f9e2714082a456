import type { Entry, Value } from "../parsers/tree.js";
import { createRule } from "../lib/create-rule.js";
import { entriesOf, valueAt } from "../lib/document/values.js";
import { BUDGET_FIELDS } from "../lib/hosts/openspec/agents.js";
import { isChatStage, legacyDispatch, stageEntries, taskEntries } from "../lib/hosts/openspec/entries.js";
import { AGENT_STAGES, ENTRY_KEYS, RETIRED_STAGES } from "../lib/hosts/openspec/schema.js";
import { skillsVersionOf } from "../lib/hosts/pharn/block.js";
import { convertedEntries } from "../lib/hosts/pharn/legacy.js";
import { DEFAULT_STAGE, FIELDS, stageKeysOf, STAGES } from "../lib/hosts/pharn/stages.js";
import { nearMiss } from "../lib/near-miss.js";
import { REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

/** An object with a closed set of keys. */
interface Holder {
  readonly value: Value | undefined;
  readonly noun: string;
  readonly accepted: readonly string[];
  /** Legacy keys, which have rules of their own. */
  readonly legacy?: readonly string[];
  /** The host passes over other keys, where otherwise it refuses them. */
  readonly isOpen?: true;
  /** Misspelling one of these is refused all the same. */
  readonly required?: readonly string[];
}

function* inHarnessEntry(entry: Entry, isStage: boolean): Generator<Holder> {
  const legacy = isStage && legacyDispatch(entry) ? ["dispatch"] : [];
  yield { value: entry.value, noun: "entry key", accepted: ENTRY_KEYS, legacy };
  // Under chat the whole budget is the fault.
  if (isStage && isChatStage(entry)) return;
  yield { value: valueAt(entry.value, "budget"), noun: "budget key", accepted: BUDGET_FIELDS };
}

function* inHarness(root: Value | undefined): Generator<Holder> {
  yield { value: valueAt(root, "stepAgents"), noun: "stage", accepted: AGENT_STAGES, legacy: RETIRED_STAGES };
  for (const stage of stageEntries(root)) yield* inHarnessEntry(stage, true);
  for (const task of taskEntries(root)) yield* inHarnessEntry(task, false);
}

function* inPharn(root: Value | undefined): Generator<Holder> {
  const models = valueAt(root, "models");
  const stageKeys = stageKeysOf(skillsVersionOf(root));
  yield { value: models, noun: "`models` key", accepted: ["stages"], legacy: [DEFAULT_STAGE], isOpen: true };
  yield { value: valueAt(models, "stages"), noun: "stage", accepted: stageKeys };
  for (const { key, value } of convertedEntries(models)) {
    if (stageKeys.includes(key)) yield { value, noun: "entry key", accepted: FIELDS, isOpen: true, required: FIELDS };
  }
}

function meantBy(key: string, accepted: readonly string[]): string | undefined {
  // A stage may have been named after its command, as `test` for `ac-test`.
  const byCommand = STAGES.find(({ name, command }) => command === `pharn-${key}.md` && accepted.includes(name))?.name;
  return byCommand ?? nearMiss(key, accepted);
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow unknown stages, and unknown keys in a stage's entry",
      severity: "error",
      hosts: ["openspec", "pharn"],
      files: ["harness", "pharn"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      refused: "{{host}} refuses this file over the unknown {{noun}} `{{key}}`. Use {{accepted}}.",
      ignored: "{{host}} ignores the unknown {{noun}} `{{key}}`, so it does nothing. Use {{accepted}}.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, { kind, text, json: { root } }) {
    const [host, holders] = kind === "harness" ? ["The harness", inHarness(root)] : ["PHARN", inPharn(root)];
    for (const { value, noun, accepted, legacy = [], isOpen, required = [] } of holders) {
      if (value?.type !== "mapping") continue;
      for (const entry of entriesOf(value).filter(({ key }) => !accepted.includes(key) && !legacy.includes(key))) {
        const meant = meantBy(entry.key, accepted);
        const hidesRequired = meant !== undefined && required.includes(meant) && !value.entries.has(meant);
        context.report({
          range: entry.keyRange,
          messageId: isOpen && !hidesRequired ? "ignored" : "refused",
          data: { host, noun, key: entry.key, accepted: listNames(accepted) },
          suggest: suggestRenaming(text, value, entry, meant),
        });
      }
    }
  },
});
