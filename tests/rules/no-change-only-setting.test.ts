import { CHANGE_HARNESS, GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const CHANGE_ONLY = {
  "reviewGate.mode: agent-sufficient": '{ "reviewGate": { "mode": «"agent-sufficient"» } }',
  "autonomyLevel: autonomous": '{ "autonomyLevel": «"autonomous"» }',
  "checkpoints.requireConfirmationBetweenSteps: false":
    '{ "checkpoints": { "requireConfirmationBetweenSteps": «false» } }',
  "supervisor.mode: act": '{ "supervisor": { "mode": «"act"» } }',
  "supervisor.allowCostIncrease": '{ "supervisor": { «"allowCostIncrease"»: false } }',
  "supervisor.allowProviderChange": '{ "supervisor": { «"allowProviderChange"»: true } }',
  gitStageAllowlist: '{ «"gitStageAllowlist"»: {} }',
  taskAgents: '{ «"taskAgents"»: {} }',
  steps: '{ «"steps"»: [] }',
};

testRule("no-change-only-setting", {
  file: GLOBAL_HARNESS,
  valid: [
    {
      name: "the cautious values",
      code: json({
        reviewGate: { mode: "human-required" },
        autonomyLevel: "semi-autonomous",
        checkpoints: { requireConfirmationBetweenSteps: true },
        supervisor: { mode: "off", fallback: { apply: ["codex-cli"] } },
      }),
    },
    ...Object.entries(CHANGE_ONLY).map(([setting, code]) => ({
      name: `${setting} in a change`,
      file: CHANGE_HARNESS,
      code: code.replace(/[«»]/gu, ""),
    })),
  ],
  invalid: Object.entries(CHANGE_ONLY).map(([setting, code]) => ({
    name: setting,
    code,
    errors: [{ messageId: "changeOnly", data: { setting } }],
  })),
});
