import { CHANGE_HARNESS, GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const globally = (config) => ({ [GLOBAL_HARNESS]: json(config) });

const TIMEOUT = globally({ timeout: { maxRunSeconds: 600, maxStageSeconds: 60 } });
const COST = globally({ budget: { maxCostUsd: 8 } });
const UNITS = globally({ budget: { maxCost: { usd: 8, credits: 90 } } });

function discarded(name, siblings, code, ceilings, output) {
  const [, group] = /«"(\w+)"»/u.exec(code);
  const suggestions = output ? [{ messageId: "repeat", data: { ceilings }, output }] : [];
  return { name, siblings, code, errors: [{ messageId: "discardedCeiling", data: { group, ceilings }, suggestions }] };
}

testRule("no-discarded-ceiling", {
  file: CHANGE_HARNESS,
  valid: [
    { name: "no global file", code: json({ budget: {} }) },
    { name: "the other group", code: json({ budget: {} }), siblings: TIMEOUT },
    { name: "a higher ceiling", code: json({ budget: { maxCostUsd: 80 } }), siblings: COST },
    { name: "units in another case", code: json({ budget: { maxCost: { USD: 1, Credits: 1 } } }), siblings: UNITS },
    { name: "a misspelt ceiling has its own rule", code: json({ budget: { maxCostUSD: 1 } }), siblings: COST },
    { name: "so has an invalid one", code: json({ budget: { maxCost: 5 } }), siblings: UNITS },
    {
      name: "global keys that limit nothing",
      code: json({ budget: {} }),
      siblings: globally({ budget: { note: "x", maxAiCredits: 50, maxCost: {}, maxTokens: [1] } }),
    },
  ],
  invalid: [
    discarded(
      "one of two",
      TIMEOUT,
      '{ «"timeout"»: { "maxRunSeconds": 900 } }',
      "`maxStageSeconds`",
      '{ "timeout": { "maxRunSeconds": 900, "maxStageSeconds": 60 } }',
    ),
    discarded(
      "all, with CRLF and tabs",
      TIMEOUT,
      '{\r\n\t«"timeout"»: {}\r\n}',
      "`maxRunSeconds` and `maxStageSeconds`",
      '{\r\n\t"timeout": {\r\n\t\t"maxRunSeconds": 600,\r\n\t\t"maxStageSeconds": 60\r\n\t}\r\n}',
    ),
    discarded("all, minified", COST, '{«"budget"»:{}}', "`maxCostUsd`", '{"budget":{"maxCostUsd":8}}'),
    discarded(
      "one unit",
      UNITS,
      '{ «"budget"»: { "maxCost": { "usd": 1 } } }',
      "`maxCost.credits`",
      '{ "budget": { "maxCost": { "usd": 1, "credits": 90 } } }',
    ),
    discarded(
      "every unit",
      UNITS,
      json({ budget: { maxTokens: 5 } }).replace('"budget"', "«$&»"),
      "`maxCost.usd` and `maxCost.credits`",
      json({ budget: { maxTokens: 5, maxCost: { usd: 8, credits: 90 } } }),
    ),
    discarded(
      "repeating it would put a stage above the run",
      TIMEOUT,
      '{ «"timeout"»: { "maxRunSeconds": 30 } }',
      "`maxStageSeconds`",
    ),
  ],
});
