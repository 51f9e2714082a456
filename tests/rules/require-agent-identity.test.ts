import { agent, AGENT, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const ADVICE = { name: "Give it a name such as `code-reviewer`.", description: "Say in text when to use it." };
const skipped = (key, problem) => ({ messageId: "badIdentity", data: { key, problem, advice: ADVICE[key] } });

function unusable(key, line, problem) {
  const other = key === "name" ? "description: d" : "name: a";
  return { name: line.slice(0, 40), code: definition(line, other), errors: [skipped(key, problem)] };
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
      errors: [skipped("name", "is missing"), skipped("description", "is missing")],
    },
    unusable("name", "«name»:", "is empty"),
    unusable("name", "name: «7»", "is not a string"),
    unusable("name", "name: «kit:reviewer»", "holds a colon"),
    unusable("name", "name: «-reviewer»", "starts with a hyphen"),
    unusable("name", `name: «${"a".repeat(257)}»`, "is longer than 256 characters"),
    unusable("description", 'description: «""»', "is empty"),
    unusable("description", "description: «true»", "is not a string"),
    unusable("description", "description: «[a, b]»", "is not a string"),
    {
      name: "a misspelt key",
      code: definition("name: reviewer", "«descripton»: Reviews code"),
      errors: [
        {
          messageId: "misspeltIdentity",
          data: { key: "description", written: "descripton" },
          suggestions: [{ messageId: "replace", data: { replacement: "description" }, output: agent() }],
        },
      ],
    },
  ],
});
