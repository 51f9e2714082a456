import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { renderSection } from "../../../lib/cli/reports.js";
import { runCommand } from "../../support/command.js";
import { agent, AGENT, definition, json, SETTINGS } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";

const skill = (name) => definition(`name: ${name}`, "description: Helps");
const guard = (event, matcher) => ({ [event]: [{ matcher, hooks: [{ type: "command", command: "guard --strict" }] }] });

const PROJECT = {
  "CLAUDE.md": "Be brief.\n@docs/style.md\n",
  "docs/style.md": "Use tabs.\n",
  [AGENT]: agent("model: opus"),
  ".claude/agents/broken.md": "No frontmatter.\n",
  ".claude/skills/own/SKILL.md": skill("own"),
  ".claude/skills/shared": { linkTo: "../../.agents/skills/shared" },
  ".agents/skills/shared/SKILL.md": skill("shared"),
  [SETTINGS]: json({
    permissions: { deny: ["Bash(rm *)", "Bash(deploy *)", "Write(.env)"] },
    hooks: guard("PreToolUse", "Bash"),
  }),
  ".codex/rules/default.rules": 'prefix_rule(pattern = ["rm"], decision = "forbidden")\n',
};

const statusOf = async (files, ...flags) => (await runCommand(createProject(files), "status", ...flags)).stdout;

describe("by default", () => {
  it("has a column for each host in use, and then the gaps between them", async () => {
    expect((await statusOf(PROJECT)).split("\n")).toEqual([
      "What each host gets",
      "                Claude Code     Codex",
      "  Instructions  35 B            -",
      "                CLAUDE.md",
      "                docs/style.md",
      "  Agents        1, and 1 dead   -",
      "                reviewer: opus",
      "  Skills        2               1",
      "  Guards        1               -",
      "  Deny rules    2, and 1 dead   1",
      "  For each thing, and why one is dead, add --all or --host <name>.",
      "",
      "Gaps",
      "  Codex gets no instructions.",
      "  Only in Claude Code, 1 guard: guard.",
      "  Only in Claude Code, 1 deny rule: Bash(deploy *).",
      "  Codex cannot see 1 skill: own.",
      "",
    ]);
  });

  it("makes no finding of a gap", async () => {
    const files = { "CLAUDE.md": "Be brief.\n", ".codex/config.toml": "", ".claude/skills/own/SKILL.md": skill("own") };
    expect(await statusOf(files)).toContain("Codex cannot see 1 skill");
    expect(await runCommand(createProject(files), "--max-warnings", "0")).toMatchObject({ code: 0 });
  });

  it("counts an agent that cannot be read as dead", async () => {
    const files = { [AGENT]: agent("model: opus"), ".claude/agents/gone.md": { linkTo: "nowhere.md" } };
    expect(await statusOf(files)).toMatch(/Agents +1, and 1 dead\n/u);
    expect(await statusOf(files, "--host", "claude-code")).toContain("it is a link to nothing");
  });

  it("counts all of a host as dead where it does not start, and nothing of another", async () => {
    const files = {
      ...PROJECT,
      ".codex/config.toml": "= broken",
      ".codex/hooks.json": json({ hooks: guard("PreToolUse", "Bash") }),
    };
    const why = "Codex refuses .codex/config.toml and does not start.";
    expect(await statusOf(files)).toMatch(/Skills +2 +1 dead\n +Guards +1 +1 dead\n/u);
    expect(await statusOf(files)).toContain(`\n${why}\n`);
    const { hooks, skills } = JSON.parse(await statusOf(files, "--json"));
    expect([...hooks, ...skills].flatMap(({ file, problem }) => (problem ? [[file, problem]] : []))).toEqual([
      [".codex/hooks.json", why],
    ]);
  });

  it("tells apart the guards and the rules that are shown alike", async () => {
    const hooks = (...commands) => ({
      PreToolUse: [{ matcher: "Bash", hooks: commands.map((command) => ({ type: "command", command })) }],
    });
    const [shared, own] = ['node -e "check(1)"', 'node -e "check(2)"'];
    const deny = ["Bash(deploy prod)", "Bash(deploy staging)"];
    const text = await statusOf({
      [SETTINGS]: json({ hooks: hooks(shared, own, "guard claude"), permissions: { deny } }),
      ".codex/hooks.json": json({ hooks: hooks(shared, "guard codex") }),
    });
    expect(text).toContain("Only in Claude Code, 1 guard: node -e ….\n");
    expect(text).toContain("Only in Claude Code, 2 deny rules");
  });

  it("counts many agents by their models", async () => {
    const agents = Array.from({ length: 40 }, (_, index) => [
      `.claude/agents/a${index}.md`,
      definition(`name: a${index}`, "description: d", `model: ${index < 30 ? "haiku" : "opus"}`),
    ]);
    const text = await statusOf(Object.fromEntries(agents));
    expect(text).toMatch(/Agents +40\n +30 on haiku\n +10 on opus\n/u);
  });

  it("counts what a guest takes from another host's files, as that guest has it", async () => {
    const hooks = {
      PreToolUse: [...guard("PreToolUse", "Bash").PreToolUse, ...guard("PreToolUse", "mcp__db__drop").PreToolUse],
    };
    const files = { [SETTINGS]: json({ hooks }), ".github/copilot-instructions.md": "Be brief.\n" };
    const { summary } = JSON.parse(await statusOf(files, "--json"));
    expect(summary.hosts.map(({ host, counts }) => [host, counts.guards])).toEqual([
      ["claude-code", { working: 2, dead: 0 }],
      ["copilot", { working: 1, dead: 1 }],
    ]);
  });

  it("names a host that runs another's agent without its limits", async () => {
    const files = {
      [AGENT]: agent("model: opus", "disallowedTools: Bash"),
      ".cursor/mcp.json": json({ mcpServers: {} }),
    };
    expect(await statusOf(files)).toContain("Cursor ignores the limits of 1 agent: reviewer.");
  });
});

