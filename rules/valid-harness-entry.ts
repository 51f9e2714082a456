import type { Entry, Value } from "../parsers/tree.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { removeMembers } from "../lib/document/json-edits.js";
import { checkEntry, misspellingOf } from "../lib/document/shape.js";
import { describe, stringOf } from "../lib/document/values.js";
import { AGENTS, BUDGET_FIELDS, CHAT, type Capabilities } from "../lib/hosts/openspec/agents.js";
import {
  fallbacksOf,
  isChatStage,
  parametersOf,
  stageEntries,
  taskEntries,
  writtenAgent,
} from "../lib/hosts/openspec/entries.js";
import { generalParameterShape, parameterShape } from "../lib/hosts/openspec/entry-shape.js";
import { nearMiss } from "../lib/near-miss.js";
import { describeInvalid, REPLACE_MESSAGE, suggestReplacing } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

const messages = {
  missingAgent:
    "The harness refuses this file: `{{name}}` has no `agent`. Name one, even to change only another field.",
  unknownAgent: "The harness refuses this file: {{actual}} is not an agent. Use {{accepted}}.",
  chatNotAllowed:
    "The harness refuses this file: only a whole stage can be handed to `vscode-chat`. Use an agent that starts a process.",
  unsupported: "The harness refuses this file: `{{agent}}` takes no `{{key}}`. Remove it, or use an agent that does.",
  wrongUnit: "The harness refuses this file: `{{agent}}` is not budgeted in `{{key}}`. Use {{accepted}}.",
  invalid: "The harness refuses this file: for `{{agent}}`, `{{name}}` must be {{expected}}, not {{actual}}.",
  invalidForAny: "The harness refuses this file: `{{name}}` must be {{expected}}, not {{actual}}.",
  remove: "Remove `{{key}}`.",
  replace: REPLACE_MESSAGE,
};

interface Checker {
  readonly context: Context<keyof typeof messages>;
  readonly text: string;
  readonly agents: ReadonlyMap<string, Capabilities>;
}

/** Reports an id that cannot run here. Otherwise returns what the agent takes. */
function checkAgent({ context, text, agents }: Checker, value: Value, isStage: boolean): Capabilities | undefined {
  const { range } = value;
  const id = stringOf(value) ?? "";
  if (id === CHAT) context.report({ range, messageId: "chatNotAllowed" });
  else if (agents.has(id)) return agents.get(id);
  else {
    const ids = [...agents.keys()].filter((known) => isStage || known !== CHAT);
    const meant = nearMiss(id, ids) ?? ids.find((known) => known.startsWith(`${id}-`));
    context.report({
      range,
      messageId: "unknownAgent",
      data: { actual: describe(value), accepted: listNames(ids) },
      suggest: suggestReplacing(text, range, meant),
    });
  }
  return undefined;
}

function checkParameters({ context, text }: Checker, entry: Entry, agent: string, capabilities: Capabilities): void {
  for (const parameter of parametersOf(entry)) {
    const { key, keyRange } = parameter;
    const shape = parameterShape(key, capabilities);
    if (!shape) {
      const fix = entry.value.type === "mapping" ? removeMembers(text, entry.value, [key]) : undefined;
      const suggest = [{ messageId: "remove", data: { key }, fix }] as const;
      context.report({ range: keyRange, messageId: "unsupported", data: { agent, key }, suggest });
      continue;
    }
    for (const fault of checkEntry(parameter, shape)) {
      if (fault.type === "invalid") {
        const { range, data, suggest } = describeInvalid(text, fault);
        context.report({ range, messageId: "invalid", data: { ...data, agent }, suggest });
      } else if (fault.type === "unknown" && BUDGET_FIELDS.some((field) => field === fault.entry.key)) {
        const data = { agent, key: fault.entry.key, accepted: listNames(fault.accepted) };
        context.report({ range: fault.range, messageId: "wrongUnit", data });
      }
    }
  }
}

/** With the agent in doubt, only what no agent would take is a fault. */
function checkParametersAlone({ context, text }: Checker, entry: Entry): void {
  for (const parameter of parametersOf(entry)) {
    for (const fault of checkEntry(parameter, generalParameterShape(parameter.key))) {
      if (fault.type === "invalid") context.report({ messageId: "invalidForAny", ...describeInvalid(text, fault) });
    }
  }
}

function checkEntryAgainstAgent(checker: Checker, entry: Entry, isStage: boolean): void {
  const agent = writtenAgent(entry);
  // A misspelt `agent` is reported as an unknown key.
  if (!agent && entry.value.type === "mapping" && !misspellingOf(entry.value, "agent")) {
    checker.context.report({ range: entry.keyRange, messageId: "missingAgent", data: { name: entry.key } });
  }

  const capabilities = agent && checkAgent(checker, agent, isStage);
  if (capabilities) checkParameters(checker, entry, stringOf(agent) ?? "", capabilities);
  else checkParametersAlone(checker, entry);
}

const NO_AGENTS: Record<string, Capabilities> = {};

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require each harness entry to fit the agent that runs it",
      severity: "error",
      hosts: ["openspec"],
      files: ["harness"],
    },
    hasSuggestions: true,
    schema: [
      {
        type: "object",
        properties: {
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
        additionalProperties: false,
      },
    ],
    defaultOptions: [{ additionalAgents: NO_AGENTS }],
    messages,
  },
  create(context, { text, change, json: { root } }) {
    const [{ additionalAgents }] = context.options;
    const checker = { context, text, agents: new Map([...AGENTS, ...Object.entries(additionalAgents)]) };
    for (const stage of stageEntries(root)) if (!isChatStage(stage)) checkEntryAgainstAgent(checker, stage, true);
    // In the global file, the whole of `taskAgents` is the fault.
    if (change !== undefined) for (const task of taskEntries(root)) checkEntryAgainstAgent(checker, task, false);
    for (const { value } of fallbacksOf(root)) checkAgent(checker, value, false);
  },
});
