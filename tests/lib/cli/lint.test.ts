import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { version } from "../../../package.json" with { type: "json" };
import { findingsIn, rulesIn, runCommand } from "../../support/command.js";
import {
  agent,
  AGENT,
  CHANGE_HARNESS,
  COMMAND,
  definition,
  GLOBAL_HARNESS,
  json,
  PHARN,
  pharnCommands,
  SKILL,
} from "../../support/fixtures.js";
import { createProject, readFile } from "../../support/project.js";

const SOUND = agent("model: opus");

async function checkedFiles(root, ...args) {
  return Object.keys(findingsIn((await runCommand(root, "--format", "json", ...args)).stdout, root));
}

describe("exit code and summary", () => {
  it("exits 0 and counts each kind", async () => {
    const root = createProject({
      [AGENT]: SOUND,
      [`packages/a/${AGENT}`]: SOUND,
      ".claude/agents/README.md": "# Our agents\n",
      [COMMAND]: "Deploy.\n",
      [SKILL]: definition("description: Releases"),
      [GLOBAL_HARNESS]: "{}",
      [CHANGE_HARNESS]: "{}",
      "openspec/changes/archive/old/harness.json": "not json",
      [PHARN]: "{}",
    });
    expect(await runCommand(root)).toEqual({
      code: 0,
      stdout: "Checked 2 agents, 1 command, 1 skill, 2 harness files, 1 PHARN config.\n",
      stderr: "",
    });
  });

  it("exits 1 on an error, and says where it is", async () => {
    const root = createProject({ [AGENT]: agent("model: opsu") });
    const { code, stdout } = await runCommand(root);
    expect(code).toBe(1);
    expect(stdout).toContain(join(root, AGENT));
    expect(stdout).toMatch(/4:8.*error.*`opsu`.*agent-config\/agent-model-declared/u);
  });

  it("lets a warning pass, unless --strict", async () => {
    const root = createProject({ [AGENT]: agent("model: opus", "color: teal") });
    expect(await runCommand(root)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("valid-frontmatter-values"),
    });
    expect(await runCommand(root, "--strict")).toMatchObject({ code: 1 });
  });

  it.each([[[]], [["--format", "json"]], [["notes.md"]]])(
    "exits 1 when there is nothing to check: %j",
    async (args) => {
      const root = createProject({ "notes.md": "# Notes\n", ".claude/agents/": "" });
      expect(await runCommand(root, ...args)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("Found no agent"),
      });
    },
  );

  it.each([
    [["--nope"], "--nope"],
    [["--json"], "--json"],
    [["--format"], "--format"],
    [["--format", "nope"], 'no formatter "nope"'],
    [["--format", "./formatter.js"], 'no formatter "./formatter.js"'],
    [["missing"], 'no file or folder "missing"'],
    [["status", "--fix"], "--fix"],
    [["status", "a", "b"], '"b" is one argument too many'],
  ])("exits 2 on %j", async (args, cause) => {
    expect(await runCommand(createProject({ [AGENT]: SOUND }), ...args)).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  it("answers --help and --version", async () => {
    const root = createProject();
    expect(await runCommand(root, "--help")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("agent-config status"),
    });
    expect(await runCommand(root, "--version")).toMatchObject({ code: 0, stdout: `${version}\n` });
  });

  it.each(["json", "json-with-metadata"])("keeps the summary out of the %s report", async (format) => {
    const { stdout, stderr } = await runCommand(createProject({ [AGENT]: agent() }), "--format", format);
    expect(JSON.stringify(JSON.parse(stdout))).toContain("agent-config/agent-model-declared");
    expect(stderr).toContain("Checked 1 agent.");
  });
});

