import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { mustRun, recipe, shell } from "../e2e/support/setup.js";
import { agent, AGENT } from "../support/fixtures.js";
import { createProject, writeFiles } from "../support/project.js";
import { COMMIT_ALL, commitSource } from "./support.js";

const hasPreCommit = spawnSync("pre-commit", ["--version"]).status === 0;

// `.ci/run` installs pre-commit. Elsewhere it has to be on the path.
it.runIf(hasPreCommit)(
  "serves as a pre-commit source for a repository with no package.json",
  { timeout: 600_000 },
  () => {
    const source = commitSource();
    const commit = shell(source, "git rev-parse HEAD").stdout.trim();
    const config = recipe("editors-and-ci", "pre-commit", 1)
      .replace("../eslint-plugin-agent-config", source)
      .replace("<commit>", commit);
    const root = createProject({ ".pre-commit-config.yaml": config, [AGENT]: agent("model: sonet") });
    mustRun(root, COMMIT_ALL);
    const run = `PRE_COMMIT_HOME=${createProject()} pre-commit run --all-files`;

    expect(shell(root, run)).toMatchObject({ status: 1, stdout: expect.stringContaining("agent-model-declared") });
    writeFiles(root, { [AGENT]: agent("model: sonnet") });
    expect(shell(root, run)).toMatchObject({ status: 0, stdout: expect.stringContaining("Passed") });
  },
);
