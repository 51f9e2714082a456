import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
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
