import { stringOf } from "../lib/document/values.js";
import { AGENTS } from "../lib/hosts/openspec/index.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import type { Value } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  inert: {
    editsNoFiles:
      "`{{agent}}` cannot edit files, so `{{stage}}` runs and changes nothing. Use another agent here, such as `local-llm-acp`.",
  },
};

function* checkAgent(stage: string, value: Value | undefined): Faults<typeof MESSAGES> {
  const agent = stringOf(value) ?? "";
  if (value && stage !== "review" && AGENTS.get(agent)?.editsNoFiles) {
    yield { id: "editsNoFiles", range: value.range, data: { agent, stage } };
  }
}

const readOnlyAgents = defineVisitor({
  only: ["openspec"],
  messages: MESSAGES,
  visit: {
    AgentEntry: ({ isStage, entry, agent }) => (isStage ? checkAgent(entry.key, agent) : []),
    FallbackAgent: ({ stage, agent }) => checkAgent(stage, agent),
  },
});

export default defineRule({
  description: "Disallow an agent that cannot edit files on a stage that has to",
  severity: "warn",
  reports: [readOnlyAgents],
});
