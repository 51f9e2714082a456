import { numberWhere, objectOf, oneOf, positiveNumber, type Shape } from "../../document/shape.js";
import { listNames } from "../../document/text.js";
import { BUDGET_FIELDS, EFFORTS, MIN_AI_CREDITS, type Capabilities } from "./agents.js";
import { ARGUMENT } from "./schema.js";

const BUDGET_SHAPES = {
  maxCostUsd: positiveNumber,
  maxAiCredits: numberWhere(
    `a whole number of at least ${String(MIN_AI_CREDITS)}`,
    (credits) => Number.isInteger(credits) && credits >= MIN_AI_CREDITS,
  ),
};

function budgetShape(fields: readonly (keyof typeof BUDGET_SHAPES)[]): Shape {
  return {
    ...objectOf(Object.fromEntries(fields.map((field) => [field, BUDGET_SHAPES[field]]))),
    expected: `an object with ${listNames(fields)}`,
    accepts: (value) => value.type === "mapping" && value.entries.size > 0,
  };
}

const ANY_AGENT: Capabilities = { model: true, customAgent: true, efforts: EFFORTS };

/** The shape of a parameter for an agent, or without one for any. Absent when the agent does not take it. */
export function parameterShape(key: string, takes: Capabilities | undefined): Shape | undefined {
  const { model, customAgent, efforts = [], budgetField } = takes ?? ANY_AGENT;
  if (key === "effort") return efforts.length > 0 ? oneOf(efforts) : undefined;
  if (key === "budget") return takes ? budgetField && budgetShape([budgetField]) : budgetShape(BUDGET_FIELDS);
  return (key === "model" ? model : customAgent) ? ARGUMENT : undefined;
}
