import { json, PHARN } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const MODEL = "`sonnet`, `opus`, `haiku`, `fable` or `inherit`, or a `claude-…` id";
const EFFORT = "`low`, `medium`, `high`, `xhigh` or `max`";

const stages = (members) => `{ "models": { "stages": { ${members} } } }`;
const plan = (entry) => stages(`"default": { "model": "sonnet", "effort": "high" }, "plan": ${entry}`);

function invalid(code, name, expected, actual, replacement) {
  const output = code.replace(/«.*»/u, `"${replacement}"`);
  const suggestions = replacement ? [{ messageId: "replace", data: { replacement }, output }] : [];
  return {
    name: `${name} is ${actual}`,
    code,
    errors: [{ messageId: "invalidBlockValue", data: { name, expected, actual }, suggestions }],
  };
}

const model = (value, replacement) =>
  invalid(plan(`{ "model": «${value}», "effort": "low" }`), "models.stages.plan.model", MODEL, value, replacement);
const effort = (value, replacement) =>
  invalid(plan(`{ "model": "opus", "effort": «${value}» }`), "models.stages.plan.effort", EFFORT, value, replacement);
const missingField = (key) => ({ messageId: "missingField", data: { name: "models.stages.plan", key } });

testRule("valid-pharn-models", {
  file: PHARN,
  valid: [
    ...[{}, { models: null }, { models: {} }, { models: { stages: null } }].map((config) => ({
      name: `switched off by ${JSON.stringify(config)}`,
      code: json(config),
    })),
    ...["haiku", "fable", "inherit", "claude-opus-4-8", "claude-nope--"].map((name) => ({
      name,
      code: plan(`{ "model": "${name}", "effort": "xhigh" }`),
    })),
    { name: "other top-level keys", code: json({ ship: { model: 1 }, budget: [] }) },
    // Each of these is an error of another rule.
    { name: "an old id", code: plan('{ "model": "opus-4-8", "effort": "low" }') },
    { name: "an old `default`", code: json({ models: { default: {}, stages: {} } }) },
    { name: "a misspelt field", code: plan('{ "modle": "opus", "effort": "low" }') },
    { name: "a misspelt `default`, whose entry is not examined", code: stages('"defualt": 1') },
  ],
  invalid: [
    { name: "no object", code: "«null»", errors: [{ messageId: "pharnNotAnObject", data: { actual: "null" } }] },
    invalid('{ "models": «false» }', "models", "an object", "false"),
    invalid('{ "models": { "stages": «[]» } }', "models.stages", "an object", "an empty list"),
    invalid(stages('"default": «null»'), "models.stages.default", "an object", "null"),
    invalid(plan('«"opus"»'), "models.stages.plan", "an object", '"opus"'),
    model('"Opus"', "opus"),
    model('"opus "', "opus"),
    ...['"opusplan"', '"default"', '"claude-"', '"claude-sonnet-4.5"', '"opus[1m]"', '"opus-4-7"', "null"].map(
      (value) => model(value),
    ),
    effort('"HIGH"', "high"),
    effort("3"),
    effort('"opus-4-8"'),
    { name: "no stages at all", code: '{ "models": { «"stages"»: {} } }', errors: [{ messageId: "missingDefault" }] },
    {
      name: "nothing is taken from `default`",
      code: plan('{ "model": "opus" }').replace('"plan"', "«$&»"),
      errors: [missingField("effort")],
    },
    {
      name: "every fault at once",
      code: '{ "models": { «"stages"»: { ««"plan"»»: {} } } }',
      errors: [{ messageId: "missingDefault" }, missingField("model"), missingField("effort")],
    },
  ],
});
