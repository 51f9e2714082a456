import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, faulty, remove, rename, SKILL, SKIPPED, sound } from "./support.js";

const outcome = SKIPPED;
const unknownKey = (key, advice) => ({ key, advice, where: "", outcome });
const wrongValue = (line, name, expected, actual, rest) =>
  faulty(agent(line), "refusedValue", { name: `\`${name}\``, expected, actual, outcome, advice: "" }, rest);
const REMOTE = "agent_card_url: https://example.com/card";

testRule("valid-frontmatter", {
  file: AGENT,
  valid: [
    sound(`\uFEFF${agent("max_turns: 2").replaceAll("\n", " \r\n")}`),
    sound(agent("display_name: a --- b", "kind: local", "mcp_servers: { db: { command: x, mine: 1 } }")),
    sound(agent('display_name: "2024-01-01"')),
    sound(agent('display_name: "a', 'b"# c', "tools: [", "glob", "]")),
    sound(definition("name: far", REMOTE)),
    sound(definition("- name: far", `  ${REMOTE}`, "- kind: remote", "  name: further", "  agent_card_json: '{}'")),
    sound(definition("name: a", "description: Use when: x", "version: 2"), { file: SKILL }),
  ],
  invalid: [
    faulty("«»", "emptyFile"),
    faulty("«»\uFFFD\uFFFD-\0", "notUtf8", { outcome }),
    faulty("«# Agents»\n", "noFrontmatter", { outcome }),
    faulty(`«\n»${agent()}`, "blankLines", { outcome }, { output: agent() }),
    faulty("«---yaml»\nname: a\n---\n", "malformedFence", { outcome }),
    faulty("«---»\rname: a\r---\r", "carriageReturns", { outcome }),
    faulty("«---»\nname: a\n----\nText", "unterminated", { outcome }),
    faulty(
      definition("description: «Use when: x»"),
      "needsQuotes",
      { outcome },
      { output: definition('description: "Use when: x"') },
    ),
    faulty(
      agent("display_name: «Reviewer: strict»"),
      "needsQuotes",
      { outcome },
      { output: agent('display_name: "Reviewer: strict"') },
    ),
    faulty(
      definition("name: a", "«description:Reviews»"),
      "missingSpace",
      { outcome },
      { output: definition("name: a", "description: Reviews") },
    ),
    faulty(
      definition("name: a", "description: «Use when: x»", "  or y"),
      "needsQuotes",
      { outcome },
      { output: definition("name: a", "description: |-", "  Use when: x", "  or y") },
    ),
    wrongValue("tools: [«{ glob: true }»]", "tools[0]", "a string", "an object"),
    faulty(agent("display_name: «!foo x»"), "invalidYaml", {
      outcome,
      reason: "A value that starts with `!` names no known tag",
    }),
    faulty(agent("display_name: a«\u001Bb»"), "invalidYaml", {
      outcome,
      reason: "It holds the unprintable character U+001B",
    }),
    faulty(definition("«[]»"), "invalidYaml", { outcome, reason: "Expected `key: value`" }),
    faulty(definition("name: a", "«name: b»"), "invalidYaml", { outcome, reason: "Map keys must be unique" }),
    faulty(agent("«color»: blue"), "refusedKey", unknownKey("color", "Remove it."), {
      suggestions: [remove("color", agent())],
    }),
    faulty(agent("«maxTurns»: 5"), "refusedKey", unknownKey("maxTurns", "Use `max_turns`."), {
      output: agent("max_turns: 5"),
    }),
    faulty(
      agent("«maxTurns»: 5", "max_turns: 6"),
      "refusedKey",
      unknownKey("maxTurns", "Set this in the existing `max_turns`."),
      {
        suggestions: [remove("maxTurns", agent("max_turns: 6"))],
      },
    ),
    faulty(agent("«mcpServers»: {}"), "refusedKey", unknownKey("mcpServers", "Use `mcp_servers`."), {
      suggestions: [rename("mcp_servers", agent("mcp_servers: {}"))],
    }),
    faulty(
      agent("«disallowedTools»: [glob]"),
      "refusedKey",
      unknownKey("disallowedTools", "List what it may use in `tools` instead."),
    ),
    faulty(definition("name: far", REMOTE, "«model»: pro"), "refusedKey", unknownKey("model", "Remove it."), {
      suggestions: [remove("model", definition("name: far", REMOTE))],
    }),
    wrongValue("max_turns: «0»", "max_turns", "a whole number above 0", "0"),
    wrongValue("display_name: «2024-01-01»", "display_name", "a string", "a date"),
    wrongValue("mcp_servers: { db: { env: { PIN: «1234» } } }", "mcp_servers.db.env.PIN", "a string", "this number"),
    wrongValue("tools: «glob, mcp_*» # why", "tools", "a list", "this string", {
      output: agent('tools: [glob, "mcp_*"] # why'),
    }),
    wrongValue("tools: «glob, Read»", "tools", "a list", "this string"),
    faulty(
      "---\nname: a\n«---»\n",
      "missingKey",
      {
        name: "This skill",
        key: "description",
        outcome: "Gemini CLI skips this skill",
        advice: "Say in text when to use it.",
      },
      { file: SKILL },
    ),
  ],
});

