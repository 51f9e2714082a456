import { CHANGE_HARNESS, GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const CHECKPOINTS = '{ "requireConfirmationBetweenSteps": true }';
const ALLOWLIST = '{ "remotes": ["origin"], "branches": ["*"] }';
const ABOVE_ASSISTED = "`autonomyLevel` is `semi-autonomous` or `autonomous`";
const ACTING = "`supervisor.mode` is `act`";

const globally = (config) => ({ [GLOBAL_HARNESS]: json(config) });
const acting = (permissions) => json({ supervisor: { mode: "act", ...permissions } });
const fallback = (agents, more = "") =>
  `{ "stepAgents": { "apply": "claude-cli" }, "supervisor": { ${more}"fallback": { "apply": [${agents}] } } }`;

function notUsed(name, condition, scope = "in this change") {
  return { messageId: "modeNotSet", data: { name, condition, scope } };
}

const passedOver = (agent, permissions) => ({ messageId: "fallbackPassedOver", data: { agent, permissions } });

testRule("no-unread-harness-setting", {
  file: CHANGE_HARNESS,
  valid: [
    {
      name: "global settings in the global file",
      file: GLOBAL_HARNESS,
      code: json({ hints: { enabled: false }, branches: { followMain: false } }),
    },
    { name: "a change may set `rebaseWhenBehind`", code: json({ branches: { rebaseWhenBehind: false } }) },
    {
      name: "checkpoints under an inherited level",
      code: `{ "checkpoints": ${CHECKPOINTS} }`,
      siblings: globally({ autonomyLevel: "semi-autonomous" }),
    },
    {
      name: "global checkpoints that a change reads",
      file: GLOBAL_HARNESS,
      code: `{ "checkpoints": ${CHECKPOINTS} }`,
      siblings: { [CHANGE_HARNESS]: json({ autonomyLevel: "autonomous" }) },
    },
    {
      name: "an allowlist for a git stage that runs",
      code: `{ "reviewGate": { "mode": "agent-sufficient" }, "gitStageAllowlist": ${ALLOWLIST} }`,
    },
    {
      name: "a fallback with both permissions",
      code: fallback('"codex-cli"', '"mode": "act", "allowCostIncrease": true, "allowProviderChange": true, '),
    },
    {
      name: "a fallback on the same provider",
      code: fallback('"claude-cli-acp"', '"mode": "act", "allowCostIncrease": true, '),
    },
    {
      name: "a global fallback that one change of two may take",
      file: GLOBAL_HARNESS,
      code: fallback('"local-llm-acp"'),
      siblings: {
        [CHANGE_HARNESS]: acting({}),
        "openspec/changes/add-db/harness.json": acting({ allowProviderChange: true }),
      },
    },
    {
      name: "a level that cannot be known",
      code: `{ "checkpoints": ${CHECKPOINTS} }`,
      siblings: { [GLOBAL_HARNESS]: "{" },
    },
    // Each of these is an error of another rule.
    { name: "a misspelt ceiling", code: json({ timeout: { maxRunSecs: 5 } }) },
    { name: "a misspelt required key", code: json({ reviewGate: { mod: "human-required" } }) },
    { name: "a misspelt mode", code: fallback('"codex-cli"', '"mode": "atc", ') },
    { name: "a value of the wrong type", code: json({ checkpoints: null }) },
    {
      name: "what the global file may not hold",
      file: GLOBAL_HARNESS,
      code: `{ "checkpoints": { "requireConfirmationBetweenSteps": false }, "gitStageAllowlist": ${ALLOWLIST} }`,
    },
  ],
  invalid: [
    {
      name: "keys that the loader passes over",
      code: '{ "reviewGate": { "mode": "human-required", «"modes"»: 1 }, "timeout": { «"constructor"»: "x" } }',
      errors: [
        { messageId: "unreadKey", data: { name: "reviewGate", key: "modes", accepted: "`mode`" } },
        {
          messageId: "unreadKey",
          data: { name: "timeout", key: "constructor", accepted: "`maxRunSeconds` and `maxStageSeconds`" },
        },
      ],
    },
    {
      name: "global settings in a change",
      code: '{ «"hints"»: { "enabled": false }, "branches": { «"followMain"»: false } }',
      errors: [
        { messageId: "globalOnly", data: { name: "hints" } },
        { messageId: "globalOnly", data: { name: "branches.followMain" } },
      ],
    },
    {
      name: "checkpoints under `assisted`",
      code: `{ «"checkpoints"»: ${CHECKPOINTS} }`,
      errors: [notUsed("checkpoints", ABOVE_ASSISTED)],
    },
    {
      name: "global checkpoints that only changes which never run would read",
      file: GLOBAL_HARNESS,
      code: `{ «"checkpoints"»: ${CHECKPOINTS} }`,
      siblings: Object.fromEntries(
        ["archive", "archive/old", "Bad Name"].map((folder) => [
          `openspec/changes/${folder}/harness.json`,
          json({ autonomyLevel: "autonomous" }),
        ]),
      ),
      errors: [notUsed("checkpoints", ABOVE_ASSISTED, "here or in any open change")],
    },
    {
      name: "an allowlist without the git stage",
      code: `{ «"gitStageAllowlist"»: ${ALLOWLIST} }`,
      errors: [notUsed("gitStageAllowlist", "`reviewGate.mode` is `agent-sufficient`")],
    },
    {
      name: "a supervisor that does not act",
      code: '{ "supervisor": { «"allowCostIncrease"»: true, «"fallback"»: { "apply": ["codex-cli"] } } }',
      errors: [notUsed("supervisor.allowCostIncrease", ACTING), notUsed("supervisor.fallback", ACTING)],
    },
    {
      name: "an entry for a skipped stage",
      code: '{ "stepAgents": { «"review"»: "codex-cli", "apply": "codex-cli" } }',
      siblings: globally({ skipStages: ["review"] }),
      errors: [notUsed("stepAgents.review", "the stage is absent from `skipStages`")],
    },
    {
      name: "fallbacks without permission",
      code: fallback('«"claude-cli-acp"», «"local-llm-acp"», «"codex-cli"»', '"mode": "act", '),
      errors: [
        passedOver("claude-cli-acp", "`allowCostIncrease`"),
        passedOver("local-llm-acp", "`allowProviderChange`"),
        passedOver("codex-cli", "`allowProviderChange` and `allowCostIncrease`"),
      ],
    },
    {
      name: "a global fallback that no change may take",
      file: GLOBAL_HARNESS,
      code: fallback('«"codex-cli"», "claude-cli-acp"'),
      siblings: { [CHANGE_HARNESS]: acting({ allowCostIncrease: true }) },
      errors: [passedOver("codex-cli", "`allowProviderChange`")],
    },
  ],
});
