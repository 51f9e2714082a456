import { CHANGE_HARNESS, GLOBAL_HARNESS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const under = (level, entries) => `{ "autonomyLevel": "${level}", "stepAgents": { ${entries} } }`;
const needsAssisted = (level, stage) => ({ messageId: "needsAssisted", data: { level, stage } });

testRule("no-chat-outside-assisted", {
  file: CHANGE_HARNESS,
  valid: [
    { name: "assisted", code: under("assisted", '"apply": "vscode-chat"') },
    { name: "a process", code: under("autonomous", '"apply": { "agent": "claude-cli", "dispatch": "cli" }') },
    { name: "a retired stage is dropped first", code: under("autonomous", '"archive": "vscode-chat"') },
    { name: "a level that does not exist has its own rule", code: under("manual", '"apply": "vscode-chat"') },
    {
      name: "only this file's level counts",
      code: '{ "stepAgents": { "apply": "vscode-chat" } }',
      siblings: { [GLOBAL_HARNESS]: '{ "autonomyLevel": "semi-autonomous" }' },
    },
  ],
  invalid: [
    {
      name: "both current shapes",
      file: GLOBAL_HARNESS,
      code: under("semi-autonomous", '"propose": «"vscode-chat"», "apply": { "agent": «"vscode-chat"» }'),
      errors: [needsAssisted("semi-autonomous", "propose"), needsAssisted("semi-autonomous", "apply")],
    },
    {
      name: "the legacy shape",
      code: under("autonomous", '"apply": { "agent": "claude-cli", "dispatch": «"vscode-chat"» }'),
      errors: [needsAssisted("autonomous", "apply")],
    },
    {
      name: "a skipped stage is refused all the same",
      code: '{ "autonomyLevel": "autonomous", "skipStages": ["review"], "stepAgents": { "review": «"vscode-chat"» } }',
      errors: [needsAssisted("autonomous", "review")],
    },
  ],
});
