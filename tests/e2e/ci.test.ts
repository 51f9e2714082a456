import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { AGENT, GLOBAL_HARNESS, SETTINGS, agent, definition, json } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { FAULTY, LEGACY_HARNESS } from "./support/faults.js";
import { CONFIG, MAJORS, createSetup, eslint, recipe, shell } from "./support/setup.js";

const example = (heading, index) => recipe("editors-and-ci", heading, index);
const createRepository = (major, files) =>
  createSetup(major, { ...files, "package.json": "{}\n", [CONFIG]: recipe("eslint", "ESLint") });

// The problem matcher that actions/setup-node registers for ESLint's stylish output.
const FILE_LINE = /^\s*([^\s].*)$/u;
const FINDING_LINE = /^\s+(\d+):(\d+)\s+(error|warning|info)\s+(.*)\s\s+(.*)$/u;

function annotationsIn(output) {
  const annotations = [];
  let path;
  for (const text of output.split("\n")) {
    const [, line, column, level, , ruleId] = FINDING_LINE.exec(text) ?? [];
    if (line) annotations.push(`${path}:${line}:${column} ${level} ${ruleId}`);
    else path = FILE_LINE.exec(text)?.[1];
  }
  return annotations.sort();
}

/** Runs the SARIF recipe with this as its first command, and reads what it would upload. */
function uploadedBy(root, command) {
  const [lint, tidy, upload] = parse(example("SARIF"));
  expect(shell(root, command ?? lint.run, lint.env).status).toBe(1);
  expect(shell(root, tidy.run).status).toBe(0);
  const sarif = readFile(root, upload.with.sarif_file);
  expect(sarif).not.toContain('"file:');
  const [{ results, tool }] = JSON.parse(sarif).runs;
  const annotations = results.map(({ level, ruleIndex, locations: [{ physicalLocation }] }) => {
    const { artifactLocation, region } = physicalLocation;
    const place = `${join(root, artifactLocation.uri)}:${region.startLine}:${region.startColumn}`;
    return `${place} ${level} ${tool.driver.rules[ruleIndex].id}`;
  });
  return annotations.sort();
}

function faultyRepository(major) {
  const silenced = agent("# eslint-disable-next-line agent-config/no-silent-inherit", "model: inherit");
  const root = createRepository(major, { ...FAULTY, [`silenced/${AGENT}`]: silenced });
  const expected = eslint(root).ours.map(
    ({ file, line, column, severity, ruleId }) =>
      `${join(root, file)}:${line}:${column} ${severity === 2 ? "error" : "warning"} ${ruleId}`,
  );
  expect(expected).toContain(`${join(root, AGENT)}:4:8 error agent-config/agent-model-declared`);
  return { root, expected: expected.sort() };
}

describe.each(MAJORS)("the CI examples on ESLint %i", (major) => {
  it("annotate every finding, and write each to SARIF", () => {
    const { root, expected } = faultyRepository(major);
    const { status, stdout } = shell(root, parse(example("GitHub Actions")).jobs.lint.steps.at(-1).run);
    expect(status).toBe(1);
    expect(annotationsIn(stdout)).toEqual(expected);

    expect(uploadedBy(root)).toEqual(expected);
  });

  it("suppress today's errors and no later one", () => {
    const root = createRepository(major, { [AGENT]: agent(), [GLOBAL_HARNESS]: LEGACY_HARNESS });
    expect(shell(root, example("Adopting with many findings")).status).toBe(0);
    expect(readFile(root, GLOBAL_HARNESS)).not.toContain("dispatch");
    expect(eslint(root)).toMatchObject({ status: 0, found: [] });

    const added = ".claude/agents/tester.md";
    writeFiles(root, { [added]: definition("name: tester", "description: Tests") });
    expect(eslint(root)).toMatchObject({ status: 1, found: [`${added} agent-model-declared`] });

    writeFiles(root, {
      [AGENT]: agent("model: opus"),
      [added]: definition("name: tester", "description: Tests", "model: opus"),
    });
    expect(eslint(root)).toMatchObject({ status: 2, found: [] });
    expect(shell(root, example("Adopting with many findings", 1)).status).toBe(0);
    expect(JSON.parse(readFile(root, "eslint-suppressions.json"))).toEqual({});
  });
});

it("uploads SARIF with the current action, and with leave to check out", () => {
  expect(parse(example("SARIF")).at(-1).uses).toBe("github/codeql-action/upload-sarif@v4");
  expect(parse(example("SARIF", 1)).permissions).toMatchObject({ contents: "read", "security-events": "write" });
});

describe("the CI examples with the command", () => {
  it("annotate every finding, and write each to SARIF", () => {
    const { root, expected } = faultyRepository(10);
    const { status, stdout } = shell(root, "npx agent-config");
    expect(status).toBe(1);
    expect(annotationsIn(stdout)).toEqual(expected);

    expect(uploadedBy(root, example("SARIF", 2))).toEqual(expected);
  });

  it("stop a commit whose only change puts a finding on another file", () => {
    const [hook] = parse(example("pre-commit")).repos[0].hooks;
    expect(hook).toMatchObject({ pass_filenames: false, always_run: true });
    const root = createRepository(10, { [AGENT]: agent("model: opus") });
    expect(shell(root, hook.entry).status).toBe(0);
    // pre-commit appends a hook's `args`.
    expect(shell(root, `${hook.entry} --help`).stdout).toContain("agent-config status");

    writeFiles(root, { [SETTINGS]: json({ availableModels: ["sonnet"] }) });
    const { status, stdout } = shell(root, hook.entry);
    expect(status).toBe(1);
    expect(annotationsIn(stdout)).toEqual([`${join(root, AGENT)}:4:8 error agent-config/no-vetoed-model`]);
  });

  it("take the paths of changed files, and fail when none is one of ours", () => {
    const root = createRepository(10, { [AGENT]: agent("model: opus"), [`other/${AGENT}`]: agent() });
    expect(shell(root, `npx agent-config ${AGENT} package.json`).status).toBe(0);
    expect(shell(root, `npx agent-config other/${AGENT} package.json`).status).toBe(1);
    expect(shell(root, "npx agent-config package.json").status).toBe(1);
  });
});
