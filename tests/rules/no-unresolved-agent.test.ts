import { agent, AGENT, COMMAND, definition, PLUGIN, PLUGIN_AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function replace(replacement, output) {
  return [{ messageId: "replace", data: { replacement }, output }];
}

const PLUGIN_SKILL = "kit/skills/release/SKILL.md";
const IN_PLUGIN = { file: PLUGIN_SKILL, siblings: { ...PLUGIN, [PLUGIN_AGENT]: agent() } };

function fork(name) {
  return definition("context: fork", `agent: ${name}`);
}

function missing(name, meant) {
  const advice = meant ? `Use \`${meant}\`.` : "Use the exact `name` of an agent.";
  return { noun: "agent", name, outcome: "Claude Code runs this in a general agent with every tool", advice };
}

function unresolved(title, name, siblings, meant) {
  return {
    name: title,
    code: fork(`«${name}»`),
    siblings,
    errors: [
      {
        messageId: "unresolvedName",
        data: missing(name, meant),
        suggestions: meant && replace(meant, fork(meant)),
      },
    ],
  };
}

function needsFullId(name, id) {
  return [{ messageId: "unresolvedName", data: missing(name, id), suggestions: replace(id, fork(id)) }];
}

testRule("no-unresolved-agent", {
  file: SKILL,
  valid: [
    {
      name: "a project's agent, in any file",
      code: fork("reviewer"),
      siblings: { ".claude/agents/team/x.md": agent() },
    },
    { name: "a built-in", code: fork("Explore") },
    { name: "some plugin's agent", code: fork("other:reviewer") },
    { name: "an allowed name", code: fork("mine"), options: [{ allow: ["mine"] }] },
    { name: "without a fork, another rule reports the key", code: definition("agent: ghost") },
    {
      name: "an agent higher in the repository",
      file: `packages/a/${SKILL}`,
      code: fork("reviewer"),
      siblings: { ".git/": "", [AGENT]: agent() },
    },
    { name: "the plugin's own id", ...IN_PLUGIN, code: fork("kit:reviewer") },
    {
      name: "a plugin's broken agent loads under its file's name",
      file: PLUGIN_SKILL,
      code: fork("kit:broken"),
      siblings: { ...PLUGIN, "kit/agents/broken.md": agent("model:haiku") },
    },
  ],
  invalid: [
    unresolved("no agents at all", "constructor"),
    unresolved("a near miss", "reveiwer", { [AGENT]: agent() }, "reviewer"),
    unresolved("a built-in in the wrong case", "explore", {}, "Explore"),
    unresolved("a file's name", "checker", { ".claude/agents/checker.md": agent() }),
    unresolved("an agent without a description", "reviewer", { [AGENT]: definition("name: reviewer") }),
    unresolved("an agent skipped for its hooks", "reviewer", { [AGENT]: agent("hooks: []") }),
    unresolved("a folder in the agent's place", "reviewer", { [`${AGENT}/`]: "" }),
    unresolved("a file in the folder's place", "reviewer", { ".claude/agents": "" }),
    {
      ...unresolved("an agent outside the repository", "reviewer", { [AGENT]: agent(), "inner/.git/": "" }),
      file: `inner/${COMMAND}`,
    },
    {
      name: "a bare name in a plugin",
      ...IN_PLUGIN,
      code: fork("«reviewer»"),
      errors: needsFullId("reviewer", "kit:reviewer"),
    },
    {
      name: "an id without its subfolder",
      file: PLUGIN_SKILL,
      code: fork("«kit:reviewer»"),
      siblings: { ...PLUGIN, "kit/agents/team/reviewer.md": agent() },
      errors: needsFullId("kit:reviewer", "kit:team:reviewer"),
    },
    {
      name: "a near miss in a plugin",
      ...IN_PLUGIN,
      code: fork("«kit:reviwer»"),
      errors: [
        {
          messageId: "unresolvedName",
          data: missing("kit:reviwer", "kit:reviewer"),
          suggestions: replace("kit:reviewer", fork("kit:reviewer")),
        },
      ],
    },
  ],
});
