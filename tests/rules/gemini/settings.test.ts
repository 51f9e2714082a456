import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, dead, faulty, noSuchModel, pins, rename, replace, SETTINGS, sound } from "./support.js";

const overrides = (members) => `{ "agents": { "overrides": { ${members} } } }`;
const override = (members) => overrides(`"generalist": { ${members} }`);
const outcome = "Gemini CLI does not start";

testRule("valid-json", {
  file: SETTINGS,
  valid: [sound("// ours\n{ /* none */ }")],
  invalid: [
    faulty('{ "a": 1«,» } // ours', "trailingComma", { outcome }, { output: '{ "a": 1 } // ours' }),
    faulty("\uFEFF«»{}", "bom", { outcome }, { output: "{}" }),
    faulty("«»", "emptyJson", { outcome }),
  ],
});

testRule("valid-settings", {
  file: SETTINGS,
  valid: [sound('{ "tools": { "exclude": [] }, "anything": 1 }')],
  invalid: [
    faulty("«[]»", "refusedValue", {
      name: "This file",
      expected: "an object",
      actual: "an empty list",
      outcome,
      advice: "",
    }),
    faulty(override('«"tools"»: []'), "toolsInOverride", { name: "generalist" }),
  ],
});

testRule("no-ineffective-keys", {
  file: SETTINGS,
  valid: [
    sound(override('"enabled": false, "runConfig": { "maxTurns": 2 }')),
    sound('{ "agents": { "browser": { "enabled": true } } }'),
  ],
  invalid: [
    faulty(override('«"model"»: "pro"'), "deadKey", dead("model", "here", "Move it into `modelConfig`.")),
    faulty(
      override('"runConfig": { «"max_turns"»: 2 }'),
      "misspeltKey",
      { key: "max_turns", meant: "maxTurns" },
      { suggestions: [rename("maxTurns", override('"runConfig": { "maxTurns": 2 }'))] },
    ),
    faulty(
      '{ "agents": { «"a"»: { "enabled": false } } }',
      "deadKey",
      dead("agents.a", "", "Move it under `agents.overrides`."),
    ),
  ],
});

const siblings = { [AGENT]: agent() };
testRule("no-unresolved-agent", {
  file: SETTINGS,
  valid: [
    sound(overrides('"reviewer": {}'), { siblings }),
    sound(overrides('"mine": {}'), { options: [{ allow: ["mine"] }] }),
  ],
  invalid: [
    faulty(
      overrides('«"reviwer"»: {}'),
      "unresolvedName",
      { noun: "agent", name: "reviwer", outcome: "Gemini CLI ignores this override", advice: "Use `reviewer`." },
      { siblings, suggestions: [replace("reviewer", overrides('"reviewer": {}'))] },
    ),
  ],
});

const withModel = (model) =>
  [
    ...["overrides", "customOverrides"].map(
      (key) => `"${key}": [{ "match": {}, "modelConfig": { "model": ${model} } }]`,
    ),
    ...["aliases", "customAliases"].map((key) => `"${key}": { "careful": { "modelConfig": { "model": ${model} } } }`),
  ].map((member) => `{ "modelConfigs": { ${member} } }`);

testRule("agent-model-declared", {
  file: SETTINGS,
  valid: withModel('"gemini-2.5-pro"').map((code) => sound(code)),
  invalid: withModel('«"sonnet"»').map((code, index) =>
    faulty(
      code,
      "unknownModel",
      noSuchModel("sonnet"),
      pins("pro", (model) => withModel(`"${model}"`)[index]),
    ),
  ),
});
