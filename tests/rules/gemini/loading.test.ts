import { definition } from "../../support/fixtures.js";
import { testRule } from "../../support/rule-tester.js";
import { AGENT, agent, explained, faulty, remove, replace, SKILL, sound } from "./support.js";

const outcome = "Gemini CLI skips this agent";
const unknownKey = (key, advice) => ({ key, advice, outcome: "it skips this agent" });
const wrongValue = (line, name, expected, actual, rest) =>
  faulty(agent(line), "refusedKeyValue", { name, expected, actual, outcome }, rest);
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
    faulty(agent("«maxTurns»: 5", "max_turns: 6"), "refusedKey", unknownKey("maxTurns", "Use `max_turns`."), {
      suggestions: [remove("maxTurns", agent("max_turns: 6"))],
    }),
    faulty(agent("«mcpServers»: {}"), "refusedKey", unknownKey("mcpServers", "Use `mcp_servers`."), {
      suggestions: [replace("mcp_servers", agent("mcp_servers: {}"))],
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
    wrongValue("mcp_servers: { db: { env: { PIN: «1234» } } }", "mcp_servers.db.env.PIN", "a string", "this value"),
    wrongValue("tools: «glob, mcp_*» # why", "tools", "a list", '"glob, mcp_*"', {
      output: agent('tools: [glob, "mcp_*"] # why'),
    }),
    wrongValue("tools: «glob, Read»", "tools", "a list", '"glob, Read"'),
    faulty(
      "---\nname: a\n«---»\n",
      "missingKey",
      { name: "SKILL.md", key: "description", outcome: "Gemini CLI will not use this skill" },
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
      "readLeniently",
      explained("YAML cannot read this value unquoted", "only a lenient reader loads this skill", "Quote it."),
      { output: definition("name: a", 'description: "Use when: x"') },
    ),
  ],
});

testRule("require-agent-identity", {
  file: AGENT,
  valid: [sound(agent())],
  invalid: [
    faulty("---\nname: a\n«---»\n", "badIdentity", {
      key: "description",
      problem: "is missing",
      advice: "Say in text when to use it.",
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
    faulty(
      definition("name: «generalist»"),
      "nameTaken",
      explained("Gemini CLI has its own agent `generalist`", "this one never runs", "Rename it."),
    ),
    faulty(
      definition("name: «reviewer»"),
      "nameTaken",
      explained(
        "`.gemini/agents/other.md` is also named `reviewer`",
        "only the one that a user approved last runs",
        "Rename one.",
      ),
      { siblings: namesake },
    ),
  ],
});

function misplaced(file, problem, advice) {
  const data = explained(`Gemini CLI ${problem}`, "it never loads this file", advice);
  return faulty(agent().replace("\n---", "\n«---»"), "neverRead", data, { file });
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
