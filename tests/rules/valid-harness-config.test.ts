import { CHANGE_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const INTEGER = "a whole number above 0";
const NUMBER = "a number above 0";
const FRACTION = "a fraction above 0 and at most 1";
const BOOLEAN = "true or false";
const STEP_KEYS = "`step`, `before`, `after`, `param` or `maxWaitSeconds`";
const STAGES = "`propose`, `review`, `apply` or `verify`";

const EVERYTHING = {
  stepAgents: {},
  autonomyLevel: "autonomous",
  reviewGate: { mode: "agent-sufficient" },
  checkpoints: { requireConfirmationBetweenSteps: false },
  budget: {
    maxCostUsd: 5,
    maxStageCostUsd: 5,
    maxTokens: 9,
    maxStageTokens: 9,
    maxContextShare: 1,
    maxCost: { credits: 0.5 },
  },
  timeout: { maxRunSeconds: 60, maxStageSeconds: 60 },
  maxStageAttempts: 2,
  skipStages: ["review"],
  hints: { enabled: false },
  allowAgentMessages: true,
  branches: { rebaseWhenBehind: false, followMain: false },
  archive: { whenLanded: false },
  supervisor: {
    mode: "act",
    silentAfterSeconds: 1,
    waitingAfterSeconds: 1,
    allowCostIncrease: true,
    allowProviderChange: true,
    fallback: { apply: ["codex-cli"] },
  },
  gitStageAllowlist: { remotes: ["origin"], branches: ["work/*"], requirePushApproval: true },
  taskAgents: { "3.1.4": "claude-cli" },
  steps: [{ step: "await-change", after: "git", param: "add-db", maxWaitSeconds: 0.5 }],
};
const KEYS = Object.keys(EVERYTHING).map((key) => `\`${key}\``);
const TOP_KEYS = `${KEYS.slice(0, -1).join(", ")} or ${KEYS.at(-1)}`;

/** A file with these members and one error. */
function refused(members, messageId, data, replacement) {
  const code = `{ ${members} }`;
  const output = code.replace(/«.*»/u, `"${replacement}"`);
  const suggestionId = messageId === "refusedValue" ? "replace" : "rename";
  const suggestions = replacement ? [{ messageId: suggestionId, data: { replacement }, output }] : [];
  return { name: members, code, errors: [{ messageId, ...(data && { data }), suggestions }] };
}

const invalid = (members, name, expected, actual, replacement) =>
  refused(members, "refusedValue", { name, expected, actual }, replacement);
const step = (members) => `"steps": [{ "step": "await-change", "param": "db", ${members} }]`;

testRule("valid-harness-config", {
  file: CHANGE_HARNESS,
  valid: [
    { name: "nothing", code: "{}" },
    { name: "everything, with equal ceilings", code: json(EVERYTHING) },
    { name: "empty lists and groups", code: json({ skipStages: [], steps: [], budget: {}, timeout: {} }) },
    { name: "a whole number with a point", code: '{ "maxStageAttempts": 3.0 }' },
    { name: "keys that the loader passes over", code: json({ budget: { x: 1 }, hints: { enabled: true, x: 1 } }) },
    { name: "only the last of two keys counts", code: '{ "maxStageAttempts": 0, "maxStageAttempts": 1 }' },
    { name: "text that is no JSON has its own rule", code: "{" },
  ],
  invalid: [
    { name: "a list", code: "«[]»", errors: [{ messageId: "harnessNotAnObject", data: { actual: "an empty list" } }] },
    invalid('"stepAgents": «null»', "stepAgents", "an object", "null"),
    invalid('"taskAgents": «["a"]»', "taskAgents", "an object", "a list"),
    invalid('"steps": «{}»', "steps", "a list", "an empty object"),
    invalid('"allowAgentMessages": «"true"»', "allowAgentMessages", BOOLEAN, '"true"'),
    invalid('"archive": { "whenLanded": «0» }', "archive.whenLanded", BOOLEAN, "0"),
    invalid(
      '"autonomyLevel": «"semi_autonomous"»',
      "autonomyLevel",
      "`assisted`, `semi-autonomous` or `autonomous`",
      '"semi_autonomous"',
      "semi-autonomous",
    ),
    invalid('"maxStageAttempts": «1.5»', "maxStageAttempts", INTEGER, "1.5"),
    invalid('"timeout": { "maxRunSeconds": «0», "maxStageSeconds": 5 }', "timeout.maxRunSeconds", INTEGER, "0"),
    invalid('"budget": { "maxCostUsd": 1, "maxStageCostUsd": «1e999» }', "budget.maxStageCostUsd", NUMBER, "Infinity"),
    invalid('"budget": { "maxContextShare": «80» }', "budget.maxContextShare", FRACTION, "80"),
    invalid('"budget": { "maxCost": { "__proto__": «-1» } }', "budget.maxCost.__proto__", NUMBER, "-1"),
    invalid('"skipStages": [«"verify"»]', "skipStages[0]", "`review`", '"verify"'),
    invalid(
      '"supervisor": { "fallback": { "apply": «[]» } }',
      "supervisor.fallback.apply",
      "a non-empty list",
      "an empty list",
    ),
    invalid(
      '"gitStageAllowlist": { "remotes": ["a"], "branches": [«""»] }',
      "gitStageAllowlist.branches[0]",
      "a non-empty string",
      '""',
    ),
    refused('«"reviewGate"»: {}', "missingHarnessKey", { name: "reviewGate", key: "mode" }),
    refused('"hints": { «"enable"»: true }', "missingHarnessKey", { name: "hints", key: "enabled" }, "enabled"),
    refused('"steps": [«{ "step": "await-change", "after": "apply" }»]', "missingHarnessKey", {
      name: "steps[0]",
      key: "param",
    }),
    refused('"skipStages": ["review", «"review"»]', "repeatedItem", { name: "skipStages", actual: '"review"' }),
    refused('«"$schema"»: "x"', "unknownHarnessKey", { key: "$schema", accepted: TOP_KEYS }),
    refused('«"constructor"»: {}', "unknownHarnessKey", { key: "constructor", accepted: TOP_KEYS }),
    refused('«"git"»: "claude-cli"', "unknownHarnessKey", { key: "git", accepted: TOP_KEYS }),
    refused('«"stepAgent"»: {}', "unknownHarnessKey", { key: "stepAgent", accepted: TOP_KEYS }, "stepAgents"),
    refused('"supervisor": { "fallback": { «"git"»: ["a"] } }', "unknownHarnessKey", { key: "git", accepted: STAGES }),
    refused(step('«"befor"»: "apply"'), "unknownHarnessKey", { key: "befor", accepted: STEP_KEYS }, "before"),
    refused('«"apply"»: "claude-cli"', "strayStage", { key: "apply" }),
    ...[
      ["budget", "maxStageCostUsd", "maxCostUsd"],
      ["budget", "maxStageTokens", "maxTokens"],
      ["timeout", "maxStageSeconds", "maxRunSeconds"],
    ].map(([group, stage, total]) =>
      refused(`"${group}": { "${stage}": «61», "${total}": 60 }`, "aboveTotal", { stage, total, limit: "60" }),
    ),
    refused('"budget": { "maxCost": { «" "»: 5 } }', "blankUnit"),
    refused('"taskAgents": { «"1."»: "claude-cli" }', "taskNumber", { key: "1." }),
    refused(step('"before": "apply", «"after"»: "apply"'), "stepPosition"),
    refused('"steps": [«{ "step": "await-change", "param": "db" }»]', "stepPosition"),
    {
      name: "a change that the loader will not look for",
      file: "openspec/changes/Add-Login/harness.json",
      code: "«{»}",
      errors: [{ messageId: "changeName", data: { name: "Add-Login" } }],
    },
    {
      name: "every fault at once",
      code: '{ "hints": «null», "maxStageAttempts": «0» }',
      errors: [
        { messageId: "refusedValue", data: { name: "hints", expected: "an object", actual: "null" } },
        { messageId: "refusedValue", data: { name: "maxStageAttempts", expected: INTEGER, actual: "0" } },
      ],
    },
  ],
});
