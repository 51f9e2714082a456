import { GLOBAL_HARNESS, json } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function retired(stage, output) {
  return {
    messageId: "retiredStage",
    data: { stage },
    suggestions: [{ messageId: "remove", data: { key: stage }, output }],
  };
}

testRule("no-retired-stage", {
  file: GLOBAL_HARNESS,
  valid: [
    { name: "a stage that takes an agent", code: json({ stepAgents: { verify: "claude-cli" } }) },
    { name: "the top-level `archive`", code: json({ archive: { whenLanded: false } }) },
    { name: "a step beside one", code: json({ steps: [{ step: "await-change", before: "git", param: "db" }] }) },
  ],
  invalid: [
    {
      name: "the last entry",
      code: json({ stepAgents: { apply: "claude-cli", archive: { agent: "claude-cli" } } }).replace(
        '"archive"',
        "«$&»",
      ),
      errors: [retired("archive", json({ stepAgents: { apply: "claude-cli" } }))],
    },
    {
      name: "both, whatever they hold",
      code: '{"stepAgents":{«"git"»:null,«"archive"»:7}}',
      errors: [retired("git", '{"stepAgents":{"archive":7}}'), retired("archive", '{"stepAgents":{"git":null}}')],
    },
    {
      name: "the only entry",
      code: '{ "stepAgents": { «"git"»: "claude-cli" } }',
      errors: [retired("git", '{ "stepAgents": {} }')],
    },
  ],
});
