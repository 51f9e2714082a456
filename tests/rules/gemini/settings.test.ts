import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, explained, faulty, replace, SETTINGS, sound } from "./support.js";

const overrides = (members) => `{ "agents": { "overrides": { ${members} } } }`;
const override = (members) => overrides(`"generalist": { ${members} }`);
const ignored = (key, advice) => explained(`Gemini CLI ignores \`${key}\` here`, "it does nothing", advice);
const outcome = "it does not start";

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
    faulty(
      "«[]»",
      "refusedSetting",
      explained("This file holds an empty list", "Gemini CLI does not start", "Write an object."),
    ),
    faulty(
      override('«"tools"»: []'),
      "refusedSetting",
      explained(
        "An override takes no `tools`",
        "Gemini CLI does not load `generalist`",
        "List them in the agent's own file.",
      ),
    ),
  ],
});

testRule("no-ineffective-keys", {
  file: SETTINGS,
  valid: [
    sound(override('"enabled": false, "runConfig": { "maxTurns": 2 }')),
    sound('{ "agents": { "browser": { "enabled": true } } }'),
  ],
  invalid: [
    faulty(override('«"model"»: "pro"'), "ineffectiveKey", ignored("model", "Move it into `modelConfig`.")),
    faulty(
      override('"runConfig": { «"max_turns"»: 2 }'),
      "ineffectiveKey",
      ignored("max_turns", "Use `maxTurns` or `maxTimeMinutes`."),
      { suggestions: [replace("maxTurns", override('"runConfig": { "maxTurns": 2 }'))] },
    ),
    faulty(
      '{ "agents": { «"a"»: { "enabled": false } } }',
      "ineffectiveKey",
      explained("Gemini CLI ignores `agents.a`", "it does nothing", "Move it under `agents.overrides`."),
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
      explained(
        "This project has no agent named `reviwer`",
        "this does nothing unless a user has one",
        "Use the `name` in the agent's file.",
      ),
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
  invalid: withModel('«"sonnet"»').map((code) =>
    faulty(
      code,
      "unusableModel",
      explained(
        "The Gemini API has no model `sonnet`",
        "Gemini CLI repeats the request without end",
        "Use `pro`, `flash` or `flash-lite`, or a `gemini-…` id.",
      ),
    ),
  ),
});
