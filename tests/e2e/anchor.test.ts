import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { AGENT, COMMAND, GLOBAL_HARNESS, PHARN, agent, definition } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, recipe, summarize } from "./support/setup.js";

const TS_CONFIG = "eslint.config.ts";
const GONE = ".claude/agents/gone.md";
const APPROVAL = `{ rules: { "agent-config/no-silent-inherit": ["error", { justified: [{ file: "${GONE}", why: "Cost", rationale: "cost" }] }] } }`;
const ONE_OF_EACH = {
  [AGENT]: agent("model: opus"),
  [COMMAND]: definition("description: Deploys"),
  [GLOBAL_HARNESS]: "{}\n",
  [PHARN]: "{}\n",
};

function expectBothChecks({ ours }, name, config) {
  expect(summarize(ours)).toEqual([`${name} no-empty-scan`, `${name} no-silent-inherit`]);
  const { line, column, endColumn } = ours[1];
  expect(config.split("\n")[line - 1].slice(column - 1, endColumn - 1)).toBe(GONE);
}

describe.each(MAJORS)("on ESLint %i", (major) => {
  describe("an empty scan", () => {
    it.each([
      ["claude-code", AGENT],
      ["openspec", GLOBAL_HARNESS],
      ["pharn", PHARN],
    ])("fails %s once %s is gone, whatever else remains", (preset, required) => {
      const root = createSetup(major, { ...ONE_OF_EACH, [CONFIG]: configOf(`agentConfig.configs["${preset}"]`) });
      const before = eslint(root);
      expect(before).toMatchObject({ status: 0, found: [] });
      expect(before.files).toEqual([...(preset === "claude-code" ? [COMMAND] : []), CONFIG, required].sort());

      rmSync(join(root, required));
      expect(eslint(root)).toMatchObject({ status: 1, found: [`${CONFIG} no-empty-scan`] });
    });

    it.each(["recommended", "strict"])("fails %s when there is nothing at all", (preset) => {
      const root = createSetup(major, { ".claude/agents/": "", [CONFIG]: configOf(`agentConfig.configs.${preset}`) });
      expect(eslint(root)).toMatchObject({ status: 1, found: [`${CONFIG} no-empty-scan`] });
    });

    it("asks for what each of two host presets needs, and runs the rules of both on a command", () => {
      const command = ".claude/commands/pharn-plan.md";
      const root = createSetup(major, {
        [command]: definition("model: opsu"),
        [CONFIG]: recipe("eslint", "Without agent-config.json"),
      });
      const missing = `${CONFIG} no-empty-scan`;
      expect(eslint(root).found).toEqual([`${command} valid-skill-model`, missing, missing]);

      const models = { stages: { default: { model: "opus", effort: "high" } } };
      writeFiles(root, { ...ONE_OF_EACH, [PHARN]: JSON.stringify({ models }) });
      const { found, files } = eslint(root);
      expect(found).not.toContain(missing);
      expect(found).toContain(`${command} valid-skill-model`);
      expect(found).toContain(`${command} stage-frontmatter-agreement`);
      expect(files).not.toContain(GLOBAL_HARNESS);
    });

    it("takes options that are set without `files`", () => {
      const files = { [AGENT]: agent(), "index.js": "", [CONFIG]: recipe("eslint", "Setting options") };
      expect(eslint(createSetup(major, files)).messages).toMatchObject([
        { file: AGENT, ruleId: "agent-config/agent-model-declared", severity: 1 },
        { file: CONFIG, ruleId: "agent-config/no-empty-scan", message: expect.stringContaining("skill") },
      ]);
    });

    it("is not reported on an ESLint config that is only a file in the project", () => {
      const template = "template/eslint.config.js";
      const config = configOf(RECOMMENDED, '{ rules: { "agent-config/no-empty-scan": "error" } }');
      const root = createSetup(major, { ...ONE_OF_EACH, [template]: "", [CONFIG]: config });
      const { found, files } = eslint(root, `. --config ${CONFIG}`);
      expect(files).toContain(template);
      expect(found).toEqual([]);
    });

    it("leaves a globally ignored config alone, and reports its findings on a definition", () => {
      const config = configOf('{ ignores: ["*.config.*"] }', RECOMMENDED, APPROVAL);
      const { files, found } = eslint(createSetup(major, { [AGENT]: agent(), [CONFIG]: config }));
      expect(files).toEqual([AGENT]);
      expect(found).toEqual([`${AGENT} no-silent-inherit`, `${AGENT} agent-model-declared`]);
    });
  });

  describe("the ESLint config", () => {
    it("is otherwise linted as before", () => {
      const config = `${configOf("js.configs.recommended", RECOMMENDED, APPROVAL)}const unused = 1;\n`;
      const run = eslint(createSetup(major, { [CONFIG]: config }));
      expectBothChecks(run, CONFIG, config);
      expect(summarize(run.theirs)).toEqual([`${CONFIG} no-unused-vars`]);
    });

    it.each([
      ["has types", "const unused: number = 1;\n"],
      ["is also JavaScript", "const unused = process.env.CI;\n"],
    ])("gets only our checks when it %s and there is no TypeScript parser", (_, code) => {
      const config = configOf(
        "js.configs.recommended",
        '{ rules: { semi: ["error", "never"] } }',
        RECOMMENDED,
        APPROVAL,
      );
      const root = createSetup(major, { [TS_CONFIG]: config + code });
      const run = eslint(root, ". --fix");
      expectBothChecks(run, TS_CONFIG, config);
      expect(run.theirs).toEqual([]);
      expect(readFile(root, TS_CONFIG)).toBe(config + code);
    });

    it("takes a disable comment when there is no TypeScript parser", () => {
      const config = `/* eslint-disable agent-config/no-empty-scan */\n${configOf(RECOMMENDED, APPROVAL)}let a: 1;\n`;
      expect(eslint(createSetup(major, { [TS_CONFIG]: config })).found).toEqual([`${TS_CONFIG} no-silent-inherit`]);
    });

    it.each([".", ". --fix"])("keeps its types, and so do its importers, in `eslint %s`", (args) => {
      const typed = `{ extends: [tseslint.configs.recommendedTypeChecked], languageOptions: { parserOptions: { projectService: true } } }`;
      const config = `${configOf(typed, RECOMMENDED, APPROVAL)}export const load = (): Promise<void> => Promise.resolve();\nload();\n`;
      const root = createSetup(major, {
        [TS_CONFIG]: config,
        "tools/a/b/user.ts": 'import { load } from "../../../eslint.config";\nload();\n',
        "tsconfig.json": '{ "compilerOptions": { "module": "preserve", "lib": ["es2022"], "types": [] } }',
      });
      const run = eslint(root, args);
      expectBothChecks(run, TS_CONFIG, config);
      expect(summarize(run.theirs)).toEqual([
        `${TS_CONFIG} @typescript-eslint/no-floating-promises`,
        "tools/a/b/user.ts @typescript-eslint/no-floating-promises",
      ]);
    });
  });
});
