import { CHANGE_HARNESS, GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const globally = (config) => ({ [GLOBAL_HARNESS]: json(config) });
const on = (agent, ceilings) => `{ "stepAgents": { "apply": "${agent}" }, "budget": { ${ceilings} } }`;

function enforced(agent, ceilings) {
  return { name: `${agent} under ${ceilings}`, code: on(agent, ceilings) };
}

function unreported(agent, ceilings, name, measure) {
  return {
    ...enforced(agent, ceilings),
    errors: [{ messageId: "unreported", data: { name, measure, stages: `\`apply\` (${agent})` } }],
  };
}

testRule("no-unenforceable-ceiling", {
  file: GLOBAL_HARNESS,
  valid: [
    enforced("claude-cli-acp", '"maxCostUsd": 5, "maxCost": { " USD ": 5 }, "maxContextShare": 0.5'),
    enforced("codex-cli-acp", '"maxTokens": 5, "maxContextShare": 0.5'),
    enforced("deepseek-cli-acp", '"maxContextShare": 0.5'),
    enforced("claude-cli", '"maxCost": {}'),
    { name: "what an agent reports is unknown", code: on("gemini-cli-acp", '"maxCostUsd": 5, "maxTokens": 5') },
    { name: "the default agent is unknown", code: json({ budget: { maxCostUsd: 5 } }) },
    { name: "an invalid ceiling has its own rule", code: on("claude-cli", '"maxCostUsd": "5"') },
    {
      name: "an entry's own budget is a flag",
      code: json({ stepAgents: { apply: { agent: "claude-cli", budget: { maxCostUsd: 5 } } } }),
    },
    {
      name: "a skipped stage",
      code: json({ stepAgents: { review: "claude-cli" }, skipStages: ["review"], budget: { maxCostUsd: 5 } }),
    },
    {
      name: "the global file's own gap is not repeated in a change",
      file: CHANGE_HARNESS,
      code: json({ stepAgents: { apply: { agent: "claude-cli", effort: "low" } } }),
      siblings: { [GLOBAL_HARNESS]: on("claude-cli", '"maxCostUsd": 5') },
    },
    {
      name: "a change replaces the global budget",
      file: CHANGE_HARNESS,
      code: on("codex-cli", '"maxTokens": 5'),
      siblings: globally({ budget: { maxCostUsd: 5 } }),
    },
  ],
  invalid: [
    unreported("claude-cli", '«"maxCostUsd"»: 5', "maxCostUsd", "cost"),
    unreported("copilot-cli-acp", '«"maxStageCostUsd"»: 5, "maxTokens": 5', "maxStageCostUsd", "cost"),
    unreported("gemini-cli", '«"maxStageTokens"»: 5', "maxStageTokens", "token use"),
    unreported("codex-cli", '«"maxContextShare"»: 0.5', "maxContextShare", "context use"),
    unreported("local-llm-acp", '"maxCost": { «"usd"»: 5 }', "maxCost.usd", "cost"),
    unreported("claude-cli-acp", '"maxCost": { "usd": 5, «"credits"»: 5 }', "maxCost.credits", "cost in credits"),
    {
      ...enforced("claude-cli-acp", '«"maxTokens"»: 5'),
      errors: [{ messageId: "undercounted", data: { name: "maxTokens", stages: "`apply` (claude-cli-acp)" } }],
    },
    {
      name: "a change's ceiling names every stage, inherited or not",
      file: CHANGE_HARNESS,
      code: on("codex-cli", '«"maxCostUsd"»: 5'),
      siblings: globally({ stepAgents: { propose: "vscode-chat", review: "claude-cli-acp" } }),
      errors: [
        {
          messageId: "unreported",
          data: { name: "maxCostUsd", measure: "cost", stages: "`propose` (vscode-chat), `apply` (codex-cli)" },
        },
      ],
    },
    {
      name: "a change's agent escapes two global ceilings",
      file: CHANGE_HARNESS,
      code: '{ "stepAgents": { "apply": { "agent": «"claude-cli"» } } }',
      siblings: globally({ budget: { maxCostUsd: 5, maxTokens: 5 } }),
      errors: [
        {
          messageId: "inheritedUnreported",
          data: {
            agent: "claude-cli",
            stage: "apply",
            names: "`maxCostUsd` and `maxTokens`",
            measure: "cost or token use",
          },
        },
      ],
    },
    {
      name: "a change brings back a skipped stage",
      file: CHANGE_HARNESS,
      code: '{ «"skipStages"»: [] }',
      siblings: globally({
        stepAgents: { review: "claude-cli-acp" },
        skipStages: ["review"],
        budget: { maxTokens: 5 },
      }),
      errors: [
        {
          messageId: "inheritedUndercounted",
          data: { agent: "claude-cli-acp", stage: "review", names: "`maxTokens`" },
        },
      ],
    },
  ],
});