describe("in detail", () => {
  it("lists the instruction files, their imports and their sizes", async () => {
    const files = { ...PROJECT, "AGENTS.md": "x".repeat(40_000) };
    const { instructions } = JSON.parse(await statusOf(files, "--json"));
    expect(instructions).toEqual(
      expect.arrayContaining([
        expect.objectContaining({
          file: "CLAUDE.md",
          host: "claude-code",
          loads: "start",
          bytes: 25,
          imports: [{ file: "docs/style.md", by: "CLAUDE.md", bytes: 10 }],
        }),
        expect.objectContaining({ file: "AGENTS.md", host: "claude-code", loads: "never" }),
        expect.objectContaining({ file: "AGENTS.md", host: "codex", bytes: 40_000, keptBytes: 32_768 }),
      ]),
    );
    const text = await statusOf(files, "--all");
    expect(text).toMatch(/Claude Code +docs\/style\.md +through CLAUDE\.md +10 B\n/u);
    expect(text).toMatch(/Codex +AGENTS\.md +at the start +40\.0 kB +cut after 32\.8 kB\n/u);
  });

  it("shows one host's things alone, and a linked skill once", async () => {
    const namesOf = async (host) => {
      const { agents, skills } = JSON.parse(await statusOf(PROJECT, "--host", host, "--json"));
      return [agents.length, ...skills.map(({ name }) => name).sort()];
    };
    expect(await namesOf("claude-code")).toEqual([2, "own", "shared"]);
    expect(await namesOf("codex")).toEqual([0, "shared"]);
    // The project shows no sign of it, but it is asked for.
    expect(await namesOf("gemini")).toEqual([0, "shared"]);
    expect(await statusOf({ [SETTINGS]: "{}" }, "--host", "gemini")).toContain("sets up anything that this host runs");
  });

  it("lists a linked skill once among all", async () => {
    expect((await statusOf(PROJECT, "--all")).match(/^ +shared .*/gmu)).toEqual([expect.stringContaining(".agents/")]);
  });

  it("breaks no path while a sentence can be wrapped", () => {
    const [path, why] = [".claude/agents/a-rather-long-name-of-a-file.md", "many short words ".repeat(9)];
    expect(renderSection({ title: "", header: ["FILE", "WHY"], rows: [[path, why]] }, 72)).toContain(path);
  });

  it.each([
    [["--host", "claude"], 'There is no host "claude". Use claude-code, '],
    [["--host", "codex", "--all"], "Give --host or --all, not both."],
    [["--format", "html"], 'status has no format "html".'],
  ])("refuses %j", async (flags, message) => {
    const { code, stderr } = await runCommand(createProject(PROJECT), "status", ...flags);
    expect(code).toBe(2);
    expect(stderr).toContain(message);
  });

  it("fits the terminal, and loses no word", () => {
    const run = (COLUMNS) =>
      spawnSync(process.execPath, [`${import.meta.dirname}/../../../dist/cli.cjs`, "status", "--all"], {
        cwd: createProject(PROJECT),
        env: { ...process.env, COLUMNS },
        encoding: "utf8",
      }).stdout;
    const [narrow, wide] = [run("70"), run("1000")];
    const widthOf = (text) => Math.max(...text.split("\n").map(({ length }) => length));
    const lettersOf = (text) => [...text.replace(/\s/gu, "")].sort();
    expect(widthOf(narrow)).toBeLessThanOrEqual(70);
    expect(widthOf(wide)).toBeGreaterThan(70);
    expect(lettersOf(narrow)).toEqual(lettersOf(wide));
  });
});

