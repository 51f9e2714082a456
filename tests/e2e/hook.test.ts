// The hook tells each host's model what is new since the last commit.
import { rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { runCommand, runWithInput } from "../support/command.js";
import { agent, AGENT, definition, json, SETTINGS, SKILL } from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import { git, repository } from "../support/repository.js";
import { CHECKOUT, recipe, shell } from "./support/setup.js";

const SILENT = { code: 0, stdout: "", stderr: "" };
const VETO = json({ availableModels: ["sonnet"] });
const CALLER = definition("description: d", "context: fork", "agent: reviewer");
const send = (root, event) => runWithInput(json({ cwd: root, ...event }), root, "hook");
const edit = (root, file_path, rest) => send(root, { tool_input: { file_path }, ...rest });
const patchOf = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const patch = (root, ...lines) => send(root, { tool_name: "apply_patch", tool_input: { command: patchOf(...lines) } });

describe("in the edited file", () => {
  const before = { [AGENT]: agent("model: sonet") };

  it.each([
    ["has moved", agent("color: red", "model: sonet")],
    ["has other line ends", agent("model: sonet").replaceAll("\n", "\r\n")],
  ])("keeps quiet about an old finding that %s", async (_, text) => {
    expect(await edit(repository(before, { [AGENT]: text }), AGENT)).toEqual(SILENT);
  });

  it("reports the new finding alone", async () => {
    const { code, stderr } = await edit(
      repository(before, { [AGENT]: agent("temperature: 1", "model: sonet") }),
      AGENT,
    );
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/`temperature`[^]*1 problem/u) });
  });

  it("points at the new one of two that read alike", async () => {
    const denying = (...deny) => ({ [SETTINGS]: JSON.stringify({ permissions: { deny } }) });
    const root = repository(denying("Bahs(rm)"), denying("Bahs(ls)", "Bahs(rm)"));
    expect((await edit(root, SETTINGS)).stderr).toMatch(/ 1:25 .*\n\n✖ 1 problem/u);
  });

  it("knows the committed text behind a link", async () => {
    const linked = { ".claude/agents": { linkTo: "../team" }, "team/reviewer.md": agent("model: sonet") };
    const root = repository(linked, { "team/reviewer.md": agent("color: red", "model: sonet") });
    for (const path of [AGENT, "team/reviewer.md"]) expect(await edit(root, path)).toEqual(SILENT);
  });

  it("follows a file that a patch moves", async () => {
    const moved = ".claude/agents/moved.md";
    const root = repository(before, { [AGENT]: null, [moved]: before[AGENT] });
    expect(await patch(root, `*** Update File: ${AGENT}`, `*** Move to: ${moved}`)).toEqual(SILENT);
  });

  it("leaves out what is suppressed", async () => {
    const root = createProject(before);
    await runCommand(root, "--suppress-all");
    expect(await edit(root, AGENT)).toEqual(SILENT);
  });

  it.each([{ originalFile: before[AGENT] }, { returnDisplay: { isNewFile: false, originalContent: before[AGENT] } }])(
    "without a commit, goes by the text that the host sends",
    async (tool_response) => {
      const root = createProject(before);
      git(root, "init");
      expect(await edit(root, AGENT, { tool_response })).toEqual(SILENT);
      expect(await edit(root, AGENT)).toMatchObject({ code: 2 });
    },
  );

  describe("without a commit, undoes the edit", () => {
    const text = agent("temperature: 1", "model: sonet");
    const hunks = ["@@", " ---", "-name: old", "+name: reviewer", "@@ description", "+temperature: 1", " model: sonet"];
    const replacing = (old_str, new_str) => ({ toolName: "edit", toolArgs: { path: AGENT, old_str, new_str } });
    const patching = (...lines) => ({ tool_name: "apply_patch", tool_input: { command: patchOf(...lines) } });

    it.each([
      ["a patch", text, patching(`*** Update File: ${AGENT}`, ...hunks, "*** Add File: main.py", "+pass")],
      ["a patch to a file with CRLF", text.replaceAll("\n", "\r\n"), patching(`*** Update File: ${AGENT}`, ...hunks)],
      ["a patch that moves", text, patching("*** Update File: .claude/agents/a.md", `*** Move to: ${AGENT}`, ...hunks)],
      ["Copilot's edit", text, replacing("model: sonet", "temperature: 1\nmodel: sonet")],
    ])("of %s", async (_, content, event) => {
      expect((await send(createProject({ [AGENT]: content }), event)).stdout).toMatch(/`temperature`.*1 problem/u);
    });

    it.each(["", "---", "absent"])("unless its place is not certain, as for %j", async (inserted) => {
      expect((await send(createProject({ [AGENT]: text }), replacing("x", inserted))).stdout).toContain("2 problems");
    });
  });

  it("works with no git on the PATH", () => {
    const root = repository(before);
    const command = `echo '${json({ tool_input: { file_path: AGENT } })}' | "${process.execPath}" ${CHECKOUT}dist/cli.cjs hook`;
    expect(shell(root, command, { PATH: root })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("`sonet`"),
    });
  });
});