describe("which files", () => {
  it("takes files and folders, each once, and passes over a file that is not ours", async () => {
    const root = createProject({ [AGENT]: SOUND, [COMMAND]: "Go.\n", [GLOBAL_HARNESS]: "{}", "notes.md": "" });
    expect(await checkedFiles(root, AGENT, ".claude/agents", "notes.md", "openspec")).toEqual([AGENT, GLOBAL_HARNESS]);
  });

  it("checks a folder outside the working directory", async () => {
    const root = createProject({ [AGENT]: agent() });
    const { stdout } = await runCommand(createProject(), root, "--format", "json");
    expect(rulesIn(findingsIn(stdout, root)[AGENT])).toEqual(["agent-model-declared"]);
  });

  it("leaves installed packages alone, unless it is pointed at one", async () => {
    const inPackage = `node_modules/kit/${AGENT}`;
    const root = createProject({
      [AGENT]: SOUND,
      [inPackage]: agent(),
      "env/pyvenv.cfg": "",
      [`env/lib/${AGENT}`]: agent(),
    });
    expect(await checkedFiles(root)).toEqual([AGENT]);
    const { stdout } = await runCommand(root, "node_modules/kit", "--format", "json");
    expect(rulesIn(findingsIn(stdout, root)[inPackage])).toEqual(["agent-model-declared"]);
  });

  it("leaves out Claude Code's worktrees, and what --ignore-pattern matches", async () => {
    const root = createProject({
      [AGENT]: SOUND,
      [`.claude/worktrees/w/${AGENT}`]: SOUND,
      [`build/${AGENT}`]: agent(),
      [`a/fixtures/${AGENT}`]: agent(),
    });
    expect(await checkedFiles(root)).toEqual([AGENT, `a/fixtures/${AGENT}`, `build/${AGENT}`]);
    expect(await runCommand(root, "--ignore-pattern", "build/", "--ignore-pattern", "**/fixtures/")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Checked 1 agent\./u),
    });
  });

  it("follows a linked skill folder and a linked .claude, and no other link", async () => {
    const elsewhere = createProject({ "release/SKILL.md": definition("model: opsu"), [AGENT]: agent() });
    const root = createProject({ ".claude/skills/": "", "app/": "" });
    symlinkSync(join(elsewhere, "release"), join(root, ".claude/skills/release"));
    symlinkSync(join(elsewhere, ".claude"), join(root, "app/.claude"));
    symlinkSync(elsewhere, join(root, "vendor"));
    const findings = findingsIn((await runCommand(root, "--format", "json")).stdout, root);
    expect(Object.entries(findings).map(([file, messages]) => [file, rulesIn(messages)])).toEqual([
      [SKILL, ["valid-skill-model"]],
      [`app/${AGENT}`, ["agent-model-declared"]],
    ]);
  });

  it("checks each project that links to one shared folder", async () => {
    const root = createProject({ "shared/reviewer.md": agent(), "a/.claude/": "", "b/.claude/": "" });
    for (const project of ["a", "b"]) symlinkSync(join(root, "shared"), join(root, project, ".claude/agents"));
    expect(await checkedFiles(root)).toEqual([`a/${AGENT}`, `b/${AGENT}`]);
  });

  it("names each link that leads nowhere, survives loops, and checks the rest", async () => {
    const root = createProject({
      [AGENT]: SOUND,
      ".claude/skills/": "",
      ".claude/agents/a/": "",
      ".claude/agents/b/": "",
    });
    const links = {
      ".claude/agents/gone.md": "nowhere",
      ".claude/agents/self.md": "self.md",
      ".claude/agents/up": "..",
      ".claude/agents/a/to-b": "../b",
      ".claude/agents/b/to-a": "../a",
      ".claude/skills/gone": "nowhere",
      unrelated: "nowhere",
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
    const { code, stdout } = await runCommand(root, "--format", "json");
    const texts = Object.entries(findingsIn(stdout, root)).map(([file, messages]) => [
      file,
      messages.map(({ message }) => message),
    ]);
    expect(code).toBe(1);
    expect(Object.fromEntries(texts)).toEqual({
      [AGENT]: [],
      ".claude/agents/gone.md": ["This file cannot be checked, because it is a link to nothing."],
      ".claude/agents/self.md": ["This file cannot be checked, because it is a link that leads back to itself."],
      ".claude/skills/gone/SKILL.md": ["This file cannot be checked, because it is a link to nothing."],
    });
  });

  it.each([GLOBAL_HARNESS, CHANGE_HARNESS, PHARN, SKILL])(
    "names a folder that stands where %s should be",
    async (path) => {
      const root = createProject({ [AGENT]: SOUND, [`${path}/`]: "" });
      const { code, stdout } = await runCommand(root, "--format", "json");
      expect(code).toBe(1);
      expect(findingsIn(stdout, root)[path]).toMatchObject([
        { message: "This file cannot be checked, because it is a folder." },
      ]);
    },
  );
});

