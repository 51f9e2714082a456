import { spawnSync } from "node:child_process";
import { existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { runCommand } from "../../support/command.js";
import { agent, AGENT, GLOBAL_HARNESS } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";

const BIN = fileURLToPath(new URL("../../../dist/cli.cjs", import.meta.url));

it.each([
  [[], 1, "agent-model-declared"],
  [["status"], 0, "agent-harness.json"],
  [["--format", "local"], 2, 'no formatter "local"'],
])("runs no code from the linted folder: %j", (args, code, expected) => {
  const marks = createProject();
  const leaveMark = (name) => `require("node:fs").writeFileSync(${JSON.stringify(`${marks}/${name}`)}, "");`;
  const packages = ["acorn", "espree", "eslint", "eslint-visitor-keys", "eslint-formatter-local"].flatMap((name) => [
    [`node_modules/${name}/package.json`, JSON.stringify({ name, version: "999.0.0" })],
    [`node_modules/${name}/index.js`, leaveMark(name)],
  ]);
  const root = createProject({
    ...Object.fromEntries(packages),
    "eslint.config.cjs": leaveMark("config"),
    [AGENT]: agent(),
    [GLOBAL_HARNESS]: "{}",
  });

  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], { cwd: root, encoding: "utf8" });
  expect(readdirSync(marks)).toEqual([]);
  expect(status).toBe(code);
  expect(stdout + stderr).toContain(expected);
});

it("says nothing about .eslintignore, and does not obey it", () => {
  const cwd = createProject({ [AGENT]: agent("model: opus"), ".eslintignore": ".claude\n" });
  expect(spawnSync(process.execPath, [BIN], { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Checked 1 agent\./u),
    stderr: "",
  });
});

it.runIf(existsSync("/dev/full"))("fails in one line when the report cannot be written", () => {
  const cwd = createProject({ [AGENT]: agent("model: opus") });
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  expect(spawnSync(process.execPath, [BIN], { cwd, stdio, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^agent-config: The report cannot be written \(ENOSPC.*\n$/u),
  });
});

it("prints its report alone, whatever the YAML library is told to log", () => {
  const cwd = createProject({ [AGENT]: agent("model: opus") });
  const env = { ...process.env, LOG_TOKENS: "1", LOG_STREAM: "1" };
  expect(spawnSync(process.execPath, [BIN], { cwd, env, encoding: "utf8" }).stdout).toBe("Checked 1 agent.\n");
});

it("reads a tag as the source does, with the build of the YAML library that ships", async () => {
  const cwd = createProject({ [AGENT]: agent("model: opus", "color: !!binary ???") });
  const { stdout } = spawnSync(process.execPath, [BIN], { cwd, encoding: "utf8" });
  expect(stdout).toContain("5:");
  expect(stdout).toBe((await runCommand(cwd)).stdout);
});

describe("loads only what a run needs", () => {
  // The bundles' names say little, so each part is known by a name that only its code has.
  const SIGNS = {
    rules: "no-silent-inherit",
    yaml: "/*! yaml",
    toml: "/*! toml-eslint-parser",
    eslint: "class Linter",
  };
  const lister = createProject({
    "list.cjs":
      'process.on("exit", () => require("node:fs").writeSync(3, JSON.stringify(Object.keys(require.cache))));',
  });
  const CODEX_AGENT = ".codex/agents/reviewer.toml";
  const cwd = createProject({
    [AGENT]: agent(),
    [CODEX_AGENT]: 'name = "reviewer"\n',
    [GLOBAL_HARNESS]: "{}",
    "README.md": "",
    "agent-config.json": "{}",
  });

  function partsLoadedBy(args, path) {
    const input = JSON.stringify({ tool_input: { file_path: path } });
    const options = { cwd, input, encoding: "utf8", stdio: ["pipe", "pipe", "pipe", "pipe"] };
    const { output } = spawnSync(process.execPath, ["--require", `${lister}/list.cjs`, BIN, ...args], options);
    const code = JSON.parse(output[3])
      .map((file) => readFileSync(file, "utf8"))
      .join("\n");
    return Object.keys(SIGNS).filter((part) => code.includes(SIGNS[part]));
  }

  it.each([
    [["hook"], "README.md", []],
    [["hook"], AGENT, ["rules", "yaml"]],
    [[CODEX_AGENT], undefined, ["rules", "toml"]],
    [[GLOBAL_HARNESS], undefined, ["rules"]],
    [[GLOBAL_HARNESS, "--fix"], undefined, ["rules"]],
    [["--format", "json"], undefined, Object.keys(SIGNS)],
  ])("%j %s", (args, path, parts) => {
    expect(partsLoadedBy(args, path)).toEqual(parts);
  });
});