describe("in the files that depend on it", () => {
  const agents = { [AGENT]: agent("model: opus"), ".claude/agents/old.md": agent().replace("reviewer", "old") };

  it.each([
    ["changed", () => repository({ ...agents, [SETTINGS]: "{}" }, { [SETTINGS]: VETO })],
    ["new", () => repository(agents, { [SETTINGS]: VETO })],
    ["in no repository", () => createProject({ ...agents, [SETTINGS]: VETO })],
  ])("reports a model that settings veto, which are %s", async (_, create) => {
    expect((await edit(create(), SETTINGS)).stderr).toMatch(/reviewer\.md\n.*no-vetoed-model\n\n✖ 1 problem/u);
  });

  it("does not repeat a veto that is committed", async () => {
    const after = { [SETTINGS]: json({ availableModels: ["sonnet"], cleanupPeriodDays: 9 }) };
    expect(await edit(repository({ ...agents, [SETTINGS]: VETO }, after), SETTINGS)).toEqual(SILENT);
  });

  it("reports a skill whose agent has another name", async () => {
    const root = repository(
      { ...agents, [SKILL]: CALLER },
      { [AGENT]: agents[AGENT].replace("reviewer", "reviewers") },
    );
    expect((await edit(root, AGENT)).stderr).toMatch(/SKILL\.md\n.*`reviewer`.*\n\n✖ 1 problem/u);
  });

  it("reports a skill whose agent a patch deletes", async () => {
    const root = repository({ ...agents, [SKILL]: CALLER });
    rmSync(`${root}/${AGENT}`);
    expect((await patch(root, `*** Delete File: ${AGENT}`)).stdout).toMatch(/SKILL\.md.*`reviewer`.*1 problem/u);
  });
});

describe("in instruction files", () => {
  const importing = { "CLAUDE.md": "@docs/a.md\n", "docs/a.md": "@old.md\n@b.md\n", "docs/b.md": "Be brief.\n" };

  it("reports what is new in an imported file, and not an old finding that has moved", async () => {
    const root = repository(importing, { "docs/a.md": "@new.md\n@old.md\n@b.md\n" });
    expect((await edit(root, "docs/a.md")).stderr).toMatch(/CLAUDE\.md\n.*`docs\/new\.md`.*\n\n✖ 1 problem/u);
  });

  it("reports what is new in a file that a setting lists", async () => {
    const listing = { ".gemini/settings.json": json({ context: { fileName: "TEAM.md" } }), "TEAM.md": "" };
    const { stderr } = await edit(repository(listing, { "TEAM.md": "Ask @octo" }), "TEAM.md");
    expect(stderr).toMatch(/settings\.json\n.*`TEAM\.md:1`.*\n\n✖ 1 problem/u);
  });

  it("reports an import whose file a patch deletes", async () => {
    const root = repository(importing, { "docs/b.md": null });
    expect((await patch(root, "*** Delete File: docs/b.md")).stdout).toMatch(/`docs\/b\.md`.*1 problem/u);
  });

  const [short, long] = ["a", "a".repeat(32_000)].map((text) => ({ "AGENTS.md": text }));
  const below = { "app/AGENTS.md": "b".repeat(999) };

  it.each([
    ["in a repository", () => repository({ ...short, ...below }, long)],
    ["that has settings of its own", () => repository({ ...short, ...below, [`app/${SETTINGS}`]: "{}" }, long)],
    ["in no repository", () => createProject({ ...long, ...below })],
  ])("reports a package's file that the root's now starves, %s", async (_, create) => {
    expect((await edit(create(), "AGENTS.md")).stderr).toMatch(/app.AGENTS\.md\n.*last 231 bytes/u);
  });

  it("asks git for such files, and does not walk the project", async () => {
    expect(await edit(repository(short, { ...long, ...below }), "AGENTS.md")).toEqual(SILENT);
  });

  it("does not take an old cut for a new one, in any script", async () => {
    const files = { "AGENTS.md": "規".repeat(10_900), "app/AGENTS.md": "b".repeat(999) };
    expect(await edit(repository(files, { "AGENTS.md": "約".repeat(10_900) }), "AGENTS.md")).toEqual(SILENT);
  });
});

describe("each host", () => {
  const root = createProject({ [AGENT]: agent("model: sonet"), "main.py": "" });
  const written = patchOf("*** Update File: main.py", `*** Add File: ${AGENT}`, "+---");
  const additionalContext = expect.stringContaining("`sonet`");
  const specific = (hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } });
  const afterTool = { hook_event_name: "PostToolUse" };

  it.each([
    ["Codex", { ...afterTool, tool_name: "apply_patch", tool_input: { command: written } }, specific("PostToolUse")],
    ["Gemini CLI", { hook_event_name: "AfterTool", tool_input: { file_path: AGENT } }, specific("AfterTool")],
    ["Copilot", { toolName: "edit", toolArgs: { path: AGENT } }, { additionalContext }],
    ["Copilot with a patch", { toolName: "apply_patch", toolArgs: written }, { additionalContext }],
    ["Copilot by Claude Code's recipe", { ...afterTool, tool_input: written, tool_result: {} }, { additionalContext }],
  ])("%s is answered in its own protocol", async (_, event, reply) => {
    const { code, stdout, stderr } = await send(root, event);
    expect({ code, reply: JSON.parse(stdout), stderr }).toEqual({ code: 0, reply, stderr: "" });
  });

  it("has a recipe with no finding", async () => {
    const paths = [SETTINGS, ".codex/hooks.json", ".gemini/settings.json", ".github/hooks/check-edits.json"];
    const recipes = paths.map((path, index) => [path, recipe("command", "Checking an edit as it happens", index)]);
    const { stdout } = await runCommand(createProject(Object.fromEntries(recipes)), "--strict", "--format", "json");
    expect(JSON.parse(stdout).map(({ messages }) => messages)).toEqual([[], [], [], []]);
  });
});
