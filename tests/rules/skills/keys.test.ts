import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";

const file = ".agents/skills/s/SKILL.md";
const COPILOT = ".github/skills/s/SKILL.md";
const ALLOW = "If it is meant for another program, list it in this rule's `allow`.";
const skill = (...lines) => definition("name: s", "description: d", ...lines);

function ignored(file, key, value, subject, advice) {
  const outcome = advice.startsWith("Remove") ? "it does nothing" : "it does nothing there";
  const suggestions = advice.startsWith("Remove") ? [{ messageId: "remove", data: { key }, output: skill() }] : [];
  const data = { problem: `${subject} \`${key}\` in a skill`, outcome, advice };
  return {
    name: `${key} in ${file}`,
    file,
    code: skill(`«${key}»: ${value}`),
    errors: [{ messageId: "ineffectiveKey", data, suggestions }],
  };
}

testRule("no-ineffective-keys", {
  file,
  valid: [
    { name: "a team's own key", code: skill("version: 2", "constructor: x") },
    { name: "what happens anyway", code: skill("user-invocable: true", "disable-model-invocation: false") },
    { name: "an allowed key", code: skill("model: haiku"), options: [{ allow: ["model"] }] },
    { name: "a key that Copilot reads", file: COPILOT, code: skill("disable-model-invocation: true") },
    { name: "an unknown reader", file: "skills/s/SKILL.md", code: skill("model: haiku", "context: fork") },
    { name: "a required key, which is reported as missing", code: definition("name: s", "descripton: d") },
  ],
  invalid: [
    ignored(file, "model", "haiku", "Gemini CLI, OpenCode, Codex, Copilot CLI and VS Code ignore", "Remove it."),
    ignored(file, "user-invocable", "false", "Gemini CLI and OpenCode ignore", ALLOW),
    ignored(".gemini/skills/s/SKILL.md", "effort", "high", "Gemini CLI ignores", "Remove it."),
    ignored(".opencode/skills/s/SKILL.md", "agent", "plan", "OpenCode ignores", "Remove it."),
    ignored(COPILOT, "context", "fork", "Copilot CLI ignores", ALLOW),
    ignored(COPILOT, "allowed-tools", "shell", "VS Code ignores", ALLOW),
    ignored(
      ".codex/skills/s/SKILL.md",
      "disable-model-invocation",
      "true",
      "Codex ignores",
      "Remove it. Codex's own setting is `policy.allow_implicit_invocation: false`, in the skill's `agents/openai.yaml`.",
    ),
    {
      name: "a misspelt key",
      file: COPILOT,
      code: skill("«user-invokable»: false"),
      errors: [
        {
          messageId: "ineffectiveKey",
          data: {
            problem: "A skill has no key `user-invokable`",
            outcome: "it does nothing",
            advice: "Use `user-invocable`.",
          },
          suggestions: [
            { messageId: "replace", data: { replacement: "user-invocable" }, output: skill("user-invocable: false") },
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
      errors: [{ messageId: "customKey", data: { key: "owner", host: "A program that loads this skill" } }],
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
        data: { key: "description" },
        suggestions: [{ messageId: "quote", output: definition('description: "Fix issue #12"') }],
      },
    ],
  })),
});
