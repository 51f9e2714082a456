import { CHANGE_HARNESS, GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const RAISED = { [GLOBAL_HARNESS]: json({ autonomyLevel: "semi-autonomous" }) };
const CHAT = { [GLOBAL_HARNESS]: json({ stepAgents: { review: "vscode-chat" } }) };

testRule("no-chat-under-merged-autonomy", {
  file: CHANGE_HARNESS,
  valid: [
    { name: "no global file", code: json({ stepAgents: { apply: "vscode-chat" } }) },
    {
      name: "the change lowers the level",
      code: json({ autonomyLevel: "assisted", stepAgents: { apply: "vscode-chat" } }),
      siblings: RAISED,
    },
    {
      name: "the change gives the stage an agent",
      code: json({ autonomyLevel: "autonomous", stepAgents: { review: "codex-cli" } }),
      siblings: CHAT,
    },
    {
      name: "the change skips the stage",
      code: json({ autonomyLevel: "autonomous", skipStages: ["review"] }),
      siblings: CHAT,
    },
    {
      name: "both in one file have their own rule",
      code: json({ autonomyLevel: "autonomous", stepAgents: { apply: "vscode-chat" } }),
      siblings: RAISED,
    },
    {
      name: "so has a global file that does not parse",
      code: json({ stepAgents: { apply: "vscode-chat" } }),
      siblings: { [GLOBAL_HARNESS]: '{ "autonomyLevel": "semi-autonomous", }' },
    },
  ],
  invalid: [
    ...['«"vscode-chat"»', '{ "agent": "claude-cli", "dispatch": «"vscode-chat"» }'].map((entry) => ({
      name: `${entry} under an inherited level`,
      code: `{ "stepAgents": { "apply": ${entry} } }`,
      siblings: RAISED,
      errors: [{ messageId: "inheritedLevel", data: { level: "semi-autonomous" } }],
    })),
    {
      name: "a raised level over inherited chat",
      code: '{ "autonomyLevel": «"autonomous"» }',
      siblings: CHAT,
      errors: [{ messageId: "inheritedChat", data: { level: "autonomous", stage: "review" } }],
    },
  ],
});
