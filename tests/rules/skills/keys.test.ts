import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";

const file = ".agents/skills/s/SKILL.md";
const COPILOT = ".github/skills/s/SKILL.md";
const ALL = "Gemini CLI, like OpenCode, GitHub Copilot, Codex and Cursor,";
const skill = (...lines) => definition("name: s", "description: d", ...lines);

function ignored(file, key, value, reader, advice = "Remove it.", siblings = {}) {
  const data = { reader, key, where: " in a skill", result: "it does nothing", advice };
  return {
    name: `${key} in ${file}`,
    file,
    code: skill(`«${key}»: ${value}`),
    siblings,
    errors: [{ messageId: "deadKey", data, suggestions: [{ messageId: "remove", data: { key }, output: skill() }] }],
  };
}

testRule("no-ineffective-keys", {
  file,
  valid: [
    { name: "a team's own key", code: skill("version: 2", "constructor: x") },
    { name: "what happens anyway", code: skill("user-invocable: true", "disable-model-invocation: false") },
    { name: "an allowed key", code: skill("model: haiku"), options: [{ allow: ["model"] }] },
    { name: "a key that Copilot reads", file: COPILOT, code: skill("disable-model-invocation: true") },
    { name: "a key that one of its readers honours", code: skill("user-invocable: false") },
    { name: "a key that VS Code honours", file: COPILOT, code: skill("context: fork") },
    { name: "a key of the format", file: ".opencode/skills/s/SKILL.md", code: skill("allowed-tools: shell") },
    { name: "an unknown reader", file: "skills/s/SKILL.md", code: skill("model: haiku", "context: fork") },
    { name: "a required key, which is reported as missing", code: definition("name: s", "descripton: d") },
  ],
  invalid: [
    ignored(file, "model", "haiku", ALL),
    ignored(file, "user-invocable", "false", "OpenCode", "Remove it.", { "opencode.json": "{}" }),
    ignored(".gemini/skills/s/SKILL.md", "effort", "high", "Gemini CLI"),
    ignored(".opencode/skills/s/SKILL.md", "agent", "plan", "OpenCode"),
    ignored(
      ".codex/skills/s/SKILL.md",
      "disable-model-invocation",
      "true",
      "Codex",
      "Codex's own setting is `policy.allow_implicit_invocation: false`, in the skill's `agents/openai.yaml`.",
    ),
    {
      name: "a misspelt key",
      file: COPILOT,
      code: skill("«user-invokable»: false"),
      errors: [
        {
          messageId: "misspeltKey",
          data: { reader: "GitHub Copilot", key: "user-invokable", meant: "user-invocable" },
          suggestions: [
            { messageId: "rename", data: { replacement: "user-invocable" }, output: skill("user-invocable: false") },
          ],
        },
      ],
    },
  ],
});

testRule("no-custom-keys", {
  file,
  valid: [{ name: "the keys that describe a skill", code: skill("license: MIT", "metadata: { a: b }") }],
  invalid: [
    {
      name: "a team's own key",
      code: skill("«owner»: a"),
      errors: [{ messageId: "customKey", data: { key: "owner", reader: ALL } }],
    },
  ],
});

testRule("no-lost-text", {
  file,
  valid: [{ name: "a comment", code: definition("description: Fixes bugs # why") }],
  invalid: [file, "skills/s/SKILL.md"].map((file) => ({
    name: file,
    file,
    code: definition("description: Fix issue «#12»"),
    errors: [
      {
        messageId: "lostComment",
        data: { reader: ALL, key: "description" },
        suggestions: [{ messageId: "quote", output: definition('description: "Fix issue #12"') }],
      },
    ],
  })),
});
