import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { AGENT, GLOBAL_HARNESS, agent, definition } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, readRun, shell } from "./support/setup.js";

const SOUND = agent("model: opus");
const HIDDEN = `${CONFIG} no-hidden-files`;
const FOR_SCRIPTS = `{ files: ["**/*.js"], extends: [${RECOMMENDED}] }`;
const MAY_BE_EMPTY = '{ rules: { "agent-config/no-empty-scan": "off" } }';

/** Logs each script on which rules really run. */
const SPY = `{
  files: ["*.js"],
  plugins: { spy: { rules: { log: { create: () => (appendFileSync("log", "x"), {}) } } } },
  rules: { "spy/log": "error" },
}`;

describe.each(MAJORS)("on ESLint %i", (major) => {
  const setUp = (files, ...entries) => createSetup(major, { [CONFIG]: configOf(...entries), ...files });

  describe("flags", () => {
    it.each([`-c ${CONFIG} . --concurrency 2`, `--config=${CONFIG} ${CONFIG}`])(
      "leaves a package's own config out of account: %s",
      (args) => {
        const files = { [AGENT]: SOUND, [`app/${AGENT}`]: SOUND, [`app/${CONFIG}`]: "export default [{}];\n" };
        expect(eslint(setUp(files, RECOMMENDED), args)).toMatchObject({ status: 0, found: [] });
      },
    );

    it.each([CONFIG, ". --concurrency 2"])("does not run the config of a project that it ignores: %s", (args) => {
      const fixture = { [`fixtures/${AGENT}`]: agent(), [`fixtures/${CONFIG}`]: 'throw new Error("Run");\n' };
      const root = setUp({ [AGENT]: SOUND, ...fixture }, RECOMMENDED);
      expect(eslint(root, `${args} --ignore-pattern fixtures/`)).toMatchObject({ status: 0, found: [] });
    });

    it("follows --no-ignore", () => {
      const root = setUp({ [AGENT]: SOUND }, '{ ignores: [".claude"] }', RECOMMENDED);
      expect(eslint(root, `${CONFIG} --no-ignore`)).toMatchObject({ status: 0, found: [] });
    });

    it.each(["'**/*.md'", ".claude", ".claude --concurrency 2"])("fails under --ignore-pattern %s", (args) => {
      const root = setUp({ [AGENT]: agent(), "index.js": "" }, RECOMMENDED);
      expect(eslint(root, `. --ignore-pattern ${args}`).messages).toMatchObject([
        { file: CONFIG, messageId: "hiddenByFlag" },
      ]);
    });

    it("accepts an --ignore-pattern that picks some files of a kind", () => {
      const root = setUp({ [AGENT]: SOUND, ".claude/agents/draft.md": agent() }, RECOMMENDED);
      const args = `${CONFIG} --ignore-pattern '.claude/agents/*' --ignore-pattern '!${AGENT}'`;
      expect(eslint(root, args)).toMatchObject({ status: 0, found: [] });
    });

    it("takes one file in --ignore-pattern as left out on purpose", () => {
      const root = setUp({ [AGENT]: agent() }, RECOMMENDED);
      expect(eslint(root, `. --ignore-pattern ${AGENT}`).found).toEqual([`${CONFIG} no-empty-scan`]);
    });
  });

  describe("a file that stands in for the config", () => {
    it.each([
      ["ignored with `.claude`", [`{ ignores: ["${CONFIG}", ".claude"] }`, RECOMMENDED]],
      ["ignored, with a later processor", ['{ ignores: ["*.mjs"] }', RECOMMENDED, "markdown.configs.processor"]],
    ])("reports when the config is %s", (_, entries) => {
      const { found, files } = eslint(setUp({ [AGENT]: agent(), "src/a.js": "" }, ...entries));
      expect(found).toEqual(["src/a.js no-hidden-files"]);
      expect(files).not.toContain(CONFIG);
    });

    it("is a file of ours, which keeps its own findings, when the run has no script", () => {
      const files = { [`app/${AGENT}`]: agent(), [AGENT]: "" };
      const { found } = eslint(setUp(files, `{ ignores: ["${CONFIG}", ".claude"] }`, RECOMMENDED));
      expect(found.sort()).toEqual([`app/${AGENT} agent-model-declared`, `app/${AGENT} no-hidden-files`]);
    });

    it("reports an empty scan, also from the cache", () => {
      const root = setUp({ [AGENT]: SOUND, "a.js": "" }, `{ ignores: ["${CONFIG}"] }`, RECOMMENDED);
      expect(eslint(root, ". --cache")).toMatchObject({ status: 0, found: [] });
      rmSync(join(root, AGENT));
      expect(eslint(root, ". --cache").found).toEqual(["a.js no-empty-scan"]);
    });

    it("reports for a config of another name", () => {
      const config = configOf('{ ignores: [".claude", "tools"] }', RECOMMENDED);
      const root = createSetup(major, { [AGENT]: agent(), "a.js": "", "tools/lint.mjs": config });
      expect(eslint(root, "-c tools/lint.mjs").messages).toMatchObject([
        { file: "a.js", messageId: "hiddenByIgnores" },
      ]);
      expect(eslint(root, "-c tools/lint.mjs a.js")).toMatchObject({ status: 0, files: ["a.js"] });
    });

    it("does not ask for agent files in a package that borrows the top's config", () => {
      const run = eslint(setUp({ [AGENT]: SOUND, "app/a.js": "" }, RECOMMENDED), `-c ../${CONFIG}`, { from: "app" });
      expect(run).toMatchObject({ status: 0, files: ["app/a.js"] });
    });

    it("reports once under --concurrency", () => {
      const scripts = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`${index}.js`, ""]));
      const { messages } = eslint(setUp({ [AGENT]: agent(), ...scripts }, FOR_SCRIPTS), ". --concurrency 2");
      expect(messages).toMatchObject([{ messageId: "hiddenByFiles" }]);
    });

    it.each(["--cache", "--cache --concurrency 2"])("stays cached until a file is hidden: %s", (args) => {
      const config = `import { appendFileSync } from "node:fs";\n${configOf(SPY, FOR_SCRIPTS, MAY_BE_EMPTY)}`;
      const root = setUp({ "a.js": "", "b.cjs": "", [CONFIG]: config });
      for (const run of [1, 2]) expect(eslint(root, `. ${args}`).status, `run ${run}`).toBe(0);
      expect(readFile(root, "log")).toBe("x");
      writeFiles(root, { [AGENT]: agent() });
      for (const run of [1, 2]) expect(eslint(root, `. ${args}`).found, `run ${run}`).toEqual(["a.js no-hidden-files"]);
    });
  });

  describe("the Node.js API", () => {
    function lint(files, options, between = "") {
      const script = `
        import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
        import { ESLint } from "eslint";
        import agentConfig from "eslint-plugin-agent-config";
        const eslint = new ESLint(${options});
        await eslint.lintFiles(".");
        ${between};
        console.log(JSON.stringify(await eslint.lintFiles(".")));`;
      const root = setUp({ ...files, "run.mjs": script }, RECOMMENDED);
      return readRun(root, shell(root, "node run.mjs"));
    }

    it.each(["overrideConfig", "baseConfig"])("fails when the config on disk hides files from %s", (option) => {
      const files = { [AGENT]: agent(), [CONFIG]: 'export default [{ ignores: [".claude"] }];\n' };
      expect(lint(files, `{ ${option}: ${RECOMMENDED} }`).found).toEqual([HIDDEN]);
    });

    it("does not count a file that `ignorePatterns` leaves out", () => {
      expect(lint({ [AGENT]: agent() }, '{ ignorePatterns: ["**/*.md"] }').found).toEqual([`${CONFIG} no-empty-scan`]);
    });

    it.each([
      ["a link", 'mkdirSync(".claude/skills", { recursive: true }); symlinkSync("../../vendor/x", ".claude/skills/x")'],
      ["a manifest", `mkdirSync(".claude-plugin"); writeFileSync(".claude-plugin/plugin.json", '{ "name": "kit" }')`],
    ])("fails when %s brings in a file that the instance has passed over", (_, change) => {
      const files = { [GLOBAL_HARNESS]: "{}", "vendor/x/SKILL.md": definition(), "agents/a.md": agent() };
      expect(lint(files, "", change).messages).toMatchObject([{ file: CONFIG, messageId: "hiddenByInstance" }]);
    });
  });
});
