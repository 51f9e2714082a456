import { CHANGE_HARNESS, GLOBAL_HARNESS, PHARN } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const harness = (noun, accepted) => ({ file: CHANGE_HARNESS, reader: "The harness", noun, accepted });
const pharn = (noun, accepted) => ({ file: PHARN, reader: "PHARN", noun, accepted });

const STAGE = harness("stage", "`propose`, `review`, `apply` or `verify`");
const ENTRY = harness("entry key", "`agent`, `model`, `effort`, `budget` or `customAgent`");
const BUDGET = harness("budget key", "`maxCostUsd` or `maxAiCredits`");
const MODELS = pharn("`models` key", "`stages`");
const PHARN_ENTRY = pharn("entry key", "`model` or `effort`");
const PHARN_STAGE = pharn(
  "stage",
  "`default`, `spec`, `plan`, `grill`, `triage`, `supervise`, `build`, `regress`, `verify`, `ship`, `loop`, `review`, `memory-promote` or `ac-test`",
);

const OPUS = '{ "model": "opus", "effort": "high" }';

const steps = (members) => `{ "stepAgents": { ${members} } }`;
const stages = (members) => `{ "models": { "stages": { ${members} } } }`;

function unknown(name, { file, ...data }, code, { messageId = "refusedStageKey", replacement } = {}) {
  const [marked, key] = /«"(.*?)"»/u.exec(code);
  const output = code.replace(marked, `"${replacement}"`);
  const suggestions = replacement ? [{ messageId: "rename", data: { replacement }, output }] : [];
  return { name, file, code, errors: [{ messageId, data: { ...data, key }, suggestions }] };
}

testRule("no-unknown-stage-keys", {
  file: GLOBAL_HARNESS,
  valid: [
    {
      name: "every entry key",
      code: steps(
        '"apply": { "agent": "claude-cli", "model": "m", "effort": "low", "customAgent": "c", "budget": { "maxCostUsd": 1 } }',
      ),
    },
    { name: "a retired stage, whatever it holds", code: steps('"git": { "modle": 1 }, "archive": null') },
    { name: "a `dispatch` that is migrated", code: steps('"apply": { "agent": "claude-cli", "dispatch": "cli" }') },
    { name: "a budget under chat", code: steps('"apply": { "agent": "vscode-chat", "budget": { "x": 1 } }') },
    { name: "the rest of PHARN's config", file: PHARN, code: '{ "ship": { "x": 1 }, "_note": 1 }' },
    { name: "an old `default`", file: PHARN, code: '{ "models": { "default": { "model": "sonnet-5" } } }' },
    { name: "the late stages", file: PHARN, code: stages('"triage": {}, "supervise": {}, "ac-test": {}') },
  ],
  invalid: [
    unknown("a stage, whose entry is not examined", STAGE, steps('«"implement"»: { "x": 1 }')),
    unknown("a stage in capitals", STAGE, steps('«"Apply"»: "claude-cli"'), { replacement: "apply" }),
    unknown("a near miss whose name is taken", STAGE, steps('"apply": "claude-cli", «"aply"»: "codex-cli"')),
    unknown("`__proto__`", STAGE, steps('«"__proto__"»: "claude-cli"')),
    unknown("an entry key", ENTRY, steps('"apply": { "agent": "claude-cli", «"modle"»: "m" }'), {
      replacement: "model",
    }),
    unknown("a `dispatch` that is not migrated", ENTRY, steps('"apply": { «"dispatch"»: null }')),
    unknown("`dispatch` in a task", ENTRY, '{ "taskAgents": { "1": { «"dispatch"»: "cli" } } }'),
    unknown("a budget key", BUDGET, steps('"apply": { "budget": { «"maxTokens"»: 5 } }')),
    unknown("a task's budget key", BUDGET, '{ "taskAgents": { "1": { "budget": { «"maxCostUSD"»: 5 } } } }', {
      replacement: "maxCostUsd",
    }),
    unknown("a misspelt `stages`", MODELS, `{ "models": { «"stage"»: { "default": ${OPUS} } } }`, {
      messageId: "ignoredStageKey",
      replacement: "stages",
    }),
    unknown("no suggestion after which PHARN would refuse the file", MODELS, '{ "models": { «"stage"»: {} } }', {
      messageId: "ignoredStageKey",
    }),
    unknown("a PHARN stage, whose entry is not examined", PHARN_STAGE, stages('«"constructor"»: { "x": 1 }')),
    unknown("a stage named after its command", PHARN_STAGE, stages(`«"test"»: ${OPUS}`), { replacement: "ac-test" }),
    unknown("a spare key", PHARN_ENTRY, stages('"plan": { "model": "opus", "effort": "low", «"why"»: 1 }'), {
      messageId: "ignoredStageKey",
    }),
    unknown("a spare key in an old `default`", PHARN_ENTRY, '{ "models": { "default": { «"why"»: 1 } } }', {
      messageId: "ignoredStageKey",
    }),
    unknown("a misspelt field leaves the entry without it", PHARN_ENTRY, stages('"plan": { «"efort"»: "low" }'), {
      replacement: "effort",
    }),
    {
      name: "a stage that came after the install",
      file: PHARN,
      code: '{ "skillsVersion": "6.16.0", "models": { "stages": { «"triage"»: {} } } }',
      errors: [
        {
          messageId: "refusedStageKey",
          data: {
            reader: "PHARN",
            noun: "stage",
            key: "triage",
            accepted:
              "`default`, `spec`, `plan`, `grill`, `build`, `regress`, `verify`, `ship`, `loop`, `review` or `memory-promote`",
          },
        },
      ],
    },
  ],
});
