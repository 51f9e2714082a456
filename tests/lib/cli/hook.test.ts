import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { MAY_BE_OURS } from "../../../lib/cli/hook.js";
import { HOSTS } from "../../../lib/run/hosts.js";
import { runWithInput } from "../../support/command.js";
import { agent, AGENT, definition, SETTINGS, SKILL } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";
import { repository, rules } from "../../support/repository.js";

const BIN = fileURLToPath(new URL("../../../dist/cli.cjs", import.meta.url));
const WARNED = ".claude/commands/go.md";
const root = createProject({
  [AGENT]: agent("model: sonet"),
  [SKILL]: definition("description: d"),
  [WARNED]: definition("modle: opus"),
  "README.md": "",
  "main.py": "",
  "broken/agent-config.json": "{ ,",
  "broken/notes.md": "",
  "own/agent-config.json": '\uFEFF{ "preset": "strict", "agents": ["team"] }',
  "own/team/reviewer.md": agent("model: sonet"),
  "own/notes.md": "",
  "slip/agent-config.json": '{ "rulez": {}, "agents": ["team"] }',
  "slip/team/reviewer.md": agent("model: opus"),
  "linked/.claude/agents": { linkTo: "../team" },
  "linked/team/reviewer.md": agent("model: sonet"),
});
const edit = (path) => JSON.stringify({ hook_event_name: "PostToolUse", cwd: root, tool_input: { file_path: path } });
const SILENT = { code: 0, stdout: "", stderr: "" };

it("exits 2 with the edited file's findings on standard error", () => {
  const run = spawnSync(process.execPath, [BIN, "hook"], { input: edit(join(root, AGENT)), encoding: "utf8" });
  expect(run).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/reviewer\.md\n {2}4:8 {2}error .*`sonet`/u),
  });
});

it("passes on a warning, unless it is quiet", async () => {
  expect(await runWithInput(edit(WARNED), root, "hook")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("modle"),
  });
  expect(await runWithInput(edit(WARNED), root, "hook", "--quiet")).toEqual(SILENT);
});

it.each([
  SKILL,
  "README.md",
  "main.py",
  ".claude",
  ".claude/agents/gone.md",
  "broken/notes.md",
  "own/notes.md",
  undefined,
  7,
])("is silent on %s", async (path) => {
  expect(await runWithInput(edit(path), root, "hook")).toEqual(SILENT);
});

it.each(["own/team/reviewer.md", "linked/team/reviewer.md"])("knows %s for an agent", async (path) => {
  expect(await runWithInput(edit(path), root, "hook")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("sonet"),
  });
});

it("reports a slip in the config when that is edited", async () => {
  expect(await runWithInput(edit("broken/agent-config.json"), root, "hook")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not valid JSON"),
  });
});

it("reports a slip in the config when an agent that it names is edited", async () => {
  expect(await runWithInput(edit("slip/team/reviewer.md"), root, "hook")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("rulez"),
  });
});

it("tells the user, and not the model, about input that is no event", async () => {
  expect(await runWithInput("", root, "hook")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("hook event"),
  });
});

it("looks at every extension that a host has", () => {
  expect(
    HOSTS.flatMap(({ extensions }) => extensions).filter((extension) => !MAY_BE_OURS.test(`/a.${extension}`)),
  ).toEqual([]);
});

it("reports a new fault that reads like one which the edit mended", async () => {
  const before = rules({ deny: ["Write(dist/**)", "Write(a)"] });
  const project = repository(before, rules({ deny: ["Edit(dist/**)", "Write(a)", "Write(.env)"] }));
  const { stderr } = await runWithInput(JSON.stringify({ tool_input: { file_path: SETTINGS } }), project, "hook");
  expect(stderr.match(/^ +\d+:\d+/gmu)).toEqual(["  6:7"]);
});

it("reports the skill that links to a page which a patch deletes", async () => {
  const page = ".claude/skills/release/steps.md";
  const skill = `${definition("description: Releases")}Follow [the steps](steps.md).\n`;
  const project = repository({ [SKILL]: skill, [page]: "Tag it.\n" }, { [page]: null });
  const command = `*** Begin Patch\n*** Delete File: ${page}\n*** End Patch`;
  const event = { hook_event_name: "PostToolUse", tool_name: "apply_patch", tool_input: { command } };
  const { stdout, stderr } = await runWithInput(JSON.stringify(event), project, "hook");
  expect(stdout + stderr).toContain("There is no `steps.md`");
});

it("does not repeat a committed finding whose line was edited", async () => {
  const config = ".codex/config.toml";
  const project = repository(
    { [config]: 'sandbox_mod = "read-only"\n' },
    { [config]: 'sandbox_mod   = "read-only"\n' },
  );
  expect((await runWithInput("", project)).code).toBe(1);
  expect(await runWithInput(JSON.stringify({ tool_input: { file_path: config } }), project, "hook")).toEqual(SILENT);
});
