import { numberWhere, objectOf, oneOf, positiveNumber, type Shape } from "../../document/shape.js";
import { MIN_AI_CREDITS, type Capabilities } from "./agents.js";
import { ARGUMENT } from "./schema.js";

const BUDGET_SHAPES = {
  maxCostUsd: positiveNumber,
  maxAiCredits: numberWhere(
    `a whole number of at least ${String(MIN_AI_CREDITS)}`,
    (credits) => Number.isInteger(credits) && credits >= MIN_AI_CREDITS,
  ),
};

/** The shape of a parameter for an agent. Absent when the agent does not take it. */
export function parameterShape(
  key: string,
  { model, customAgent, efforts = [], budgetField }: Capabilities,
): Shape | undefined {
  if (key === "effort") return efforts.length > 0 ? oneOf(efforts) : undefined;
  if (key !== "budget") return (key === "model" ? model : customAgent) ? ARGUMENT : undefined;
  if (!budgetField) return undefined;
  return {
    ...objectOf({ [budgetField]: BUDGET_SHAPES[budgetField] }),
    expected: `an object with \`${budgetField}\``,
    accepts: (value) => value.type === "mapping" && value.entries.size > 0,
  };
}
