// An echo is a fault that no rule reports in this file. It only tells `status` why something does not work.
import { expect, it } from "vitest";
import { messagesOf } from "../../lib/run/judge.js";
import { VISITORS } from "../../rules/findings.js";
import { runCommand } from "../support/command.js";
import { definition, json, SETTINGS } from "../support/fixtures.js";
import { createProject, lint } from "../support/project.js";

const CODEX_AGENT = ".codex/agents/a.toml";
const CODEX_KEYS = 'name = "a"\ndescription = "d"\ndeveloper_instructions = "i"\n';
const GEMINI_AGENT = ".gemini/agents/a.md";
const OPENCODE_AGENT = ".opencode/agents/a.md";

it.each([
  [
    "refusedDefaultEffort",
    CODEX_AGENT,
    {
      [CODEX_AGENT]: CODEX_KEYS,
      ".codex/config.toml":
        '[agents]\ndefault_subagent_model = "gpt-5.5"\ndefault_subagent_reasoning_effort = "extreme"\n',
    },
  ],
  [
    "brokenAlias",
    GEMINI_AGENT,
    {
      [GEMINI_AGENT]: definition("name: a", "description: d", "model: mine"),
      ".gemini/settings.json": json({ modelConfigs: { customAliases: { mine: { modelConfig: { model: "opus" } } } } }),
    },
  ],
  [
    "effortRefusedElsewhere",
    OPENCODE_AGENT,
    {
      [OPENCODE_AGENT]: definition("model: anthropic/claude-sonnet-4-6"),
      "opencode.json": json({ agent: { a: { effort: "extreme" } } }),
    },
  ],
  ["redundantRule", SETTINGS, { [SETTINGS]: json({ permissions: { deny: ["Write(.env)", "Edit(.env)"] } }) }],
])("shows %s in status, and reports it nowhere", async (id, file, files) => {
  const root = createProject(files);
  const { message } = VISITORS.map((visitor) => messagesOf(visitor).get(id)).find(Boolean);
  const { stdout } = await runCommand(root, "status", "--json");
  const { problem } = Object.values(JSON.parse(stdout))
    .flat()
    .find((thing) => thing.file === file && thing.problem);
  for (const words of message.split(/\{\{\w+\}\}/u)) expect(problem).toContain(words);

  const { files: linted, messages } = await lint(root);
  expect(linted).toContain(file);
  expect(messages.map(({ messageId }) => messageId)).not.toContain(id);
});

it.each([
  [
    "Codex refuses .codex/config.toml",
    CODEX_AGENT,
    { [CODEX_AGENT]: `${CODEX_KEYS}model = "gpt-5.5"\n`, ".codex/config.toml": "[agents]\nmax_threads = true\n" },
  ],
  [
    "Gemini CLI refuses .gemini/settings.json",
    GEMINI_AGENT,
    { [GEMINI_AGENT]: definition("name: a", "description: d", "model: pro"), ".gemini/settings.json": "{" },
  ],
  [
    "OpenCode refuses opencode.json",
    OPENCODE_AGENT,
    { [OPENCODE_AGENT]: definition("model: anthropic/claude-sonnet-4-6"), "opencode.json": json({ agent: 1 }) },
  ],
])("shows in status that %s", async (words, file, files) => {
  const root = createProject(files);
  const { stdout } = await runCommand(root, "status", "--json");
  expect(JSON.parse(stdout).agents).toMatchObject([{ file, problem: `${words} and does not start.` }]);
});
