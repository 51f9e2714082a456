import { CHANGE_HARNESS, GLOBAL_HARNESS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const IDS = [
  ...["claude", "copilot", "codex", "gemini"].flatMap((tool) => [`${tool}-cli`, `${tool}-cli-acp`]),
  "deepseek-cli-acp",
  "local-llm",
  "local-llm-acp",
].map((id) => `\`${id}\``);
const STAGE_AGENTS = `${IDS.join(", ")} or \`vscode-chat\``;
const PROCESS_AGENTS = `${IDS.slice(0, -1).join(", ")} or ${IDS.at(-1)}`;
const NAME = "a name made of letters, digits and `._:/-` that starts with a letter or digit";
const FROM_LOW = "`low`, `medium`, `high`, `xhigh` or `max`";
const CREDITS = "a whole number of at least 30";

const apply = (entry) => `{ "stepAgents": { "apply": ${entry} } }`;
const task = (entry) => `{ "taskAgents": { "1.2": ${entry} } }`;
const fallback = (agents) => `{ "supervisor": { "fallback": { "apply": [${agents}] } } }`;
const on = (agent, members) => apply(`{ "agent": "${agent}", ${members} }`);

function replacing(code, replacement) {
  const output = code.replace(/«.*»/u, `"${replacement}"`);
  return replacement ? [{ messageId: "replace", data: { replacement }, output }] : [];
}

function unknownAgent(name, code, actual, accepted, replacement) {
  const suggestions = replacing(code, replacement);
  return { name, code, errors: [{ messageId: "unknownAgent", data: { actual, accepted }, suggestions }] };
}

function unsupported(agent, key, value) {
  const suggestions = [{ messageId: "remove", data: { key }, output: apply(`{ "agent": "${agent}" }`) }];
  return {
    name: `${agent} takes no ${key}`,
    code: on(agent, `«"${key}"»: ${value}`),
    errors: [{ messageId: "unsupportedParameter", data: { agent, key }, suggestions }],
  };
}

function invalid(agent, members, name, expected, actual, replacement) {
  const code = on(agent, members);
  const suggestions = replacing(code, replacement);
  return {
    name: `${agent} with ${members}`,
    code,
    errors: [{ messageId: "invalidForAgent", data: { agent, name, expected, actual }, suggestions }],
  };
}

const NEWER = [{ additionalAgents: { "acme-cli": { model: true, efforts: ["deep"], budgetField: "maxCostUsd" } } }];

testRule("valid-harness-entry", {
  file: CHANGE_HARNESS,
  valid: [
    {
      name: "all that Claude takes",
      code: on("claude-cli-acp", '"model": "m", "effort": "max", "customAgent": "c", "budget": { "maxCostUsd": 0.5 }'),
    },
    {
      name: "Copilot at the credit floor",
      code: on("copilot-cli-acp", '"effort": "none", "customAgent": "c", "budget": { "maxAiCredits": 30.0 }'),
    },
    { name: "Codex", code: on("codex-cli-acp", '"model": "gpt-5.3-codex", "effort": "xhigh"') },
    { name: "a local model", code: on("local-llm", '"model": "acme/coder_7B:v1.2"') },
    {
      name: "a task and a fallback",
      code: `${task('"gemini-cli"').slice(0, -2)}, ${fallback('"codex-cli"').slice(2)}`,
    },
    { name: "chat has its own rule", code: on("vscode-chat", '"model": 1') },
    { name: "legacy chat needs no agent", code: apply('{ "agent": "nobody", "dispatch": "vscode-chat" }') },
    { name: "a misspelt `agent` is an unknown key", code: apply('{ "agnet": "claude-cli" }') },
    { name: "so is a stray budget key", code: on("claude-cli", '"budget": { "maxTokens": 1 }') },
    { name: "a retired stage", code: '{ "stepAgents": { "git": "nobody" } }' },
    { name: "tasks in the global file have their own rule", file: GLOBAL_HARNESS, code: task('"nobody"') },
    { name: "an added agent", code: on("acme-cli", '"model": "m", "effort": "deep"'), options: NEWER },
  ],
  invalid: [
    {
      name: "an agent is not inherited",
      code: '{ "stepAgents": { «"apply"»: { "effort": "high" } } }',
      siblings: { [GLOBAL_HARNESS]: apply('"claude-cli"') },
      errors: [{ messageId: "missingAgent", data: { name: "apply" } }],
    },
    unknownAgent("half an id", apply('«"deepseek-cli"»'), '"deepseek-cli"', STAGE_AGENTS, "deepseek-cli-acp"),
    unknownAgent("misspelt chat", apply('«"vscode-caht"»'), '"vscode-caht"', STAGE_AGENTS, "vscode-chat"),
    unknownAgent("chat is not offered to a task", task('«"vscode-caht"»'), '"vscode-caht"', PROCESS_AGENTS),
    unknownAgent("a null entry", apply("«null»"), "null", STAGE_AGENTS),
    unknownAgent("an empty id", apply('{ "agent": «""» }'), '""', STAGE_AGENTS),
    unknownAgent("`constructor`", apply('«"constructor"»'), '"constructor"', STAGE_AGENTS),
    unknownAgent("a fallback", fallback('"codex-cli", «"claude"»'), '"claude"', PROCESS_AGENTS, "claude-cli"),
    { name: "a task in chat", code: task('{ "agent": «"vscode-chat"» }'), errors: [{ messageId: "chatNotAllowed" }] },
    { name: "a fallback to chat", code: fallback('«"vscode-chat"»'), errors: [{ messageId: "chatNotAllowed" }] },
    unsupported("gemini-cli-acp", "model", '"m"'),
    unsupported("deepseek-cli-acp", "model", '"m"'),
    unsupported("codex-cli", "customAgent", '"c"'),
    unsupported("local-llm-acp", "effort", '"low"'),
    unsupported("codex-cli", "budget", '{ "maxCostUsd": 1 }'),
    { ...unsupported("acme-cli", "customAgent", '"c"'), options: NEWER },
    {
      name: "both budget fields",
      code: on("claude-cli", '"budget": { "maxCostUsd": 1, «"maxAiCredits"»: 30 }'),
      errors: [
        { messageId: "wrongUnit", data: { agent: "claude-cli", key: "maxAiCredits", accepted: "`maxCostUsd`" } },
      ],
    },
    invalid("claude-cli", '"model": «"opus[1m]"»', "model", NAME, '"opus[1m]"'),
    invalid("claude-cli", '"customAgent": «"-builder"»', "customAgent", NAME, '"-builder"'),
    invalid("claude-cli", '"effort": «"High"»', "effort", FROM_LOW, '"High"', "high"),
    invalid("codex-cli", '"effort": «"minimal"»', "effort", FROM_LOW, '"minimal"'),
    invalid("claude-cli", '"budget": «{}»', "budget", "an object with `maxCostUsd`", "an empty object"),
    invalid("claude-cli", '"budget": { "maxCostUsd": «1e999» }', "budget.maxCostUsd", "a number above 0", "Infinity"),
    invalid("copilot-cli", '"budget": { "maxAiCredits": «29» }', "budget.maxAiCredits", CREDITS, "29"),
    invalid("copilot-cli", '"budget": { "maxAiCredits": «30.5» }', "budget.maxAiCredits", CREDITS, "30.5"),
    {
      name: "an unknown agent hides only what depends on the agent",
      code: apply('{ "agent": «"nobody"», "model": «"a b"», "effort": "none" }'),
      errors: [
        { messageId: "unknownAgent", data: { actual: '"nobody"', accepted: STAGE_AGENTS } },
        { messageId: "invalidForAny", data: { name: "model", expected: NAME, actual: '"a b"' } },
      ],
    },
  ],
});
