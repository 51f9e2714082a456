import { CHANGE_HARNESS, GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const globally = (config) => ({ [GLOBAL_HARNESS]: json(config) });
const step = (position, param = '"add-db"') => `"steps": [{ "step": "await-change", ${position}, "param": ${param} }]`;

const SKIPS_REVIEW = globally({ skipStages: ["review"] });
const UNREADABLE = { [GLOBAL_HARNESS]: "{" };
const ACT = '"supervisor": { "mode": "act" }';
const MARKED_ACT = '"supervisor": { "mode": «"act"» }';
const SKIPPED = { messageId: "skippedStage", data: { stage: "review" } };

testRule("valid-merged-harness", {
  file: CHANGE_HARNESS,
  valid: [
    { name: "a step at a stage that runs", code: `{ ${step('"before": "apply"')} }`, siblings: SKIPS_REVIEW },
    {
      name: "the change brings the stage back",
      code: `{ "skipStages": [], ${step('"after": "review"')} }`,
      siblings: SKIPS_REVIEW,
    },
    { name: "a stage that cannot be skipped", code: `{ "skipStages": ["verify"], ${step('"after": "verify"')} }` },
    {
      name: "attempts from the global file",
      code: `{ "autonomyLevel": "autonomous", ${ACT} }`,
      siblings: globally({ maxStageAttempts: 2 }),
    },
    { name: "attempts that cannot be known", code: `{ "autonomyLevel": "autonomous", ${ACT} }`, siblings: UNREADABLE },
    {
      name: "a misspelt level has its own rule",
      code: `{ "autonomyLevel": "autonomus", "maxStageAttempts": 2, ${ACT} }`,
    },
    { name: "so has `act` in the global file", file: GLOBAL_HARNESS, code: `{ ${ACT} }` },
  ],
  invalid: [
    {
      name: "a step at a stage that the global file skips",
      code: `{ ${step('"before": «"review"»')} }`,
      siblings: SKIPS_REVIEW,
      errors: [SKIPPED],
    },
    {
      name: "the change's own skip needs no global file",
      code: `{ "skipStages": ["review"], ${step('"after": «"review"»')} }`,
      siblings: UNREADABLE,
      errors: [SKIPPED],
    },
    {
      name: "a change that waits for itself",
      code: `{ ${step('"before": "apply"', '«"add-login"»')} }`,
      errors: [{ messageId: "awaitsItself" }],
    },
    {
      name: "`act` below `autonomous`",
      code: `{ "autonomyLevel": "semi-autonomous", "maxStageAttempts": 2, ${MARKED_ACT} }`,
      errors: [{ messageId: "actNeedsAutonomous" }],
    },
    {
      name: "the change takes the attempts away",
      code: `{ "autonomyLevel": "autonomous", "maxStageAttempts": 1, ${MARKED_ACT} }`,
      siblings: globally({ maxStageAttempts: 3 }),
      errors: [{ messageId: "actNeedsAttempts" }],
    },
    {
      name: "`act` alone",
      code: '{ "supervisor": { "mode": ««"act"»» } }',
      errors: [{ messageId: "actNeedsAutonomous" }, { messageId: "actNeedsAttempts" }],
    },
  ],
});
