import fc from "fast-check";
import { expect, it } from "vitest";
import { checkFile } from "../../lib/cli/direct.js";
import { lintWithESLint } from "../../lib/cli/eslint/index.js";
import { findTargets } from "../../lib/cli/targets.js";
import { forgetDisk } from "../../lib/project/cache.js";
import { AGENT, CHANGE_HARNESS, COMMAND, PHARN, SETTINGS } from "../support/fixtures.js";
import { createProject, readFile } from "../support/project.js";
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
    const setup = { config, cwd };
    for (const file of files) {
      const text = readFile(cwd, file.place.path.slice(cwd.length + 1));
      const [direct, linted] = [await checkFile(setup, file), await lintWithESLint(setup, file, text)].map(
        ({ result }) => [result.filePath, ...result.messages.map(shown)],
      );
      expect(direct).toEqual(linted);
      count += direct.length - 1;
    }
  });
  await fc.assert(property, runs(200));
  expect(count).toBeGreaterThan(1000);
});
