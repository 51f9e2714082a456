import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { findingsIn, rulesIn, runCommand } from "../../support/command.js";
import { agent, AGENT, definition, json } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";

// A mode cannot keep root out of a folder, and CI often runs as root.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  function readdirSync(path, options) {
    if (String(path).endsWith("/locked/")) throw Object.assign(new Error("EACCES"), { code: "EACCES" });
    return fs.readdirSync(path, options);
  }
  return { ...fs, readdirSync };
});

const SOUND = { [AGENT]: agent("model: opus") };
const CHECKED = "Checked 1 agent.\n";
const UNREAD = "Not checked, because agent-config does not read them:";
const skill = (name) => definition(`name: ${name}`, "description: Helps");

describe("the closing lines", () => {
  const root = createProject({
    ...SOUND,
    ".gitignore": "vendor/\n.cursor/\n",
    ...Object.fromEntries(["a", "b", "c", "d"].map((name) => [`vendor/${name}/${AGENT}`, agent()])),
    "vendor/e/QWEN.md": "",
    "a/QWEN.md": "",
    "QWEN.md": "",
    ".cursor/commands/ship.md": "",
  });
  const closing = [
    "Not checked, because git ignores the project: vendor/a, vendor/b, vendor/c and 1 more.\n",
    `${UNREAD} Cursor's other files (.cursor/commands/ship.md); Qwen Code's files (QWEN.md and 1 more).\n`,
  ].join("");

  it("end a green run", async () => {
    expect(await runCommand(root)).toEqual({ code: 0, stdout: CHECKED + closing, stderr: "" });
  });

  it("stay out of a report that a program reads", async () => {
    const { stdout, stderr } = await runCommand(root, "--format", "json");
    expect([Object.keys(findingsIn(stdout, root)), stderr]).toEqual([[AGENT], CHECKED + closing]);
  });

  it("end the status, whose JSON lists every path", async () => {
    expect((await runCommand(root, "status")).stdout.split("\n\n").at(-1)).toBe(closing);
    const { stdout, stderr } = await runCommand(root, "status", "--json");
    expect(stderr).toBe(closing);
    expect(JSON.parse(stdout).notChecked).toEqual([
      ...["a", "b", "c", "d"].map((name) => ({ path: `vendor/${name}`, cause: "gitIgnored", detail: null })),
      { path: ".cursor/commands/ship.md", cause: "unread", detail: "Cursor's other files" },
      { path: "QWEN.md", cause: "unread", detail: "Qwen Code's files" },
      { path: "a/QWEN.md", cause: "unread", detail: "Qwen Code's files" },
    ]);
  });

  it("do not name what the user has ignored", async () => {
    const patterns = ["vendor/", "**/ship.md", "QWEN.md", "a/"].flatMap((pattern) => ["--ignore-pattern", pattern]);
    expect((await runCommand(root, ...patterns)).stdout).toBe(CHECKED);
  });

  it("do not name an ignored project that is also an argument", async () => {
    expect((await runCommand(root, ".", "vendor/a")).stdout).toContain("project: vendor/b, vendor/c, vendor/d.\n");
  });

  it.each([[[]], [["status"]]])("say what there is when nothing can be checked: %j", async (args) => {
    expect(await runCommand(createProject({ ".windsurfrules": "" }), ...args)).toEqual({
      code: 1,
      stdout: "",
      stderr: `Found no agent, skill or other agent configuration to check.\n${UNREAD} Windsurf's files (.windsurfrules).\n`,
    });
  });

  it("say of a named file what it is", async () => {
    expect((await runCommand(root, AGENT, "QWEN.md")).stderr).toBe(
      `"QWEN.md" was not checked, because agent-config does not read Qwen Code's files.\n`,
    );
  });
});

describe("configuration that no check reads", () => {
  const notChecked = async (files) =>
    JSON.parse((await runCommand(createProject({ ...SOUND, ...files }), "status", "--json")).stdout).notChecked;

  it.each([
    [".kiro/steering/product.md", "", "Kiro's files"],
    ["app/.clinerules/style.md", "", "Cline's files"],
    [".cline/skills/a/SKILL.md", skill("a"), "Cline's files"],
    [".cursor/commands", { linkTo: "../.claude/agents" }, "Cursor's other files"],
    ["skills/group/a/SKILL.md", skill("a"), "skills in other places"],
    [".github/workflows/a.yml", "- uses: anthropics/claude-code-action@v1", "workflows that run an agent"],
    [".github/workflows/a.yaml", "- run: codex exec 'Review'", "workflows that run an agent"],
    [".github/copilot/settings.json", '{ "model": "x" }', "Copilot's settings other than hooks"],
  ])("includes %s", async (path, content, detail) => {
    expect(await notChecked({ [path]: content })).toEqual([{ path, cause: "unread", detail }]);
  });

  it.each([
    [{ ".github/workflows/a.yml": "- run: npm test" }],
    [{ "docs/ABOUT-AGENTS.md": "", "CLAUDE.md.bak": "", ".kiro/specs/a/tasks.md": "" }],
    [{ ".gemini/settings.json": "{}" }],
    [{ "shared/a/SKILL.md": skill("a"), ".claude/skills/a": { linkTo: "../../shared/a" } }],
  ])("does not include %j", async (files) => {
    expect(await notChecked(files)).toEqual([]);
  });
});