testRule("no-frontmatter-repair", {
  file: SKILL,
  valid: [sound(agent()), sound(definition("name: a", 'description: "a', 'b"'))],
  invalid: [
    faulty(
      definition("name: a", "description: «Use when: x»"),
      "needsQuotes",
      { outcome: "Gemini CLI loads this skill only because it is lenient" },
      { output: definition("name: a", 'description: "Use when: x"') },
    ),
  ],
});

testRule("require-agent-identity", {
  file: AGENT,
  valid: [sound(agent())],
  invalid: [
    faulty("---\nname: a\n«---»\n", "missingKey", {
      key: "description",
      name: "This agent",
      outcome,
      advice: "Say in text when to use it.",
    }),
    faulty(definition("name: «Big Name»", "description: d"), "refusedValue", {
      name: "`name`",
      expected: "made of lowercase letters, digits, `-` and `_`",
      actual: "this string",
      outcome,
      advice: "",
    }),
  ],
});

const namesake = { ".gemini/agents/other.md": agent() };
testRule("no-duplicate-agent-names", {
  file: AGENT,
  valid: [
    sound(agent(), { siblings: { ".gemini/agents/other.md": agent("color: red"), ".gemini/agents/_old.md": agent() } }),
  ],
  invalid: [
    faulty(definition("name: «generalist»"), "nameTaken", {
      rival: "A built-in agent",
      name: "generalist",
      outcome: "Gemini CLI uses only that one",
    }),
    faulty(
      definition("name: «reviewer»"),
      "nameTaken",
      {
        rival: "`.gemini/agents/other.md`",
        name: "reviewer",
        outcome: "Gemini CLI runs only the one that a user approved last",
      },
      { siblings: namesake },
    ),
  ],
});

function misplaced(file, because, advice) {
  return faulty(agent().replace("\n---", "\n«---»"), "neverRead", { because, advice }, { file });
}

testRule("no-misplaced-definition", {
  file: AGENT,
  valid: [
    sound(agent()),
    sound("Notes.\n", { file: ".gemini/agents/notes/a.md" }),
    sound(agent(), { file: ".gemini/agents/_draft.md", ignoredPath: true }),
    sound(agent(), {
      file: ".gemini/skills/release/samples/SKILL.md",
      siblings: { [SKILL]: agent() },
      ignoredPath: true,
    }),
  ],
  invalid: [
    misplaced(".gemini/agents/team/a.md", "looks in no subfolder for agents", "Move it up."),
    misplaced(".gemini/agents/a.MD", "reads only agents that end in a lowercase `.md`", "Save it as one."),
    misplaced(".gemini/agent/a.md", "reads `.gemini/agents`, with an `s`", "Rename the folder."),
    misplaced(".gemini/skills/a/skill.md", "looks for `SKILL.md` in exactly that spelling", "Rename it."),
    misplaced(".gemini/skills/a/b/SKILL.md", "looks for skills only one folder deep", "Move its folder up."),
  ],
});

const accepted = "`${query}`, `${today}`, `${activeModel}` or `${cliVersion}`";
testRule("valid-prompt", {
  file: AGENT,
  valid: [
    sound(`${agent("display_name: ${HOME}")}\${query} $HOME \${a.b} \${X:-y} \${{ x }}`),
    sound(`---\nname: far\n${REMOTE}\n---`),
  ],
  invalid: [
    faulty("---\nname: a\n«---»\n \n", "emptyPrompt"),
    faulty(`${agent()}\\«\${HOME}» \${HOME}`, "unknownPlaceholder", {
      placeholder: "${HOME}",
      plain: "$HOME",
      accepted,
    }),
  ],
});
