import { GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const ACCEPTED = {
  budget: "`maxCostUsd`, `maxStageCostUsd`, `maxTokens`, `maxStageTokens`, `maxContextShare` or `maxCost`",
  timeout: "`maxRunSeconds` or `maxStageSeconds`",
};

function unknown(group, key, rest, replacement) {
  const write = (name) => `{ "${group}": { ${name}: ${rest} } }`;
  const suggestions = replacement
    ? [{ messageId: "rename", data: { replacement }, output: write(`"${replacement}"`) }]
    : [];
  return {
    name: `${group}.${key}`,
    code: write(`«"${key}"»`),
    errors: [{ messageId: "unknownCeiling", data: { group, key, accepted: ACCEPTED[group] }, suggestions }],
  };
}

testRule("no-unknown-ceiling", {
  file: GLOBAL_HARNESS,
  valid: [
    { name: "known ceilings", code: json({ budget: { maxCost: { any: 1 } }, timeout: { maxRunSeconds: 1 } }) },
    { name: "a note is only unread", code: json({ budget: { note: "agreed in March" } }) },
    { name: "other groups hold no ceilings", code: json({ hints: { enabled: true, maxHints: 3 } }) },
    { name: "an entry's budget", code: json({ stepAgents: { apply: { budget: { maxAiCredits: 30 } } } }) },
  ],
  invalid: [
    unknown("budget", "maxCostUSD", "5", "maxCostUsd"),
    unknown("budget", "naxTokens", "5", "maxTokens"),
    // Under its right name, this value would make the harness refuse the file.
    unknown("budget", "naxStageTokens", '"5"'),
    unknown("timeout", "maxRunSecs", "600", "maxRunSeconds"),
    unknown("budget", "maxAiCredits", "100"),
    unknown("budget", "maxRunSeconds", "600"),
    unknown("timeout", "maxRunMinutes", '"ten"'),
    unknown("timeout", "__proto__", "600"),
    unknown("budget", "maxToken", '5, "maxTokens": 9'),
  ],
});
