import { beforeAll, describe, expect, it } from "vitest";
import { AGENT, CHANGE_HARNESS, GLOBAL_HARNESS, PHARN, agent } from "../support/fixtures.js";
import { readFile } from "../support/project.js";
import { BOM_HARNESS, FAULTY, OTHERS } from "./support/faults.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, recipe, summarize } from "./support/setup.js";

const JS = "js.configs.recommended";
const TYPESCRIPT = "tseslint.configs.recommended";
const TYPED = "{ languageOptions: { parserOptions: { projectService: true } } }";
const MARKDOWN = "markdown.configs.recommended";
const PROCESSOR = "markdown.configs.processor";
const JSON_LANGUAGE = '{ files: ["**/*.json"], language: "json/json", extends: [json.configs.recommended] }';
const JSONC = 'jsonc.configs["recommended-with-json"]';
const YML = "yml.configs.recommended";

const REPEATED_KEY = "openspec/changes/repeated/harness.json";
const FILES = {
  ...FAULTY,
  ...OTHERS,
  [REPEATED_KEY]: '{ "stepAgents": {}, "stepAgents": {} }\n',
  "tsconfig.json": '{ "include": ["src"] }\n',
  "src/floating.ts": "Promise.resolve();\n",
};

const MARKDOWN_FINDINGS = ["README.md markdown/fenced-code-language", `${AGENT} markdown/fenced-code-language`];
const JSON_FINDINGS = ["data.json json/no-duplicate-keys", `${REPEATED_KEY} json/no-duplicate-keys`];

/** Each config, with findings that show the other plugin at work. */
const SETUPS = {
  "@eslint/js": [configOf(JS, RECOMMENDED), ["src/index.js no-unused-vars"]],
  "typescript-eslint": [configOf(TYPESCRIPT, RECOMMENDED), ["src/types.ts @typescript-eslint/no-explicit-any"]],
  "type-checked typescript-eslint": [
    configOf("tseslint.configs.recommendedTypeChecked", TYPED, RECOMMENDED),
    ["src/floating.ts @typescript-eslint/no-floating-promises"],
  ],
  "@eslint/markdown as a language": [configOf(MARKDOWN, RECOMMENDED), MARKDOWN_FINDINGS],
  "@eslint/markdown with frontmatter": [recipe("eslint", "Markdown as a language"), MARKDOWN_FINDINGS],
  "@eslint/markdown as a processor": [configOf(JS, PROCESSOR, RECOMMENDED), ["README.md no-debugger"]],
  "@eslint/json": [configOf(JSON_LANGUAGE, RECOMMENDED), JSON_FINDINGS],
  "eslint-plugin-jsonc": [
    configOf(JSONC, RECOMMENDED),
    ["data.json jsonc/no-dupe-keys", `${REPEATED_KEY} jsonc/no-dupe-keys`],
  ],
  "eslint-plugin-yml": [configOf(YML, RECOMMENDED), ["data.yml yml/no-empty-mapping-value"]],
};

/** All that a user sees of a finding, less what only some languages and majors add. */
function essence({ file, ruleId, severity, message, line, column, endLine, endColumn, fix, suggestions }) {
  return { file, ruleId, severity, message, range: [line, column, endLine, endColumn], fix, suggestions };
}

function fixedFiles(major, config) {
  const root = createSetup(major, { ...FILES, [CONFIG]: config });
  eslint(root, ". --fix --cache");
  return Object.fromEntries(Object.keys(FAULTY).map((file) => [file, readFile(root, file)]));
}

let alone;
let fixedAlone;

beforeAll(() => {
  const config = recipe("eslint", "ESLint");
  alone = eslint(createSetup(10, { ...FILES, [CONFIG]: config }));
  fixedAlone = fixedFiles(10, config);
});

