import { describe, expect, it } from "vitest";
import { normalizePath } from "../lib/project/paths.js";
import { FILE_TYPES, placesAt } from "../lib/run/classify.js";
import { agent, AGENT, definition, GLOBAL_HARNESS, json, PHARN } from "./support/fixtures.js";
import { createProject, lint, readFile } from "./support/project.js";

const FAULTY_AGENT = agent(
  "notes: see: below",
  "model: opsu",
  "tools: Read, grep, Bash(git:*)",
  "hooks:",
  "  Stpo: []",
  "color: teal",
);
const FAULTY_HARNESS = json({
  stepAgents: { apply: { agent: "claude-cli", dispatch: "cli", modle: "x" } },
  budget: { maxCost: { eur: 0 } },
});
const OLD_PHARN = json({ models: { default: { model: "sonnet-5", effort: "turbo" } } });

const ANY_FILE = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "no final newline": (text) => text.trimEnd(),
};
const MARKDOWN = {
  ...ANY_FILE,
  "a BOM": (text) => `\uFEFF${text}`,
  "a BOM and CRLF": (text) => `\uFEFF${ANY_FILE.CRLF(text)}`,
  "no body": (text) => text.slice(0, text.lastIndexOf("---") + 3),
  "tabs after colons": (text) => text.replace(/^(model|tools|color): /gmu, "$1:\t"),
  "tabs for indents": (text) => text.replace(/^ {2}/gmu, "\t"),
  "spaces after the fences": (text) => text.replace(/^---$/gmu, "---  "),
  "other scripts": (text) => text.replace("Reviews code", "コードを確認する مراجعة"),
  "emoji before a range": (text) => text.replace("tools: Read,", "tools: mcp__🔍__find, Read,"),
};
const JSON_FILE = {
  ...ANY_FILE,
  minified: (text) => JSON.stringify(JSON.parse(text)),
  tabs: (text) => JSON.stringify(JSON.parse(text), null, "\t"),
};

/** Each finding's rule and message, and the very text that it points at. */
async function findingsOf(path, text, siblings = {}) {
  const lines = text.replace(/^\uFEFF/u, "").split(/\r?\n/u);
  const { messages } = await lint(createProject({ ...siblings, [path]: text }));
  return messages
    .filter(({ file }) => file === path)
    .map(({ rule, message, line, column, endColumn }) => [
      rule,
      message,
      lines[line - 1].slice(column - 1, endColumn - 1),
    ]);
}

describe.each([
  [AGENT, FAULTY_AGENT, MARKDOWN],
  [GLOBAL_HARNESS, FAULTY_HARNESS, JSON_FILE],
  [PHARN, OLD_PHARN, JSON_FILE],
])("%s", (path, clean, forms) => {
  it.each(Object.entries(forms))("gets the clean file's findings with %s", async (_, save) => {
    const expected = await findingsOf(path, clean);
    expect(expected).not.toEqual([]);
    expect(await findingsOf(path, save(clean))).toEqual(expected);
  });

  it.each(Object.entries(forms).filter(([name]) => name !== "tabs for indents"))(
    "is fixed in its own form with %s",
    async (_, save) => {
      const [plain, saved] = [createProject({ [path]: clean }), createProject({ [path]: save(clean) })];
      for (const root of [plain, saved]) await lint(root, { fix: true });
      expect(readFile(plain, path)).not.toBe(clean);
      expect(readFile(saved, path)).toBe(save(readFile(plain, path)));
    },
  );
});

it.each([
  ["a BOM in JSON", GLOBAL_HARNESS, "\uFEFF{}", /byte order mark/u],
  ["lone carriage returns", AGENT, agent("model: opus").replaceAll("\n", "\r"), /carriage return/u],
])("names %s, which the host does not read alike", async (_, path, text, cause) => {
  expect((await findingsOf(path, text)).join()).toMatch(cause);
});

