import { expect, it } from "vitest";
import { createSetup, eslint, readRun, shell } from "../e2e/support/setup.js";
import { AGENT, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

// The rule asks ESLint about the config on disk, so each case has a real one. tests/e2e/hidden-files has whole runs.
const IMPORT = `import agentConfig from "${new URL("../../dist/plugin.js", import.meta.url)}";`;
const PRESET = "...agentConfig.configs.recommended";
const configOf = (...entries) => `${IMPORT}\nexport default [${entries.join(", ")}];\n`;
const marked = (code) => code.replace(IMPORT, `«${IMPORT}»`);
const settings = { "agent-config": { kinds: { "claude-code/agent": true, "claude-code/skill": true } } };
const files = `\`${AGENT}\``;

function invalid(name, code, messageId, data, siblings = { [AGENT]: "" }, file = "eslint.config.mjs") {
  return { name, file, code: marked(code), settings, siblings, errors: [{ messageId, data }] };
}

testRule("no-hidden-files", {
  file: "eslint.config.mjs",
  valid: [
    { name: "a sound config", code: configOf(PRESET), settings, siblings: { [AGENT]: "" } },
    {
      name: "an ignored project",
      code: configOf('{ ignores: ["fixtures/"] }', PRESET),
      settings,
      siblings: { [`fixtures/${AGENT}`]: "" },
    },
    { name: "a config on disk that is not the one in use", code: configOf("{}"), settings, siblings: { [AGENT]: "" } },
    {
      name: "a link to an installed package",
      code: configOf(PRESET),
      settings,
      siblings: { "node_modules/x/SKILL.md": "", ".claude/skills/x": { linkTo: "../../node_modules/x" } },
    },
  ],
  invalid: [
    invalid(
      "ignored kinds",
      configOf('{ ignores: [".*"] }', PRESET),
      "hiddenByIgnores",
      {
        files: `${files} and 1 more`,
        line: '{ ignores: ["!.claude/", "!.claude/agents/**", "!.claude/skills/**", ".claude/skills/**/node_modules/"] }',
      },
      { [AGENT]: "", [SKILL]: "" },
    ),
    invalid(
      "a pattern for folders of some name",
      configOf('{ ignores: ["**/test/"] }', PRESET),
      "hiddenByFolderName",
      {
        files: "`.claude/agents/test/a.md`",
        line: '{ ignores: ["!.claude/", "!.claude/agents/", "!.claude/agents/test/**"] }',
      },
      { [AGENT]: "", ".claude/agents/test/a.md": "" },
    ),
    invalid(
      "a pattern for files with some name",
      configOf('{ ignores: ["**/test-*"] }', PRESET),
      "hiddenByFileName",
      { files: "`.claude/agents/test-runner.md`", line: '{ ignores: ["!.claude/", "!.claude/agents/**"] }' },
      { [AGENT]: "", ".claude/agents/test-runner.md": "" },
    ),
    invalid(
      "a link to nothing",
      configOf(PRESET),
      "cannotBeOpened",
      { files, reason: "it is a link to nothing" },
      { [AGENT]: { linkTo: "nowhere.md" } },
    ),
    invalid("a preset for scripts only", configOf(`${PRESET}.filter((entry) => !entry.processor)`), "hiddenByFiles", {
      files,
    }),
    invalid(
      "a later processor",
      configOf(
        PRESET,
        '{ files: ["**/*.md"], processor: { meta: { name: "blocks" }, preprocess: () => [], postprocess: () => [] } }',
      ),
      "hiddenByProcessor",
      { files, processor: "blocks" },
    ),
    invalid(
      "a package's own config",
      configOf(PRESET),
      "hiddenByOwnConfig",
      { files: `\`app/${AGENT}\``, config: "app/eslint.config.mjs" },
      { [`app/${AGENT}`]: "", "app/eslint.config.mjs": "export default [{}];" },
    ),
    invalid(
      "a link from a project that lies too deep to be looked for",
      configOf(PRESET),
      "hiddenByLink",
      { files: `\`a/b/c/${AGENT}\``, real: "team/reviewer.md", line: `{ ignores: ["a/b/c/${AGENT}"] }` },
      { "team/reviewer.md": "", "a/b/c/.claude/agents": { linkTo: "../../../../team" } },
    ),
    invalid("a config that cannot be run again", `${IMPORT}\nthrow new Error("No");\n`, "coverageUnknown", {
      files,
      reason: "Error: No",
    }),
  ],
});

// These causes lie in the run, which the rule tester does not have.
it("names `--ignore-pattern`", () => {
  const root = createSetup(10, { [AGENT]: "", "eslint.config.mjs": configOf(PRESET) });
  expect(eslint(root, ". --ignore-pattern .claude").messages).toMatchObject([
    {
      messageId: "hiddenByFlag",
      message: `ESLint never checks ${files}, because of \`--ignore-pattern\`. Narrow the pattern.`,
    },
  ]);
});

it("names a script that lints other paths", () => {
  const manifest = '{ "scripts": { "lint": "eslint src" } }';
  const root = createSetup(10, {
    [AGENT]: "",
    "src/a.js": "",
    "package.json": manifest,
    "eslint.config.mjs": configOf(PRESET),
  });
  expect(eslint(root, "src").messages).toMatchObject([
    {
      file: "src/a.js",
      line: 1,
      column: 1,
      messageId: "hiddenByScript",
      message: expect.stringContaining("Add `.claude`"),
    },
  ]);
});

it("names an instance that is out of date", () => {
  const script = `
    import { symlinkSync } from "node:fs";
    import { ESLint } from "eslint";
    const eslint = new ESLint();
    await eslint.lintFiles(".");
    symlinkSync("../team", ".claude/agents");
    console.log(JSON.stringify(await eslint.lintFiles(".")));`;
  const root = createSetup(10, {
    ".claude/": "",
    "team/reviewer.md": "",
    "run.mjs": script,
    "eslint.config.mjs": configOf(PRESET),
  });
  expect(readRun(root, shell(root, "node run.mjs")).messages).toMatchObject([
    { messageId: "hiddenByInstance", message: expect.stringContaining(`This ESLint instance never checks ${files}`) },
  ]);
});