describe("a folder", () => {
  it("that cannot be listed is an error, and is named by status", async () => {
    const root = createProject({ ...SOUND, [`packages/locked/${AGENT}`]: agent() });
    const { code, stdout } = await runCommand(root, "--format", "json");
    expect(code).toBe(1);
    expect(findingsIn(stdout, root)["packages/locked"]).toMatchObject([
      {
        ruleId: "agent-config/no-unreadable-input",
        message: "This folder cannot be searched, because permission is denied. Repair it, or ignore it.",
      },
    ]);
    expect(await runCommand(root, "status")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("the folder cannot be listed: packages/locked.\n"),
    });
  });

  it.each(["stylish", "github", "html", "@microsoft/sarif"])(
    "that cannot be listed is reported in %s",
    async (format) => {
      expect(await runCommand(createProject({ ...SOUND, "locked/": "" }), "--format", format)).toMatchObject({
        code: 1,
        stdout: expect.stringContaining("This folder cannot be searched"),
      });
    },
  );

  it.each([{ ".gitignore": "locked/" }, { "agent-config.json": json({ ignores: ["locked/"] }) }])(
    "that cannot be listed is passed over under %j",
    async (files) => {
      const root = createProject({ ...SOUND, "locked/": "", ...files });
      expect(await runCommand(root)).toMatchObject({ code: 0, stdout: CHECKED });
    },
  );

  // Other systems refuse such a name.
  it.runIf(process.platform === "linux").each([
    ["caf\xE9", "This folder cannot be searched, because its name is not valid UTF-8"],
    [".claude/skills/caf\xE9", "This file cannot be checked, because its name is not valid UTF-8"],
  ])("named %j in Latin-1 is an error", async (name, message) => {
    const root = createProject(SOUND);
    const folder = Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, "latin1")]);
    mkdirSync(folder, { recursive: true });
    writeFileSync(Buffer.concat([folder, Buffer.from("/SKILL.md")]), skill("a"));
    expect(await runCommand(root)).toMatchObject({ code: 1, stdout: expect.stringContaining(message) });
    expect((await runCommand(root, "status", "--json")).stdout).toContain("its name is not valid UTF-8");
  });

  it("with U+FFFD or a backslash in its name is checked and fixed, from outside and inside", async () => {
    const paths = [`a\\b/${AGENT}`, `c\uFFFD/${AGENT}`];
    const root = createProject(Object.fromEntries(paths.map((path) => [path, `\n${agent("model: opus")}`])));
    expect(await runCommand(join(root, "a\\b"))).toMatchObject({ code: 1, stdout: expect.stringContaining(paths[0]) });
    expect((await runCommand(root, "--format", "github")).stdout).toContain(`file=${paths[0]},`);
    expect(new Set((await lint(root)).messages.map(({ file }) => file)).size).toBe(2);
    expect(await runCommand(root, "--fix")).toMatchObject({ code: 0, stdout: "Checked 2 agents.\n" });
  });
});

