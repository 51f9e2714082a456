// Each provider has its own key for effort, and `variant` stands above them all.
import { listNames } from "../../../document/text.js";
import { stringOf } from "../../../document/values.js";
import { labelOf } from "../../../model/definition.js";
import { suggestRemoving } from "../../../model/suggestions.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { agentsIn, givenTo, hasBadEffort, isInEffect, optionOf, ownEntry, variantOf, type Agent } from "../agents.js";
import { AGENT_FILES, type OpenCodeFile } from "../files.js";
import { missingRangeOf } from "../layers.js";
import { EFFORT_KEYS, splitModel, STRICT_PROVIDERS } from "../models.js";

const MESSAGES = {
  cannotStart: { effortRefusedElsewhere: "{{path}} gives it an `effort` that its model lacks." },
  inert: {
    variantWithoutModel: "This agent has no `model`, so OpenCode ignores `variant`. Name a model, or remove it.",
    otherProvidersKey: "`{{provider}}` does not read `{{key}}`, so it does nothing. Use {{meant}}.",
    beatenByVariant: "`variant` beats `{{key}}`, so it does nothing. Remove one of the two.",
  },
};

type Found = Faults<typeof MESSAGES>;

function* checkOptions(agent: Agent, provider: string): Found {
  const read = STRICT_PROVIDERS.get(provider);
  const hasVariant = provider === "anthropic" && variantOf(agent) !== undefined;
  for (const key of hasVariant ? [...EFFORT_KEYS, "thinking"] : EFFORT_KEYS) {
    const range = ownEntry(agent, optionOf(agent, key))?.keyRange;
    if (!range) continue;
    const suggest = suggestRemoving(agent.file, agent.own.written, key);
    if (key !== read && key !== "thinking") {
      const meant = listNames(read ? ["variant", read] : ["variant"]);
      yield { id: "otherProvidersKey", range, data: { provider, key, meant }, suggest };
    } else if (hasVariant) yield { id: "beatenByVariant", range, data: { key }, suggest };
  }
}

function* checkEffort(agent: Agent): Found {
  const { file, own, model } = agent;
  const variant = ownEntry(agent, givenTo(agent, "variant"))?.value;
  if (variant && stringOf(variant) && model === undefined) {
    yield { id: "variantWithoutModel", range: variant.range, suggest: suggestRemoving(file, own.written, "variant") };
  }
  const [provider] = splitModel(model ?? "");
  if (STRICT_PROVIDERS.has(provider)) yield* checkOptions(agent, provider);
  const from = hasBadEffort(agent) ? optionOf(agent, "effort")?.from : undefined;
  if (from && from !== own) {
    const [range, data] = [missingRangeOf(file, own), { path: labelOf(file, from.path) }];
    yield { id: "effortRefusedElsewhere", range, lost: own.entry?.range, data, isEcho: true };
  }
}

export const opencodeEfforts = defineOddity(AGENT_FILES, MESSAGES, function* (file: OpenCodeFile) {
  for (const agent of agentsIn(file).filter(isInEffect)) yield* checkEffort(agent);
});
