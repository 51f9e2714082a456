// Findings that hang on the rest of a project, each beside the nearest thing that works.
import { expect, it } from "vitest";
import { agent, AGENT, definition, json, PLUGIN, SKILL } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { MANIFEST } from "./support.js";

const NOTES = definition("name: notes", "description: Writes notes");
const RUNS_SCRIPT = "Run `bash $SKILL_DIR/run.sh`.\n";
const RULE = { "kit/rules/style.md": "Be brief.\n" };
const MARKETPLACE = {
  ".claude-plugin/marketplace.json": json({
    name: "m",
    owner: { name: "o" },
    plugins: [{ name: "kit", source: "./kit" }],
  }),
};

async function messagesIn(files) {
  return (await lint(createProject(files))).messages.map(({ message }) => message);
}

it.each([
  ["a `rules` key for another folder", { [MANIFEST]: json({ name: "kit", rules: "./guides" }) }, "loads no `rules`"],
  ["rules in a plugin without a manifest", { ...MARKETPLACE, ...RULE }, "loads no `rules`"],
  ["rules in a plugin with both, once", { ...MARKETPLACE, ...PLUGIN, ...RULE }, "loads no `rules`"],
  ["rules that are only spoken of", { ...PLUGIN, ...RULE, "kit/commands/a.md": 'Obey "house rules".' }, "no `rules`"],
  ["skills one folder further down", { ...PLUGIN, "kit/lib/skills/notes/SKILL.md": NOTES }, "Add `./lib/skills`"],
  ["skills in `latest`, which is no test", { ...PLUGIN, "kit/latest/notes/SKILL.md": NOTES }, "Add `./latest`"],
  [
    "a skill beside the manifest whose place is taken",
    { ...PLUGIN, "kit/.claude-plugin/skills/notes/SKILL.md": NOTES, "kit/skills/notes/SKILL.md": NOTES },
    "Merge it into `skills/notes/SKILL.md`",
  ],
  ...["list-papers", "ListPapers"].map((name) => [
    `\`${name}\`, with no advice to use a tool that it resembles`,
    { [AGENT]: agent("model: opus", `tools: Read, ${name}`) },
    "Remove it.",
  ]),
  ["a file of servers with only a line break", { ".mcp.json": "\n" }, "finds no `mcpServers`"],
])("reports %s", async (_, files, words) => {
  expect(await messagesIn(files)).toEqual([expect.stringContaining(words)]);
});

it.each([
  [
    "skills further down that are listed",
    { [MANIFEST]: json({ name: "kit", skills: "./lib/skills" }), "kit/lib/skills/notes/SKILL.md": NOTES },
  ],
  ["rules that a script reads", { ...PLUGIN, ...RULE, "kit/scripts/load.js": 'read(join(root, "rules"));' }],
  ["instructions among the agents", { ".claude/agents/CLAUDE.md": "# Our agents\n", [AGENT]: agent("model: opus") }],
  ["a variable that the prompt explains", { [SKILL]: `Let SKILL_DIR be this folder.\n${RUNS_SCRIPT}` }],
])("accepts %s", async (_, files) => {
  expect(await messagesIn(files)).toEqual([]);
});