describe("a pattern for every folder of some name", () => {
  const BUILD = ".claude/skills/build/SKILL.md";
  const NESTED = ".claude/commands/ci/build/deep/go.md";
  const files = { ...SOUND, [BUILD]: skill("build"), [NESTED]: "Go.\n", [`build/${AGENT}`]: agent() };
  const projectWith = (config) => createProject({ ...files, "agent-config.json": json(config) });

  it.each(["**/build/", "**/build/**", "**/build"])("%s is an error, whose advice works", async (pattern) => {
    const root = projectWith({ ignores: [pattern] });
    const { code, stdout } = await runCommand(root, "--format", "json");
    const findings = findingsIn(stdout, root);
    expect(code).toBe(1);
    expect(Object.keys(findings)).toEqual([AGENT, NESTED, BUILD]);
    expect(rulesIn(findings[BUILD])).toEqual(["no-hidden-files"]);

    const advised = [NESTED, BUILD].map((path) => JSON.parse(/Add `(.*)`/u.exec(findings[path][0].message)[1]));
    expect(await runCommand(projectWith({ ignores: [pattern, ...advised] }))).toMatchObject({
      code: 0,
      stdout: "Checked 1 agent, 1 command, 1 skill.\n",
    });
  });

  it("is an error as --ignore-pattern too, and is named by status", async () => {
    const args = [createProject(files), "--ignore-pattern", "**/build/"];
    expect(await runCommand(...args)).toMatchObject({ code: 1, stdout: expect.stringContaining("`--ignore-pattern`") });
    expect((await runCommand(args[0], "status", ...args.slice(1))).stdout).toContain(`covers too much: ${BUILD}, `);
  });

  it.each([
    { ignores: ["build/", ".claude/skills/build/", ".claude/commands/ci/"] },
    { ignores: ["**/build/"], rules: { "no-hidden-files": "off" } },
  ])("is no error under %j", async (config) => {
    expect(await runCommand(projectWith(config))).toMatchObject({ code: 0, stdout: expect.stringContaining(CHECKED) });
  });
});

describe("a pattern for a whole kind of a checked project", () => {
  const OTHER = ".claude/agents/other.md";
  const files = {
    ...SOUND,
    [OTHER]: SOUND[AGENT].replace("reviewer", "other"),
    ".claude/skills/a/SKILL.md": skill("a"),
    "CLAUDE.md": "Be brief.\n",
    ".mcp.json": json({ mcpServers: {} }),
  };
  const projectWith = (ignores) => createProject({ ...files, "agent-config.json": json({ ignores }) });

  it.each([
    [".claude/agents/", 1],
    ["**/SKILL.md", 1],
    ["**/.claude", 2],
    ["**/*.md", 3],
    ["*.json", 1],
  ])("%s is an error for each of %i kinds, whose advice works", async (pattern, count) => {
    const { code, stdout } = await runCommand(projectWith([pattern]), "--format", "json");
    const messages = JSON.parse(stdout).flatMap((result) => result.messages);
    expect([code, rulesIn(messages)]).toEqual([1, Array(count).fill("no-hidden-files")]);

    const advised = messages.flatMap(({ message }) => JSON.parse(`[${/Add `(.*)`/u.exec(message)[1]}]`));
    expect(await runCommand(projectWith([pattern, ...advised]))).toEqual(await runCommand(projectWith([])));
  });

  it("says how many files it hides", async () => {
    expect((await runCommand(projectWith([".claude/agents/"]))).stdout).toContain(
      'This file and 1 more are not checked, because a pattern in `ignores` matches every agent of the project. Add `"!.claude/", "!.claude/agents/**"` after it',
    );
  });

  it.each([[[AGENT, OTHER]], [[".claude/agents/*", `!${AGENT}`]], [["CLAUDE.md", ".mcp.json"]]])(
    "is not %j, which picks files",
    async (ignores) => {
      expect(await runCommand(projectWith(ignores))).toMatchObject({
        code: 0,
        stdout: expect.not.stringContaining("Not"),
      });
    },
  );
});

it.each([
  [["**/test-*"], 1, 'Add `"!.claude/agents/test-runner.md"` after it'],
  [["**/test-*", "!.claude/agents/test-runner.md"], 0, "Checked 2 agents"],
  [["**/test-*.md"], 0, "Checked 1 agent"],
  [[".claude/agents/test-*"], 0, "Checked 1 agent"],
  [["**/*.local.*"], 0, "Checked 2 agents.\n"],
])("under the patterns %j for files, exits %i", async (ignores, code, text) => {
  const root = createProject({
    ...SOUND,
    ".claude/agents/test-runner.md": SOUND[AGENT].replace("reviewer", "test-runner"),
    ".claude/settings.local.json": "{}",
    "agent-config.json": json({ ignores }),
  });
  expect(await runCommand(root)).toMatchObject({ code, stdout: expect.stringContaining(text) });
});

it("checks the skills beside a marketplace that does not list them", async () => {
  const root = createProject({
    ".claude-plugin/marketplace.json": json({
      name: "market",
      owner: { name: "Team" },
      plugins: [{ name: "a", source: "./skills/a" }],
    }),
    "skills/a/SKILL.md": skill("a"),
    "skills/b/SKILL.md": "No frontmatter.\n",
  });
  const findings = findingsIn((await runCommand(root, "--format", "json")).stdout, root);
  expect(findings["skills/a/SKILL.md"]).toEqual([]);
  expect(findings["skills/b/SKILL.md"]).toHaveLength(1);
});
