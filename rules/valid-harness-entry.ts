import { nearMiss } from "../lib/document/near-miss.js";
import { checkEntry, misspellingOf } from "../lib/document/shape.js";
import { listNames } from "../lib/document/text.js";
import { describe, stringOf } from "../lib/document/values.js";
import {
  AGENTS,
  BUDGET_FIELDS,
  CHAT,
  parameterShape,
  type AgentEntry,
  type Capabilities,
  type HarnessFile,
} from "../lib/hosts/openspec/index.js";
import type { File } from "../lib/model/host.js";
import { describeInvalid, suggestRemoving, suggestReplacing } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import type { Value } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  notLoaded: {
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
};

interface Options {
  readonly additionalAgents?: Readonly<Record<string, Capabilities>>;
}

function agentsOf({ team }: File): ReadonlyMap<string, Capabilities> {
  const { additionalAgents = {} }: Options = team.options["valid-harness-entry"] ?? {};
  return new Map([...AGENTS, ...Object.entries(additionalAgents)]);
}

function* checkAgent(file: File, value: Value, isStage: boolean): Faults<typeof MESSAGES> {
  const { range } = value;
  const agent = stringOf(value) ?? "";
  const accepted = [...agentsOf(file).keys()].filter((known) => isStage || known !== CHAT);
  if (agent === CHAT) yield { id: "chatNotAllowed", range };
  else if (!accepted.includes(agent)) {
    const meant = nearMiss(agent, accepted) ?? accepted.find((known) => known.startsWith(`${agent}-`));
    const data = { actual: describe(value), accepted: listNames(accepted) };
    yield { id: "unknownAgent", range, data, suggest: suggestReplacing(file.text, range, meant) };
  }
}

/** With the agent in doubt, only what no agent would take is a fault. */
function* checkParameters(file: File, { entry, agent: value, parameters }: AgentEntry): Faults<typeof MESSAGES> {
  const agent = stringOf(value) ?? "";
  const takes = agent === CHAT ? undefined : agentsOf(file).get(agent);
  for (const parameter of parameters) {
    const { key, keyRange } = parameter;
    const shape = parameterShape(key, takes);
    if (!shape) {
      const suggest = suggestRemoving(file, entry.value, key);
      yield { id: "unsupportedParameter", range: keyRange, data: { agent, key }, suggest };
      continue;
    }
    for (const fault of checkEntry(parameter, shape)) {
      if (fault.type === "invalid") {
        const { range, data, suggest } = describeInvalid(file.text, fault);
        yield { id: takes ? "invalidForAgent" : "invalidForAny", range, data: { ...data, agent }, suggest };
      } else if (fault.type === "unknown" && BUDGET_FIELDS.some((field) => field === fault.entry.key)) {
        const data = { agent, key: fault.entry.key, accepted: listNames(fault.fields.keys()) };
        yield { id: "wrongUnit", range: fault.range, data };
      }
    }
  }
}

const unfitEntries = defineVisitor({
  only: ["openspec"],
  messages: MESSAGES,
  visit: {
    *AgentEntry(node, file: HarnessFile) {
      const { entry, agent, isStage, isChat } = node;
      // In the global file, the whole of `taskAgents` is the fault.
      if (isChat || (!isStage && file.change === undefined)) return;
      if (agent) yield* checkAgent(file, agent, isStage);
      else if (entry.value.type === "mapping" && !misspellingOf(entry.value, "agent")) {
        yield { id: "missingAgent", range: entry.keyRange, data: { name: entry.key } };
      }
      yield* checkParameters(file, node);
    },
    FallbackAgent: ({ agent }, file: HarnessFile) => checkAgent(file, agent, false),
  },
});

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
  hasSuggestions: true,
  reports: [unfitEntries],
});
