// ESLint and the command share `eslint-suppressions.json`.
import { rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { runCommand } from "../support/command.js";
import { agent, AGENT, json, SETTINGS } from "../support/fixtures.js";
import { createProject, readFile, writeFiles } from "../support/project.js";
import { CONFIG, configOf, createSetup, MAJORS, RECOMMENDED, shell } from "./support/setup.js";

const FILE = "eslint-suppressions.json";
const RULE = "agent-config/agent-model-declared";
const OTHER = ".claude/agents/other.md";
const run = (root, command) => shell(root, `node_modules/.bin/${command}`).status;
const recordsIn = (root) => JSON.parse(readFile(root, FILE));

describe.each(MAJORS)("beside ESLint %i", (major) => {
  const files = {
    [CONFIG]: configOf(RECOMMENDED),
    [AGENT]: agent("temperature: 1"),
    [OTHER]: agent("model: sonet").replace("reviewer", "other"),
    "app/.claude/agents": { linkTo: "../team" },
    "app/team/a.md": agent().replace("reviewer", "a"),
  };

  it("both write the same bytes, honour them, and prune alike", () => {
    const [ours, theirs] = [createSetup(major, files), createSetup(major, files)];
    expect([run(ours, "agent-config --suppress-all"), run(theirs, "eslint . --suppress-all")]).toEqual([0, 0]);
    expect(Object.keys(recordsIn(ours))).toEqual([OTHER, AGENT, "app/team/a.md"]);
    expect(readFile(ours, FILE)).toBe(readFile(theirs, FILE));
    expect([run(ours, "eslint ."), run(theirs, "agent-config")]).toEqual([0, 0]);

    for (const root of [ours, theirs]) {
      writeFiles(root, { [AGENT]: agent("model: opus") });
      rmSync(`${root}/${OTHER}`);
    }
    expect([run(ours, "agent-config"), run(theirs, "eslint .")]).toEqual([2, 2]);
    expect([run(ours, "agent-config --prune-suppressions"), run(theirs, "eslint . --prune-suppressions")]).toEqual([
      0, 0,
    ]);
    expect(Object.keys(recordsIn(ours))).toEqual(["app/team/a.md"]);
    expect(readFile(ours, FILE)).toBe(readFile(theirs, FILE));
  });

  it.each(["agent-config", "eslint ."])("%s never suppresses that a file went unchecked", (command) => {
    const root = createSetup(major, { [CONFIG]: files[CONFIG], [SETTINGS]: "[".repeat(200) + "]".repeat(200) });
    expect(run(root, `${command} --suppress-all`)).toBe(1);
    expect(recordsIn(root)).toEqual({});
  });
});

it("says how many errors it keeps back, from any folder", async () => {
  const root = createProject({
    [`app/${AGENT}`]: agent(),
    [FILE]: json({ [`app/${AGENT}`]: { [RULE]: { count: 1 } } }),
  });
  const stdout = "Checked 1 agent.\nNot reported, because eslint-suppressions.json has them: 1 error.\n";
  expect(await runCommand(root)).toEqual({ code: 0, stdout, stderr: "" });
  expect(await runCommand(`${root}/app`)).toEqual({ code: 0, stdout, stderr: "" });
});

it("reports all of a rule's errors in a file once there are more", async () => {
  const root = createProject({ [SETTINGS]: json({ env: 1 }) });
  expect(await runCommand(root, "--suppress-all")).toMatchObject({ code: 0 });
  writeFiles(root, { [SETTINGS]: json({ env: 1, cleanupPeriodDays: "x" }) });
  expect(await runCommand(root)).toMatchObject({ code: 1, stdout: expect.stringContaining("2 errors") });
});

it("leaves the records of other plugins, and of files outside the run", async () => {
  const records = { [AGENT]: { "yml/indent": { count: 2 } }, [OTHER]: { [RULE]: { count: 1 } } };
  const root = createProject({ [AGENT]: agent("model: opus"), [OTHER]: "", [FILE]: json(records) });
  expect(await runCommand(root, AGENT, "--prune-suppressions")).toMatchObject({ code: 0 });
  expect(recordsIn(root)).toEqual(records);
});

it("reports a file that cannot be opened, whatever is recorded", async () => {
  const records = { [AGENT]: { "agent-config/no-unreadable-input": { count: 1 } } };
  const root = createProject({ [AGENT]: { linkTo: "gone.md" }, [FILE]: json(records) });
  expect(await runCommand(root)).toMatchObject({ code: 1, stdout: expect.stringContaining("cannot be checked") });
});

it("--fix leaves what is suppressed, and --pin does not", async () => {
  const root = createProject({
    [AGENT]: agent(),
    [OTHER]: agent().replace("reviewer", "other"),
    "agent-config.json": json({ rules: { [RULE]: ["error", { pin: "haiku" }] } }),
    [FILE]: json({ [AGENT]: { [RULE]: { count: 1 } } }),
  });
  expect(await runCommand(root, "--fix")).toMatchObject({ code: 0 });
  expect([AGENT, OTHER].map((path) => readFile(root, path).includes("haiku"))).toEqual([false, true]);
  expect(await runCommand(root, "--pin", "opus", "--prune-suppressions")).toMatchObject({ code: 0 });
  expect(recordsIn(root)).toEqual({});
});

it.each(["{ ,", "[]", '{ "a": { "b": null } }', '{ "a": { "b": { "count": "1" } } }'])("refuses %s", async (text) => {
  const root = createProject({ [AGENT]: agent(), [FILE]: text });
  expect(await runCommand(root, "--suppress-all")).toMatchObject({ code: 2, stderr: expect.stringContaining(FILE) });
  expect(readFile(root, FILE)).toBe(text);
});
