import { BUDGET_FIELDS } from "../lib/hosts/openspec/agents.js";
import { defineRule, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require each harness entry to fit the agent that runs it",
  severity: "error",
  options: {
    additionalAgents: {
      type: "object",
      description: "Agents that a newer harness knows, by id, each with what it takes.",
      additionalProperties: {
        type: "object",
        properties: {
          model: { type: "boolean", description: "Whether it takes `model`." },
          customAgent: { type: "boolean", description: "Whether it takes `customAgent`." },
          efforts: { type: "array", items: { type: "string" }, description: "The efforts that it accepts." },
          budgetField: { type: "string", enum: [...BUDGET_FIELDS], description: "The key of its `budget`." },
        },
        additionalProperties: false,
      },
    },
  },
  faults: {
    missingAgent:
      "The harness refuses this file: `{{name}}` has no `agent`. Add it, even if you only want to change another setting.",
    unknownAgent: "The harness refuses this file: {{actual}} is not an agent that it knows. Use {{accepted}}.",
    chatNotAllowed:
      "The harness refuses this file: `vscode-chat` is allowed only under `stepAgents`. Use an agent such as `claude-cli` here.",
    unsupportedParameter:
      "The harness refuses this file: `{{agent}}` does not support `{{key}}`. Remove it, or use an agent that does.",
    wrongUnit:
      "The harness refuses this file: the budget of `{{agent}}` cannot be set with `{{key}}`. Use {{accepted}}.",
    invalidForAgent: "The harness refuses this file: for `{{agent}}`, `{{name}}` must be {{expected}}, not {{actual}}.",
    invalidForAny: "The harness refuses this file: `{{name}}` must be {{expected}}, not {{actual}}.",
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
