// Settings that the agent's model or provider never receives.
import type { Entry } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { listNames } from "../../../document/text.js";
import { describe, numberOf, stringOf, valueRange } from "../../../document/values.js";
import type { Faults } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import { isUnknown } from "../definitions.js";
import { ANTHROPIC_EFFORTS, EFFORT_KEYS, splitModel, STRICT_PROVIDERS } from "../models.js";
import { hasBadEffort, modelFacts, optionOf, settingOf, variantOf, type Resolved, type Setting } from "../resolve.js";
import { defineAgentCheck, explain, suggestDropping } from "./define.js";

const TYPES = ["ineffectiveEffort", "ineffectiveKey", "refusedKeyValue", "refusedSettingValue"] as const;

/** A setting's entry, if it is this definition's that counts. */
function ownEntry({ own }: Resolved, setting: Setting | undefined): Entry | undefined {
  return setting?.from === own && !isUnknown(own, setting.entry.value) ? setting.entry : undefined;
}

function* checkVariant(agent: Resolved): Faults<typeof TYPES> {
  const { file, own, model } = agent;
  const entry = ownEntry(agent, settingOf(agent, "variant"));
  const variant = stringOf(entry?.value);
  if (!entry || !variant || variantOf(agent) !== undefined) return;
  const { range } = entry.value;
  if (model === undefined) {
    const data = explain("This agent has no `model`", "OpenCode ignores `variant`", "Name a model, or remove it.");
    yield { type: "ineffectiveEffort", range, data, suggest: suggestDropping(file, own, "variant") };
    return;
  }
  const { variants = [] } = modelFacts(file, model);
  const data = explain(
    `\`${model}\` has no variant \`${variant}\``,
    "OpenCode ignores it",
    `Use ${listNames(variants)}.`,
  );
  // Under `agents`, the variant is only a part of the value.
  const meant = own.section === "agents" ? undefined : nearMiss(variant, variants);
  yield { type: "ineffectiveEffort", range, data, suggest: suggestReplacing(file.text, range, meant) };
}

function* checkOptions(agent: Resolved, provider: string): Faults<typeof TYPES> {
  const { file, own } = agent;
  const read = STRICT_PROVIDERS.get(provider);
  const hasVariant = provider === "anthropic" && variantOf(agent) !== undefined;
  for (const key of hasVariant ? [...EFFORT_KEYS, "thinking"] : EFFORT_KEYS) {
    const entry = ownEntry(agent, optionOf(agent, key));
    if (!entry) continue;
    const base = {
      type: "ineffectiveEffort",
      range: entry.keyRange,
      suggest: suggestDropping(file, own, key),
    } as const;
    if (key !== read && key !== "thinking") {
      const advice = `Use ${listNames(read ? ["variant", read] : ["variant"])}.`;
      yield { ...base, data: explain(`\`${provider}\` does not read \`${key}\``, "it does nothing", advice) };
    } else if (hasVariant) {
      yield { ...base, data: explain(`\`variant\` beats \`${key}\``, "it does nothing", "Remove one of the two.") };
    } else if (hasBadEffort(agent)) {
      const outcome = "every call to this agent fails";
      const data = { name: key, expected: listNames(ANTHROPIC_EFFORTS), actual: describe(entry.value), outcome };
      yield { type: own.entry ? "refusedSettingValue" : "refusedKeyValue", range: valueRange(entry), data };
    }
  }
}

export const checkEffort = defineAgentCheck(TYPES, function* (agent): Faults<typeof TYPES> {
  const { file, own, model = "" } = agent;
  yield* checkVariant(agent);
  const [provider] = splitModel(model);
  if (STRICT_PROVIDERS.has(provider)) yield* checkOptions(agent, provider);

  const temperature = ownEntry(agent, settingOf(agent, "temperature"));
  if (temperature && numberOf(temperature.value) !== undefined && modelFacts(file, model).dropsTemperature) {
    const { key, keyRange } = temperature;
    const data = explain(`\`${model}\` takes no \`temperature\``, "OpenCode never sends it", "Remove it.");
    yield { type: "ineffectiveKey", range: keyRange, data, subject: key, suggest: suggestDropping(file, own, key) };
  }
});