it("prints Markdown in which a user's text stays text", async () => {
  const files = { ".claude/agents/a.md": definition('name: "@all | <b>"', "description: d", "model: opus") };
  expect(await statusOf(files, "--format", "markdown")).toBe(
    [
      "## What each host gets",
      "",
      "|  | Claude Code |",
      "| --- | --- |",
      "| Instructions | - |",
      "| Agents | 1 |",
      "|  | `@all \\| <b>`: `opus` |",
      "",
      "### Gaps",
      "",
      "- Claude Code gets no instructions.",
      "",
    ].join("\n"),
  );
  expect(await statusOf(files, "--all", "--format", "markdown")).toContain("| `@all \\| <b>` | `opus` |");
});

describe("a thing that works only in part", () => {
  const listed = async (files, list) => JSON.parse(await statusOf(files, "--json"))[list];
  const hooksWith = (handler) => json({ hooks: { PreToolUse: [{ hooks: [{ type: "command", ...handler }] }] } });

  it("is a guard that the host does not wait for", async () => {
    const [{ note }] = await listed({ [SETTINGS]: hooksWith({ command: "exit 2", async: true }) }, "hooks");
    expect(note).toContain("does not wait for an `async` hook");
  });

  it("is a skill whose file is in the wrong letter case", async () => {
    const [{ note }] = await listed({ ".claude/skills/a/skill.md": skill("a") }, "skills");
    expect(note).toContain("SKILL.md");
  });

  it("is shown with its script, where that is found through git", async () => {
    const command = '"$(git rev-parse --show-toplevel)"/guard.sh';
    expect(await listed({ ".codex/hooks.json": hooksWith({ command }) }, "hooks")).toMatchObject([{ runs: command }]);
  });
});

describe("the summary", () => {
  const summaryIn = async (root, ...args) =>
    JSON.parse((await runCommand(root, "status", "--json", ...args)).stdout).summary;
  const hooked = (event, command) => json({ hooks: { [event]: [{ hooks: [{ type: "command", command }] }] } });
  const APPROVE = `echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}'`;

  it.each([
    ["grep -q rm && exit 1", { guards: { working: 0, dead: 1 } }],
    [APPROVE, { guards: { working: 0, dead: 0 }, otherHooks: { working: 1, dead: 0 } }],
    [`./policy.sh && ${APPROVE}; exit $?`, { otherHooks: { working: 0, dead: 0 } }],
    [`grep -q rm && exit 2; ${APPROVE}`, { guards: { working: 1, dead: 0 } }],
  ])("counts only a hook that can block as a working guard: %s", async (command, counts) => {
    const { hosts } = await summaryIn(createProject({ [SETTINGS]: hooked("PreToolUse", command) }));
    expect(hosts).toMatchObject([{ counts }]);
  });

  it.each([
    ["read", []],
    ["edit", ["Claude Code", "OpenCode"]],
  ])("sets a rule against reading beside OpenCode's against `%s`", async (tool, having) => {
    const { gaps } = await summaryIn(
      createProject({
        [SETTINGS]: json({ permissions: { deny: ["Read(.env)"] } }),
        "opencode.json": json({ permission: { [tool]: { ".env": "deny" } } }),
      }),
    );
    expect(
      gaps
        .filter(({ kind }) => kind === "denyRules")
        .flatMap((gap) => gap.having)
        .sort(),
    ).toEqual(having);
  });

  it("tells scripts called `index` apart by their folders", async () => {
    const { gaps } = await summaryIn(
      createProject({
        [SETTINGS]: hooked("PreToolUse", "node hooks/no-rm/index.js"),
        ".gemini/settings.json": hooked("BeforeTool", "node hooks/log/index.js"),
        "hooks/no-rm/index.js": "",
        "hooks/log/index.js": "",
      }),
    );
    const guards = gaps.filter(({ kind }) => kind === "guards");
    expect(guards.flatMap(({ names }) => names)).toEqual(["no-rm/index.js", "log/index.js"]);
  });

  it("knows that a package gets the instructions of its repository", async () => {
    const root = createProject({
      ".git/HEAD": "",
      "CLAUDE.md": "Be brief.\n",
      "app/.claude/settings.json": "{}",
      "app/.codex/config.toml": "",
    });
    expect((await summaryIn(root, "app")).gaps).toMatchObject([{ kind: "instructions", lacking: ["Codex"] }]);
  });

  it("gives no instructions to a host that does not start", async () => {
    const root = createProject({ "GEMINI.md": "Be brief.\n", ".gemini/settings.json": '{ "model": }' });
    expect((await summaryIn(root)).hosts).toMatchObject([{ name: "Gemini CLI", instructions: [] }]);
  });

  it("keeps the rows' labels whole on a narrow screen", () => {
    const section = { title: "T", header: ["", "A", "B"], rows: [["Instructions", "a".repeat(20), "b".repeat(20)]] };
    expect(renderSection(section, 36)).toContain("  Instructions  aaaaaaaaa  bbbbbbbbb\n");
  });
});