describe("the preset alone", () => {
  it("finds the fault in every file that has one, and reads no file of others'", () => {
    expect(alone.found).toMatchInlineSnapshot(`
      [
        ".claude/agents/bare.md agent-model-declared",
        ".claude/agents/bare.md valid-frontmatter",
        ".claude/agents/crlf.md no-silent-inherit",
        ".claude/agents/repaired.md no-frontmatter-repair",
        ".claude/agents/reviewer.md agent-model-declared",
        ".claude/agents/unreadable.md valid-frontmatter",
        ".claude/agents/unreadable.md agent-model-declared",
        ".claude/commands/deploy.md valid-skill-model",
        ".claude/skills/loose.md no-misplaced-definition",
        ".claude/skills/release/SKILL.md valid-skill-model",
        "kit/agents/reviewer.md agent-model-declared",
        "openspec/agent-harness.json no-legacy-dispatch",
        "openspec/changes/add-login/harness.json no-unknown-stage-keys",
        "openspec/changes/bom/harness.json valid-json",
        "openspec/changes/repeated/harness.json no-duplicate-keys",
        "packages/app/.claude/agents/nested.md agent-model-declared",
        "pharn.config.json no-legacy-models-block",
      ]
    `);
    expect(alone.files.filter((file) => file in OTHERS)).toEqual(["src/index.js"]);
  });

  it("reports the exact range", () => {
    expect(alone.ours.map(essence).find(({ file }) => file === AGENT).range).toEqual([4, 8, 4, 12]);
  });

  it("fixes what has one right answer", () => {
    const changed = Object.keys(FAULTY).filter((file) => fixedAlone[file] !== FAULTY[file]);
    expect(changed).toEqual([".claude/agents/repaired.md", GLOBAL_HARNESS, BOM_HARNESS, PHARN]);
    expect(fixedAlone[BOM_HARNESS]).toBe("{}\n");
  });
});