// One faulty file of every kind. `NOTE` marks free text, which lies ahead of the fault.
const FAULTY_SKILL = definition("description: NOTE", "name: release", "name: release");
const FAULTY_DEFINITION = definition("name: a", "description: NOTE", "description: Again");
const FAULTY_INSTRUCTIONS = "# NOTE\n\nRead @docs/missing.md first.\n";
const FAULTY_SERVERS = { db: { env: { A: "NOTE" }, command: "node", arg: ["a"] } };
const FAULTY_HOOKS = json({
  description: "NOTE",
  hooks: { PreToolUs: [{ hooks: [{ type: "command", command: "ls" }] }] },
});
const SAMPLES = {
  [AGENT]: agent("# NOTE", "model: opsu"),
  ".claude/commands/a.md": FAULTY_DEFINITION,
  ".claude/skills/release/SKILL.md": FAULTY_SKILL,
  ".claude/rules/a.md": definition("# NOTE", "globs: src/**"),
  ".claude/output-styles/a.md": FAULTY_DEFINITION,
  ".claude/settings.json": FAULTY_HOOKS,
  ".claude/mcp.json": json({ mcpServers: FAULTY_SERVERS }),
  ".claude/commands/pharn-plan.md": FAULTY_DEFINITION,
  ".claude-plugin/plugin.json": json({ description: "NOTE", name: 7 }),
  "hooks/hooks.json": FAULTY_HOOKS,
  ".mcp.json": json({ mcpServers: FAULTY_SERVERS }),
  "CLAUDE.md": FAULTY_INSTRUCTIONS,
  "GEMINI.md": FAULTY_INSTRUCTIONS,
  "AGENTS.md": FAULTY_INSTRUCTIONS,
  ".agents/skills/release/SKILL.md": FAULTY_SKILL,
  "skills/release/SKILL.md": definition("name: release", "# NOTE", "description: Fix #12 now"),
  ".gemini/agents/a.md": FAULTY_DEFINITION,
  ".gemini/commands/a.toml": 'description = "NOTE"\npromt = "Tidy"\n',
  ".gemini/policies/a.toml": '# NOTE\n[[rule]]\ntoolName = "glob"\ndecision = "dney"\npriority = 1\n',
  ".gemini/settings.json": FAULTY_HOOKS,
  ".opencode/agents/a.md": definition("description: NOTE", "model: sonnet"),
  ".opencode/modes/a.md": definition("description: NOTE", "model: sonnet"),
  ".opencode/commands/a.md": definition("description: NOTE", "model: sonnet"),
  "opencode.json": json({ username: "NOTE", modle: "a/b" }),
  ".github/agents/a.agent.md": FAULTY_DEFINITION,
  ".github/prompts/a.prompt.md": FAULTY_DEFINITION,
  ".github/instructions/a.instructions.md": FAULTY_DEFINITION,
  ".github/hooks/a.json": FAULTY_HOOKS,
  ".github/copilot/settings.json": FAULTY_HOOKS,
  ".vscode/mcp.json": json({ mcpServers: FAULTY_SERVERS }),
  ".codex/agents/a.toml": 'name = "a"\ndescription = "NOTE"\nmodle = "a"\n',
  ".codex/config.toml": '# NOTE\napproval_policy = "nevr"\n',
  ".codex/hooks.json": FAULTY_HOOKS,
  ".codex/rules/a.rules": '# NOTE\nprefix_rule(\n    pattern = ["rm"],\n    decision = "deny",\n)\n',
  ".codex-plugin/plugin.json": '{\n  "description": "NOTE",\n  "name": "kit",\n}\n',
  ".cursor/agents/a.md": definition("name: a", "description: NOTE", "tools: Read"),
  ".cursor/rules/a.mdc": definition("description: NOTE", 'globs: ["src/**"]', "alwaysAply: true"),
  ".cursor/hooks.json": json({ description: "NOTE", version: 1, hooks: { stpo: [{ command: "ls" }] } }),
  ".cursor/mcp.json": json({ mcpServers: FAULTY_SERVERS }),
  ".cursor/cli.json": json({ permissions: { allow: ["Read(NOTE)"], deny: ["Shel(rm)"] } }),
  ".cursorignore": "# NOTE\nsecrets\\keys\n",
  [GLOBAL_HARNESS]: json({ stepAgents: { apply: { agent: "claude-cli", modle: "NOTE" } } }),
  [PHARN]: json({ note: "NOTE", models: { default: { model: "sonnet-5" } } }),
};

/** What makes a sample its kind. */
const BESIDE = {
  "hooks/hooks.json": { ".claude-plugin/plugin.json": json({ name: "kit" }) },
  ".claude/commands/pharn-plan.md": { [PHARN]: "{}" },
  "AGENTS.md": { "CLAUDE.md": "@AGENTS.md\n" },
};

/** The host does not read these alike with a byte order mark. */
const HURT_BY_BOM = [
  "hooks/hooks.json",
  ".agents/skills/release/SKILL.md",
  ".gemini/settings.json",
  ".github/agents/a.agent.md",
  ".github/prompts/a.prompt.md",
  ".github/instructions/a.instructions.md",
  ".github/hooks/a.json",
  ".codex/hooks.json",
  ".cursor/hooks.json",
  ".cursor/cli.json",
  ".codex/rules/a.rules",
  ".codex-plugin/plugin.json",
  GLOBAL_HARNESS,
  PHARN,
];

const withNote = (text, note = "A note") => text.replace("NOTE", note);
const EVERY_KIND = {
  CRLF: (text) => ANY_FILE.CRLF(withNote(text)),
  "no final newline": (text) => withNote(text).trimEnd(),
  "other scripts": (text) => withNote(text, "確認 🔍 مراجعة e\u0301"),
};

it("has a sample of every kind of file that a host opens", () => {
  const sampled = Object.entries(SAMPLES).flatMap(([path, text]) => {
    const root = createProject({ ...BESIDE[path], [path]: text });
    return placesAt(normalizePath(`${root}/${path}`)).map(({ type }) => type.id);
  });
  const opened = FILE_TYPES.filter(({ kind }) => !["misplaced", "strayInstructions"].includes(kind));
  expect(opened.map(({ id }) => id).filter((id) => !sampled.includes(id))).toEqual([]);
});

describe.each(Object.entries(SAMPLES))("the sample %s", (path, text) => {
  const findingsWith = (saved) => findingsOf(path, saved, BESIDE[path]);

  it.each(Object.entries(EVERY_KIND))("gets the clean file's findings with %s", async (_, save) => {
    const expected = await findingsWith(withNote(text));
    expect(expected).not.toEqual([]);
    expect(await findingsWith(save(text))).toEqual(expected);
  });

  it("gets them with a BOM too, or is told of the mark", async () => {
    const found = await findingsWith(`\uFEFF${EVERY_KIND.CRLF(text)}`);
    if (HURT_BY_BOM.includes(path)) expect(found.join()).toMatch(/byte order mark/u);
    else expect(found).toEqual(await findingsWith(withNote(text)));
  });
});
