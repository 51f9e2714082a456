import { GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const editsNoFiles = (stage) => ({ messageId: "editsNoFiles", data: { agent: "local-llm", stage } });

testRule("no-read-only-stage-agent", {
  file: GLOBAL_HARNESS,
  valid: [
    {
      name: "a review writes nothing",
      code: json({ stepAgents: { review: "local-llm" }, supervisor: { fallback: { review: ["local-llm"] } } }),
    },
    { name: "the ACP agent edits files", code: json({ stepAgents: { apply: "local-llm-acp" } }) },
    {
      name: "chat overrides it",
      code: json({ stepAgents: { apply: { agent: "local-llm", dispatch: "vscode-chat" } } }),
    },
    { name: "a retired stage", code: json({ stepAgents: { archive: "local-llm" } }) },
  ],
  invalid: [
    {
      name: "each stage that writes",
      code: '{ "stepAgents": { "propose": «"local-llm"», "apply": { "agent": «"local-llm"» }, "verify": «"local-llm"» } }',
      errors: ["propose", "apply", "verify"].map(editsNoFiles),
    },
    {
      name: "a fallback",
      code: '{ "supervisor": { "fallback": { "apply": ["codex-cli", «"local-llm"»] } } }',
      errors: [editsNoFiles("apply")],
    },
  ],
});
