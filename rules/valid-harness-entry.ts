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
      "The harness refuses this file: `{{name}}` has no `agent`. Name one, even to change only another field.",
    unknownAgent: "The harness refuses this file: {{actual}} is not an agent. Use {{accepted}}.",
    chatNotAllowed:
      "The harness refuses this file: only a whole stage can be handed to `vscode-chat`. Use an agent that starts a process.",
    unsupportedParameter:
      "The harness refuses this file: `{{agent}}` takes no `{{key}}`. Remove it, or use an agent that does.",
    wrongUnit: "The harness refuses this file: `{{agent}}` is not budgeted in `{{key}}`. Use {{accepted}}.",
    invalidForAgent: "The harness refuses this file: for `{{agent}}`, `{{name}}` must be {{expected}}, not {{actual}}.",
    invalidForAny: "The harness refuses this file: `{{name}}` must be {{expected}}, not {{actual}}.",
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
