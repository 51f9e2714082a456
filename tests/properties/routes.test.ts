import fc from "fast-check";
import { expect, it } from "vitest";
import { lintWithESLint } from "../../lib/cli/eslint/index.js";
import { checkFiles } from "../../lib/cli/lint.js";
import { findTargets } from "../../lib/cli/targets.js";
import { forgetDisk } from "../../lib/project/cache.js";
import { AGENT, CHANGE_HARNESS, COMMAND, PHARN, SETTINGS } from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import { definitionText, harnessText, junkDefinition, junkJson, pharnText, runs } from "./arbitraries.js";

const silenced = definitionText.map((text) =>
  text.replace("---\n", "---\n# eslint-disable agent-config/agent-model-declared\n"),
);
const markdown = fc.oneof(definitionText, definitionText, junkDefinition, silenced);
const projects = fc.record({
  [AGENT]: markdown,
  [COMMAND]: markdown,
  ".gemini/agents/a.md": markdown,
  [SETTINGS]: fc.oneof(fc.constant("{}"), junkJson),
  [CHANGE_HARNESS]: fc.oneof(harnessText, junkJson),
  [PHARN]: pharnText,
});

const shown = ({ ruleId, severity, message, line, column, endLine, endColumn, fix }) => [
  ruleId,
  severity,
  message,
  line,
  column,
  endLine,
  endColumn,
  Boolean(fix),
];

it("the command finds the same with and without ESLint", async () => {
  let count = 0;
  const property = fc.asyncProperty(projects, fc.constantFrom("essential", "strict"), async (project, preset) => {
    const cwd = createProject(project);
    forgetDisk();
    const { config, files } = await findTargets([], { preset }, cwd);
    const [direct, linted] = [
      await checkFiles({ config, cwd }, files),
      await lintWithESLint({ config, cwd }, files),
    ].map((results) => results.map(({ filePath, messages }) => [filePath, messages.map(shown)]));
    expect(direct).toEqual(linted);
    count += direct.flatMap(([, messages]) => messages).length;
  });
  await fc.assert(property, runs(200));
  expect(count).toBeGreaterThan(1000);
});
