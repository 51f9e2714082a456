// Codex refuses to start an agent with an effort that its model does not list.
import type { Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { oneOf } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestReplacing } from "../../shared/suggestions.js";
import { CONFIG, configOf, type TomlFile } from "../files.js";
import { CATALOGUE_EFFORTS, EFFORTS } from "../models.js";
import { effortsInsteadOf, resolve } from "../resolve.js";
import { refuse } from "./keys.js";

const TYPES = ["refusedSettingValue", "refusedSetting", "ineffectiveEffort"] as const;

/** An effort as it is written under the key `name`, for a model or for the caller's. */
export function* checkWrittenEffort(text: string, name: string, value: Value, model?: string): Faults<typeof TYPES> {
  const { range } = value;
  const effort = stringOf(value);
  if (!effort) return;
  const efforts = effortsInsteadOf({ model, effort });
  if (efforts) {
    const outcome = `Codex refuses to start an agent on ${model === undefined ? "its caller's model" : `\`${model}\``}`;
    const refusal = refuse(text, { type: "invalid", name, range, value, shape: oneOf(efforts) }, outcome);
    yield { ...(refusal as Fault<"refusedSettingValue">), isFatal: false };
  } else if (!(model === undefined ? CATALOGUE_EFFORTS : EFFORTS).includes(effort)) {
    const data = {
      problem: `No model in Codex's catalogue has the effort \`${effort}\``,
      outcome: "it is likely to be refused",
      advice: "Use `low`, `medium`, `high` or `xhigh`.",
    };
    yield {
      type: "ineffectiveEffort",
      range,
      data,
      suggest: suggestReplacing(text, range, nearMiss(effort, CATALOGUE_EFFORTS)),
    };
  }
}

export const checkEffort = defineCheck(TYPES, function* (file: TomlFile): Faults<typeof TYPES> {
  const { root } = file.toml;
  const { model, effort = "" } = resolve(root, configOf(file.root));
  const written = valueAt(root, "model_reasoning_effort");
  if (written) {
    yield* checkWrittenEffort(file.text, "model_reasoning_effort", written, model);
    return;
  }
  const pin = valueAt(root, "model");
  // An effort that no model has is the config's fault.
  const efforts = EFFORTS.includes(effort) ? effortsInsteadOf({ model, effort }) : undefined;
  if (!pin || !efforts) return;
  const data = {
    problem: `This model lacks the effort \`${effort}\` that \`${CONFIG}\` sets`,
    outcome: "Codex refuses to start this agent",
    advice: `Set \`model_reasoning_effort\` here to ${listNames(efforts)}.`,
  };
  yield { type: "refusedSetting", range: pin.range, data };
});
