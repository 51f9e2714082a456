import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  AGENT,
  CHANGE_HARNESS,
  GLOBAL_HARNESS,
  PHARN,
  SETTINGS,
  agent,
  definition,
  json,
  pharnCommands,
} from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, shell } from "./support/setup.js";

const PLAN = ".claude/commands/pharn-plan.md";
const pharnOn = (model) => json({ models: { stages: { default: { model, effort: "high" } } } });
const PROJECT = {
  ...pharnCommands(),
  [PHARN]: pharnOn("sonnet"),
  [AGENT]: agent("model: opus"),
  [SETTINGS]: "{}\n",
  [GLOBAL_HARNESS]: json({ maxStageAttempts: 3 }),
  [CHANGE_HARNESS]: json({ autonomyLevel: "autonomous", supervisor: { mode: "act" } }),
};

/** Each edit, or deletion, with a finding that it causes in a file which has not changed. */
const EDITS = [
  [PHARN, pharnOn("opus"), PLAN, "stage-frontmatter-agreement"],
  [PLAN, definition("model: opus", "effort: high"), PHARN, "stage-frontmatter-agreement"],
  [PLAN, undefined, PHARN, "stage-frontmatter-agreement"],
  [GLOBAL_HARNESS, json({ maxStageAttempts: 1 }), CHANGE_HARNESS, "valid-merged-harness"],
  [SETTINGS, json({ availableModels: ["sonnet"] }), AGENT, "no-vetoed-model"],
  [".claude/agents/copy.md", agent("model: opus"), AGENT, "no-duplicate-agent-names"],
];

/** A rule that logs each file on which it really runs. */
const SPY = `{
  files: ["*.js"],
  plugins: { spy: { rules: { log: { create: ({ filename }) => (appendFileSync("log", basename(filename) + "\\n"), {}) } } } },
  rules: { "spy/log": "error" },
}`;
const SPY_IMPORTS = 'import { appendFileSync } from "node:fs";\nimport { basename } from "node:path";\n';

describe.each(MAJORS)("--cache on ESLint %i", (major) => {
  it.each(["--cache", "--cache --cache-strategy content --concurrency 2"])(
    "turns red on a fault between files, and keeps other files cached: %s",
    (args) => {
      // Each edit gets a copy of the project, so that one run shows them all.
      const files = EDITS.flatMap((_, index) =>
        Object.entries(PROJECT).map(([file, text]) => [`${index}/${file}`, text]),
      );
      const root = createSetup(major, {
        ...Object.fromEntries(files),
        "index.js": "",
        [CONFIG]: SPY_IMPORTS + configOf(SPY, RECOMMENDED),
      });
      expect(eslint(root, `. ${args}`)).toMatchObject({ status: 0, found: [] });

      for (const [index, [file, text]] of EDITS.entries()) {
        if (text === undefined) rmSync(join(root, `${index}/${file}`));
        else writeFiles(root, { [`${index}/${file}`]: text });
      }
      const { status, found } = eslint(root, `. ${args}`);
      expect(status).toBe(1);
      expect(found).toEqual(expect.arrayContaining(EDITS.map(([, , file, rule], index) => `${index}/${file} ${rule}`)));
      expect(readFile(root, "log")).toBe("index.js\n");
    },
  );

  it.each(["metadata", "content"])("sees a sibling's change in an instance that is used again: %s", (cacheStrategy) => {
    const script = `
      import { rmSync, writeFileSync } from "node:fs";
      import { ESLint } from "eslint";
      const eslint = new ESLint({ cache: true, cacheStrategy: "${cacheStrategy}" });
      const report = async () => console.log((await eslint.lintFiles(".")).flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId)).join());
      await report();
      writeFileSync("${SETTINGS}", '{ "availableModels": ["haiku"] }');
      await report();
      rmSync("${AGENT}");
      rmSync("${SETTINGS}");
      await report();`;
    const config = SPY_IMPORTS + configOf(SPY, RECOMMENDED);
    const root = createSetup(major, {
      [AGENT]: agent("model: opus"),
      "index.js": "",
      "run.mjs": script,
      [CONFIG]: config,
    });
    expect(shell(root, "node run.mjs").stdout).toBe("\nagent-config/no-vetoed-model\nagent-config/no-empty-scan\n");
    expect(readFile(root, "log")).toBe("index.js\n");
  });

  it("turns red when the last agent is deleted", () => {
    const root = createSetup(major, { [AGENT]: agent("model: opus"), [CONFIG]: configOf(RECOMMENDED) });
    expect(eslint(root, ". --cache").status).toBe(0);
    rmSync(join(root, AGENT));
    expect(eslint(root, ". --cache")).toMatchObject({ status: 1, found: [`${CONFIG} no-empty-scan`] });
  });
});