describe("--fix", () => {
  it("writes the fixes, and only then", async () => {
    const legacy = json({ stepAgents: { apply: { agent: "claude-cli", dispatch: "vscode-chat" } } });
    const root = createProject({ [GLOBAL_HARNESS]: legacy });
    await runCommand(root);
    expect(readFile(root, GLOBAL_HARNESS)).toBe(legacy);
    expect(await runCommand(root, "--fix")).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Checked/u) });
    expect(readFile(root, GLOBAL_HARNESS)).toBe(json({ stepAgents: { apply: { agent: "vscode-chat" } } }));
  });

  it("does not report what another file's fix has settled", async () => {
    const root = createProject({
      ...pharnCommands(),
      ".claude/commands/pharn-plan.md": `\n${definition("model: sonnet", "effort: high")}`,
      [PHARN]: json({ models: { stages: { default: { model: "sonnet", effort: "high" } } } }),
    });
    expect(await runCommand(root)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("stage-frontmatter-agreement"),
    });
    expect(await runCommand(root, "--fix")).toMatchObject({ code: 0 });
  });

  it("leaves nothing for a second run when one file's fix allows another's", async () => {
    const root = createProject({
      ...pharnCommands(),
      ".claude/commands/pharn-plan.md": `\n${definition("model: opus", "effort: max")}`,
      [PHARN]: "{}\n",
    });
    expect(await runCommand(root, "--fix", "--strict")).toMatchObject({ code: 0 });
    expect(JSON.parse(readFile(root, PHARN)).models.stages.plan).toEqual({ model: "opus", effort: "max" });
  });
});

it("honours disable comments, and does not mind those for other plugins", async () => {
  const root = createProject({
    [AGENT]: agent(
      "# eslint-disable-next-line agent-config/no-silent-inherit, yml/quotes",
      "model: inherit",
      "# eslint-disable-next-line agent-config/no-custom-keys",
      "team: web",
    ),
  });
  expect(await runCommand(root)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Checked 1 agent/u) });
});

describe.each([
  ["that its schema refuses", String.raw`{ "\u001b[2J\n::error::": 1 }`, "Inline configuration"],
  [
    "on which it throws",
    String.raw`{ "justified": [{ "file": "\u001b[2J\n::error::", "why": "Wanted", "rationale": "(" }] }`,
    "invalid `rationale`",
  ],
])("an inline rule option %s", (_, option, cause) => {
  const files = {
    [AGENT]: agent(`# eslint agent-config/no-silent-inherit: ["error", ${option}]`, "model: inherit"),
    [`z\u001B[2J/${AGENT}`]: agent("model: opsu"),
  };

  it.each(["stylish", "json", "html"])("is a finding in plain text, beside the other files', in %s", async (format) => {
    const { code, stdout, stderr } = await runCommand(createProject(files), "--format", format);
    expect(code).toBe(1);
    expect(stdout).toContain(cause);
    expect(stdout).toContain("agent-config/agent-model-declared");
    expect(stdout + stderr).not.toContain("\u001B[2J");
    expect(stdout + stderr).not.toMatch(/^::error/mu);
  });
});

it.each(["html", "json-with-metadata", "@microsoft/sarif"])(
  "describes the rules in %s, after --fix and for a file that was never read",
  async (format) => {
    const root = createProject({ [AGENT]: `\n${agent()}`, ".claude/skills/gone": { linkTo: "nowhere" } });
    const { code, stdout } = await runCommand(root, "--fix", "--format", format);
    expect(code).toBe(1);
    expect(stdout).toContain("agent-model-declared.md");
    expect(stdout).toContain("no-unreadable-input.md");
  },
);