describe.each(MAJORS)("on ESLint %i", (major) => {
  it.each(Object.entries(SETUPS))("finds the same beside %s", (_, [config, expected]) => {
    const { status, ours, theirs } = eslint(createSetup(major, { ...FILES, [CONFIG]: config }));
    expect(status).toBe(1);
    expect(ours.map(essence)).toEqual(alone.ours.map(essence));
    expect(summarize(theirs)).toEqual(expect.arrayContaining(expected));
    const strays = theirs.filter(({ file, ruleId }) => file in FAULTY && !ruleId?.startsWith("markdown/"));
    expect(summarize(strays)).toEqual([]);
  });

  it.each([
    ["languages", [MARKDOWN, JSON_LANGUAGE]],
    ["unscoped presets", [JS, TYPESCRIPT, PROCESSOR, JSONC, YML]],
  ])("writes the same fixes beside the other plugins' %s", (_, entries) => {
    expect(fixedFiles(major, configOf(...entries, RECOMMENDED))).toEqual(fixedAlone);
  });

  it("finds the same with --concurrency", () => {
    const root = createSetup(major, { ...FILES, [CONFIG]: configOf(RECOMMENDED) });
    expect(eslint(root, ". --concurrency 2").messages.map(essence)).toEqual(alone.ours.map(essence));
  });

  it.each([
    ["CommonJS", "eslint.config.cjs", recipe("eslint", "CommonJS")],
    [
      "`extends` by name",
      CONFIG,
      configOf('{ plugins: { "agent-config": agentConfig }, extends: ["agent-config/recommended"] }'),
    ],
  ])("finds the same with %s", (_, name, config) => {
    const { messages } = eslint(createSetup(major, { ...FILES, [name]: config }));
    expect(messages.map(essence)).toEqual(alone.ours.map(essence));
  });

  it.each([".claude/agents", "openspec/changes", "packages/app"])("finds the same from %s", (from) => {
    const { messages } = eslint(createSetup(major, { ...FILES, [CONFIG]: configOf(RECOMMENDED) }), ".", { from });
    const expected = alone.ours.filter(({ file }) => file.startsWith(from));
    expect(expected).not.toEqual([]);
    expect(messages.map(essence)).toEqual(expected.map(essence));
  });

  describe("disable comments and syntax errors", () => {
    const files = {
      ".claude/agents/yaml.md": recipe("configuration", "Disable comments"),
      "a/.claude/agents/html.md": agent() + recipe("eslint", "Markdown as a language", 1),
      "b/.claude/agents/block.md": agent("# eslint-disable", "model: opsu", "# eslint-enable"),
      "c/.claude/agents/config.md": agent("# eslint agent-config/agent-model-declared: off", "model: opsu"),
      [CHANGE_HARNESS]: '{ "stepAgents": {}, }\n',
    };

    it("are ours where our parsers run", () => {
      const run = eslint(createSetup(major, { ...files, [CONFIG]: configOf(RECOMMENDED) }));
      expect(run.files).toEqual(expect.arrayContaining(Object.keys(files)));
      expect(run.found).toEqual([`${CHANGE_HARNESS} valid-json`]);
    });

    it("are the other plugin's under its language", () => {
      const markdown = `{ files: ["**/*.md"], extends: [${MARKDOWN}], languageOptions: { frontmatter: "yaml" } }`;
      const run = eslint(createSetup(major, { ...files, [CONFIG]: configOf(markdown, JSON_LANGUAGE, RECOMMENDED) }));
      expect(run.files).toEqual(expect.arrayContaining(Object.keys(files)));
      expect(run.found).toEqual([
        ".claude/agents/yaml.md agent-model-declared",
        "b/.claude/agents/block.md agent-model-declared",
        "c/.claude/agents/config.md agent-model-declared",
        `${CHANGE_HARNESS} fatal`,
      ]);
    });

    it("are ours again where that language ignores .claude", () => {
      const config = recipe("eslint", "Markdown as a language").replace(
        "extends:",
        'ignores: ["**/.claude/**"], extends:',
      );
      const { found } = eslint(createSetup(major, { ...files, [CONFIG]: config }));
      expect(found).toEqual([`${CHANGE_HARNESS} valid-json`]);
    });
  });

  describe("with the preset first", () => {
    it("finds the same before other languages and unscoped rules", () => {
      const config = configOf(RECOMMENDED, JS, YML, JSONC);
      const { ours } = eslint(createSetup(major, { ...FILES, [CONFIG]: config }));
      expect(ours.map(essence)).toEqual(alone.ours.map(essence));
    });

    it("is red when typescript-eslint replaces the parser", () => {
      const root = createSetup(major, { [AGENT]: agent(), [CONFIG]: configOf(RECOMMENDED, TYPESCRIPT) });
      expect(eslint(root).messages).toMatchObject([
        { file: AGENT, fatal: true, message: expect.stringContaining("Move the agent-config preset to the end") },
      ]);
    });
  });

  it("finds and fixes the same under another name", () => {
    const config = configOf(JS, '{ plugins: { mine: agentConfig }, extends: ["mine/recommended"] }');
    const { messages } = eslint(createSetup(major, { ...FAULTY, [CONFIG]: config }));
    const expected = alone.ours.filter(({ file }) => file in FAULTY);
    expect(messages.map(essence)).toEqual(
      expected.map((message) => essence({ ...message, ruleId: message.ruleId.replace("agent-config", "mine") })),
    );
    expect(fixedFiles(major, config)).toEqual(fixedAlone);

    const root = createSetup(major, { "eslint.config.ts": `${config}let typed: 1;\n` });
    expect(eslint(root).found).toEqual(["eslint.config.ts mine/no-empty-scan"]);
  });

  it("prints no control character from an inline option", () => {
    const text = agent('# eslint agent-config/valid-hooks: ["\\u001B[2J\u009B"]', "model: opus");
    const [{ message }] = eslint(createSetup(major, { [AGENT]: text, [CONFIG]: configOf(RECOMMENDED) })).messages;
    expect(message).toContain("\\u001b[2J\\u009b");
    expect(message.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});
