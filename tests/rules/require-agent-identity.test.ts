import { agent, AGENT, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const ADVICE = { name: "Give it a name such as `code-reviewer`.", description: "Say in text when to use it." };
const EXPECTED = {
  name: "text of up to 256 characters with no colon and no leading hyphen",
  description: "text that says when to use the agent",
};
const outcome = "Claude Code skips this agent";
const missing = (key) => ({ messageId: "missingKey", data: { name: "This agent", key, outcome, advice: ADVICE[key] } });

function unusable(key, line, actual) {
  const other = key === "name" ? "description: d" : "name: a";
  const data = { name: `\`${key}\``, expected: EXPECTED[key], actual, outcome, advice: "" };
  return { name: line.slice(0, 40), code: definition(line, other), errors: [{ messageId: "refusedValue", data }] };
}

testRule("require-agent-identity", {
  file: AGENT,
  valid: [
    { name: "both keys", code: agent() },
    ...["My Agent", "my_agent", '"7"', "確認", "a".repeat(256)].map((name) => ({
      name: `the name ${name.slice(0, 10)}`,
      code: definition(`name: ${name}`, "description: Use when: x"),
    })),
    { name: "a plugin's agent loads anyway", file: PLUGIN_AGENT, siblings: PLUGIN, code: definition("model: opus") },
    { name: "a skill needs neither", file: SKILL, code: definition("model: opus") },
    { name: "no frontmatter is one fault", code: "Review it.\n" },
    { name: "so is an unreadable block", code: definition('name: "a') },
    { name: "so is a key lost to stray dashes", code: definition("description: a --- b", "name: a") },
    { name: "so is a corrupted name", code: definition("name: a # was: b", "description: Use when: x") },
  ],
  invalid: [
    {
      name: "neither key",
      code: "---\nmodel: opus\n««---»»\n",
      errors: [missing("name"), missing("description")],
    },
    unusable("name", "«name»:", "an empty value"),
    unusable("name", "name: «7»", "7"),
    unusable("name", "name: «kit:reviewer»", "this string"),
    unusable("name", "name: «-reviewer»", "this string"),
    unusable("name", `name: «${"a".repeat(257)}»`, "this string"),
    unusable("description", 'description: «""»', '""'),
    unusable("description", "description: «true»", "true"),
    unusable("description", "description: «[a, b]»", "a list"),
    {
      name: "a misspelt key",
      code: definition("name: reviewer", "«descripton»: Reviews code"),
      errors: [
        {
          messageId: "misspeltNeededKey",
          data: { key: "description", written: "descripton", outcome },
          suggestions: [{ messageId: "rename", data: { replacement: "description" }, output: agent() }],
        },
      ],
    },
  ],
});
