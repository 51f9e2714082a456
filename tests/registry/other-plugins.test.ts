import { cpSync, existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { FAULTY } from "../e2e/support/faults.js";
import { CHECKOUT, CONFIG, MAJORS, mustRun, readRun, shell } from "../e2e/support/setup.js";
import { AGENT, SKILL, agent, definition } from "../support/fixtures.js";
import { createProject, readFile, writeFiles } from "../support/project.js";

const PACKAGES = [
  "@antfu/eslint-config@10",
  "@eslint/compat@2",
  "@eslint/config-inspector@3",
  "@eslint/eslintrc@3",
  "@eslint/markdown@9",
  "@stylistic/eslint-plugin@5",
  "@typescript-eslint/eslint-plugin@8",
  "core-js@3",
  "eslint-config-airbnb-base@15",
  "eslint-config-airbnb-typescript@18",
  "eslint-config-prettier@10",
  "eslint-plugin-import@2",
  "eslint-plugin-prettier@5",
  "eslint-plugin-sonarjs",
  "eslint-plugin-unicorn@78",
  "json-0.13@npm:@eslint/json@0.13",
  "markdown-7.3@npm:@eslint/markdown@7.3",
  "prettier@3",
  "typescript@6.0",
  "typescript-eslint@8",
];

const PRESET = "...agentConfig.configs.recommended";
const TYPED = "{ languageOptions: { parserOptions: { projectService: true } } }";

/** The text of a config. Unicorn needs methods of Node 22, which core-js brings to Node 20. */
function configOf(imports, body) {
  const all = { agentConfig: "eslint-plugin-agent-config", ...imports };
  const lines = Object.entries(all).map(([name, from]) => `import ${name} from "${from}";\n`);
  return `import "core-js/actual/index.js";\n${lines.join("")}export default ${body};\n`;
}

/** No config has `files` on its rules. With it goes a rule that must still report on `src/index.ts`. */
const SCRIPT_SETUPS = {
  "eslint-plugin-prettier": [
    configOf({ prettier: "eslint-plugin-prettier/recommended" }, `[{ files: ["**/*.ts"] }, ${PRESET}, prettier]`),
    "prettier/prettier",
  ],
  "every rule of typescript-eslint": [
    configOf({ tseslint: "typescript-eslint" }, `[...tseslint.configs.all, ${TYPED}, ${PRESET}]`),
    "@typescript-eslint/no-floating-promises",
  ],
  Unicorn: [
    configOf(
      { unicorn: "eslint-plugin-unicorn" },
      `[{ files: ["**/*.ts"] }, unicorn.configs.recommended, { rules: { "unicorn/logical-assignment-operators": "off" } }, ${PRESET}]`,
    ),
    "unicorn/no-null",
  ],
  "every rule of ESLint Stylistic": [
    configOf({ stylistic: "@stylistic/eslint-plugin" }, `[{ files: ["**/*.ts"] }, stylistic.configs.all, ${PRESET}]`),
    "@stylistic/semi",
  ],
  SonarJS: [
    configOf({ sonar: "eslint-plugin-sonarjs" }, `[{ files: ["**/*.ts"] }, sonar.configs.recommended, ${PRESET}]`),
    "sonarjs/todo-tag",
  ],
};

// It names rules that typescript-eslint 8 has dropped, which its users switch off.
const AIRBNB = configOf(
  {
    "{ FlatCompat }": "@eslint/eslintrc",
    "{ fixupConfigRules }": "@eslint/compat",
    typescript: "@typescript-eslint/eslint-plugin",
  },
  `[
    ...fixupConfigRules(new FlatCompat({ baseDirectory: import.meta.dirname }).extends("airbnb-base", "airbnb-typescript/base")).map(
      ({ rules = {}, ...entry }) => ({
        ...entry,
        rules: Object.fromEntries(Object.entries(rules).filter(([id]) => !id.startsWith("@typescript-eslint/") || id.split("/")[1] in typescript.rules)),
      }),
    ),
    ${TYPED},
    ${PRESET},
  ]`,
);

const SCRIPTS = {
  "src/index.ts": "// TODO: more\nPromise.resolve(null)\nexport const a = { b: 1 }['b']\n",
  "tsconfig.json": '{ "include": ["src"] }\n',
  "package.json": '{ "type": "module" }\n',
};

describe.each(MAJORS)("on ESLint %i", { timeout: 300_000 }, (major) => {
  let installed;
  let alone;

  function setUp(files) {
    const root = mkdtempSync(join(installed, "project-"));
    writeFiles(root, files);
    return root;
  }

  const eslint = (root, args = ".") => readRun(root, shell(root, `../node_modules/.bin/eslint --format json ${args}`));
  const onOurFiles = ({ messages }) =>
    messages
      .filter(({ file }) => file in FAULTY)
      .map(({ file, ruleId, message, line, column, endLine, endColumn }) => {
        return { file, ruleId, message, range: [line, column, endLine, endColumn] };
      });

  beforeAll(() => {
    installed = createProject({ "package.json": "{}\n" });
    const ours = Object.entries(JSON.parse(readFile(CHECKOUT, "package.json")).dependencies);
    const all = [`eslint@${major}`, ...PACKAGES, ...ours.map(([name, range]) => `"${name}@${range}"`)];
    mustRun(installed, `npm install --prefer-offline --no-audit --no-fund --legacy-peer-deps ${all.join(" ")}`);
    for (const name of ["dist", "package.json"]) {
      cpSync(join(CHECKOUT, name), join(installed, "node_modules/eslint-plugin-agent-config", name), {
        recursive: true,
      });
    }
    alone = onOurFiles(eslint(setUp({ ...FAULTY, [CONFIG]: configOf({}, `[${PRESET}]`) })));
    expect(alone.length).toBeGreaterThan(10);
  });

  it.each([...Object.entries(SCRIPT_SETUPS), ["airbnb-typescript", [AIRBNB, "@typescript-eslint/dot-notation"]]])(
    "finds the same on our files beside %s",
    (_, [config, theirRule]) => {
      const run = eslint(setUp({ ...FAULTY, ...SCRIPTS, [CONFIG]: config }));
      expect(onOurFiles(run)).toEqual(alone);
      expect(run.found).toContain(`src/index.ts ${theirRule}`);
    },
  );

  it("finds the same under the languages of @eslint/markdown 7.3 and @eslint/json 0.13", () => {
    const markdown = '{ files: ["**/*.md"], plugins: { markdown }, language: "markdown/commonmark" }';
    const json = '{ files: ["**/*.json"], plugins: { json }, language: "json/json" }';
    const config = configOf({ markdown: "markdown-7.3", json: "json-0.13" }, `[${markdown}, ${json}, ${PRESET}]`);
    expect(onOurFiles(eslint(setUp({ ...FAULTY, [CONFIG]: config })))).toEqual(alone);
  });

  it("finds the same under the Markdown language, beside Prettier and a rule for file names", () => {
    const imports = {
      markdown: "@eslint/markdown",
      prettier: "eslint-plugin-prettier/recommended",
      unicorn: "eslint-plugin-unicorn",
    };
    const names = '{ plugins: { unicorn }, rules: { "unicorn/filename-case": "error" } }';
    const language = '{ files: ["**/*.md"], plugins: { markdown }, language: "markdown/commonmark" }';
    const config = configOf(imports, `[prettier, ${names}, ${language}, ${PRESET}]`);
    const run = eslint(setUp({ ...FAULTY, "badName.js": "1", [CONFIG]: config }));
    expect(onOurFiles(run)).toEqual(alone);
    expect(run.found).toEqual(
      expect.arrayContaining(["badName.js prettier/prettier", "badName.js unicorn/filename-case"]),
    );
  });

  it("leaves Prettier's findings on an instruction file as they are, in either order", () => {
    const imports = { markdown: "@eslint/markdown", prettier: "eslint-plugin-prettier/recommended" };
    const theirs = 'prettier, { files: ["**/*.md"], plugins: { markdown }, language: "markdown/commonmark" }';
    const run = (entries) =>
      eslint(
        setUp({ "CLAUDE.md": "#  Notes\n\n@gone.md\n", [CONFIG]: configOf(imports, `[${entries}]`) }),
        "CLAUDE.md",
      );
    const before = run(theirs);
    expect(before.found).toEqual(["CLAUDE.md prettier/prettier"]);
    for (const after of [run(`${theirs}, ${PRESET}`), run(`${PRESET}, ${theirs}`)]) {
      expect(after.theirs).toEqual(before.theirs);
      expect(after.found).toContain("CLAUDE.md no-ineffective-import");
    }
  });

  it.each([
    ["@antfu/eslint-config", { antfu: "@antfu/eslint-config" }, (rest) => `antfu({}, ${rest})`],
    [
      "includeIgnoreFile",
      { "{ includeIgnoreFile }": "@eslint/compat" },
      (rest) => `[includeIgnoreFile(import.meta.dirname + "/.gitignore"), ${rest}]`,
    ],
  ])("fails when %s hides `.claude`, and checks it with the line that it gives", (_, imports, body) => {
    const files = { [AGENT]: agent(), [SKILL]: definition("description: Releases"), ".gitignore": ".claude/\n" };
    const root = setUp({ ...files, "package.json": "{}\n", [CONFIG]: configOf(imports, body(PRESET)) });
    const { ours } = eslint(root);
    expect(ours).toMatchObject([{ file: CONFIG, ruleId: "agent-config/no-hidden-files" }]);

    const [, line] = /`(\{ ignores: .*? \})`/u.exec(ours[0].message);
    writeFiles(root, { [CONFIG]: configOf(imports, body(`${PRESET}, ${line}`)) });
    const after = eslint(root);
    expect(after.files).toContain(SKILL);
    expect(after.found.filter((found) => found.startsWith(".claude") || found.includes("no-hidden"))).toEqual([
      `${AGENT} agent-model-declared`,
    ]);
  });

  it("shows in ESLint's config inspector which files each entry has", () => {
    const root = setUp({ ...FAULTY, [CONFIG]: configOf({}, `[${PRESET}]`) });
    mustRun(root, "../node_modules/.bin/eslint-config-inspector build --outDir inspected");
    expect(existsSync(join(root, "inspected/index.html"))).toBe(true);
    expect(shell(root, "grep -rl kit/agents/reviewer.md inspected").status).toBe(0);
  });
});
