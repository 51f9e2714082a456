import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { AGENT, COMMAND, SKILL, agent, definition, json } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import {
  CONFIG,
  COUNTED,
  MAJORS,
  RECOMMENDED,
  configOf,
  createSetup,
  eslint,
  readRun,
  shell,
} from "./support/setup.js";

// tests/lib/eslint/script-commands has the ways to write a script.
const SCRIPT = "src/a.js";
const UNREACHED = { ruleId: "agent-config/no-hidden-files", messageId: "hiddenByScript" };
const manifest = (scripts) => json({ scripts });
const argumentsIn = ({ message }) => /Add `(.*?)` to its/u.exec(message)[1];

function npmRun(root, script, from = ".") {
  return readRun(root, shell(join(root, from), `npm run --silent ${script} -- --format json`));
}

function setUpOn(major, scripts, files = {}) {
  const project = { [AGENT]: agent(), [SCRIPT]: "", [CONFIG]: COUNTED + configOf(RECOMMENDED) };
  return createSetup(major, { ...project, "package.json": manifest(scripts), ...files });
}

/** `files` are all that the run lints. */
function expectQuiet(run, files = [SCRIPT]) {
  expect(run).toMatchObject({ status: 0, found: [], files });
}

describe.each(MAJORS)("a script that reaches no agent file, on ESLint %i", (major) => {
  const setUp = (...args) => setUpOn(major, ...args);

  it("fails, with the arguments that bring every file in", () => {
    const files = {
      ".mcp.json": "[]",
      [`my app/${COMMAND}`]: definition("model: opsu"),
      "shared/x/SKILL.md": definition("description: Releases", "model: opsu"),
      ".claude/skills/x": { linkTo: "../../shared/x" },
    };
    const root = setUp({ lint: "eslint src", "lint:fix": "npm run lint -- --fix" }, files);
    const { status, messages } = npmRun(root, "lint");
    expect(status).toBe(1);
    expect(messages).toMatchObject([
      {
        file: SCRIPT,
        message: `ESLint never checks \`${AGENT}\` and 3 more, because \`lint\` in package.json lints other paths, and so does every other script. Add \`.claude shared/x .mcp.json "my app/.claude"\` to its \`eslint\` command, or run \`agent-config\` in a script at the top of the project.`,
      },
    ]);
    expect(npmRun(root, "lint:fix").messages).toMatchObject([UNREACHED]);

    writeFiles(root, { "package.json": manifest({ lint: `eslint src ${argumentsIn(messages[0])}` }) });
    const reported = new Set(npmRun(root, "lint").messages.map(({ file }) => file));
    expect([...reported]).toEqual([AGENT, ".mcp.json", `my app/${COMMAND}`, "shared/x/SKILL.md"]);
  });

  it.each([
    ["eslint 'src/**/*.{js,ts}' --max-warnings 0", SCRIPT],
    ["eslint src/*.js", SCRIPT],
    ["eslint '**/*.js'", SCRIPT],
    ["eslint '**/*.{js,mjs}'", CONFIG],
    [`eslint src ${CONFIG}`, CONFIG],
    [`eslint -c ${CONFIG} src`, SCRIPT],
  ])("fails as %s", (lint, file) => {
    expect(npmRun(setUp({ lint }), "lint").messages).toMatchObject([{ ...UNREACHED, file }]);
  });

  it("fails once under --concurrency", () => {
    const scripts = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`src/${index}.js`, ""]));
    expect(npmRun(setUp({ lint: "eslint src --concurrency 2" }, scripts), "lint").messages).toMatchObject([UNREACHED]);
  });

  it("follows every change under --cache", () => {
    const root = setUp({ lint: "eslint src", agents: "eslint .claude" });
    expectQuiet(eslint(root, "src --cache"));
    writeFiles(root, { [`fixtures/${AGENT}`]: "" });
    expect(eslint(root, "src --cache").messages).toMatchObject([UNREACHED]);
    writeFiles(root, { [CONFIG]: configOf('{ ignores: ["fixtures/"] }', RECOMMENDED) });
    expectQuiet(eslint(root, "src --cache"));
  });

  it("fails in a package, until a script anywhere reaches the top's files", () => {
    const inPackage = { "packages/a/package.json": manifest({ lint: "eslint ." }), "packages/a/a.js": "" };
    const root = setUp({ lint: "npm run lint --workspaces" }, inPackage);
    const { messages } = npmRun(root, "lint", "packages/a");
    expect(messages).toMatchObject([{ ...UNREACHED, file: "packages/a/a.js" }]);
    expect(eslint(root, argumentsIn(messages[0]), { from: "packages/a" }).found).toEqual([
      `${AGENT} agent-model-declared`,
    ]);

    writeFiles(root, { "packages/b/package.json": manifest({ lint: "eslint . ../../.claude" }) });
    expectQuiet(npmRun(root, "lint", "packages/a"), ["packages/a/a.js"]);
  });

  it("fails when the only linted file lies under a package's own config", () => {
    const files = { "packages/a/src/a.js": "", [`packages/a/${CONFIG}`]: configOf(RECOMMENDED) };
    const root = setUp({ lint: "eslint packages/a/src" }, files);
    expect(eslint(root, "packages/a/src").messages).toMatchObject([UNREACHED]);
  });

  it("names the config first, where that would hide the files anyway", () => {
    const root = setUp({ lint: "eslint src" }, { [CONFIG]: configOf('{ ignores: [".claude"] }', RECOMMENDED) });
    expect(eslint(root, "src").messages).toMatchObject([{ file: SCRIPT, messageId: "hiddenByIgnores" }]);
  });

  it("makes the config's checks on the files that it does name", () => {
    const config = configOf(
      '{ ignores: ["**/test-*"] }',
      'agentConfig.configs["claude-code"]',
      "agentConfig.configs.pharn",
    );
    const files = { [AGENT]: agent("model: opus"), ".claude/agents/test-runner.md": "", [CONFIG]: config };
    const { messages } = eslint(setUp({ lint: "eslint .claude" }, files), ".claude");
    expect(messages.map(({ messageId }) => messageId).sort()).toEqual(["hiddenByFileName", "missingKind"]);
  });
});

describe("a run that is not such a script", () => {
  it.each([
    ["a named file", { lint: "eslint src" }, SCRIPT],
    ["a file that lint-staged adds", { lint: "eslint src" }, `src ${SCRIPT}`],
    ["a file that the script's glob also matches", { lint: "eslint src/*.js" }, SCRIPT],
    ["another folder than the script's", { lint: "eslint lib" }, "src"],
    ["a script that names one file", { lint: `eslint ${SCRIPT}` }, SCRIPT],
    ["an editor that pipes the text", { lint: "eslint src" }, `src --stdin --stdin-filename ${SCRIPT} < ${SCRIPT}`],
  ])("is quiet: %s", (_, scripts, args) => {
    expectQuiet(eslint(setUpOn(10, scripts, { "lib/b.js": "" }), args));
  });

  it.each([
    ["is started by a script", `eslint ${SCRIPT}`],
    ["starts the script", `npm run lint -- ${SCRIPT}`],
  ])("is quiet when a tool such as lint-staged %s", (_, staged) => {
    expectQuiet(npmRun(setUpOn(10, { lint: "eslint src/*.js", staged }), "staged"));
  });

  it("is quiet through the Node.js API, as in an editor that a script has started", () => {
    const run = 'import { ESLint } from "eslint";\nconsole.log(JSON.stringify(await new ESLint().lintFiles("src")));\n';
    const root = setUpOn(10, { lint: "eslint src" }, { "run.mjs": run });
    expectQuiet(readRun(root, shell(root, "node run.mjs src", { npm_lifecycle_event: "lint" })));
  });
});

describe("a sound setup with `eslint src`", () => {
  const workflow = (command) => ({ ".github/workflows/ci.yml": `jobs:\n  a:\n    steps:\n      - run: ${command}\n` });
  const NESTED = { [`packages/a/${SKILL}`]: "", "packages/a/package.json": manifest({ lint: "eslint ." }) };

  it.each([
    ["the command", { agents: "agent-config --strict" }],
    ["the whole project", { all: "eslint" }],
    ["a folder", { agents: "eslint .claude" }],
    ["a glob", { agents: "eslint '**/*.md'" }],
    ["the same script", { lint: "eslint src && eslint .claude" }],
    ["a script that calls the script", { all: "npm run lint -- .claude" }],
    ["each package's own script", { agents: "eslint .claude" }, NESTED],
    ["a workflow", {}, workflow("npx eslint .")],
    ["pre-commit", {}, { ".pre-commit-config.yaml": "repos:\n  - hooks:\n      - id: agent-config\n" }],
  ])("is quiet, and runs its config once, when the files are checked by %s", (_, scripts, files) => {
    const root = setUpOn(10, { lint: "eslint src", ...scripts }, files);
    expectQuiet(eslint(root, "src"));
    expect(readFile(root, "runs")).toBe("x");
  });

  it.each([
    ["a user's own settings", { "app/.claude/settings.local.json": "{}" }],
    ["what git ignores", { ".gitignore": "tmp/\n.mcp.json\n", ".mcp.json": "{}", [`tmp/${AGENT}`]: "" }],
    ["what ESLint ignores", { [`tmp/${AGENT}`]: "", [CONFIG]: configOf('{ ignores: ["tmp/"] }', RECOMMENDED) }],
    [
      "a host that no preset covers",
      { ".gemini/agents/a.md": "", [CONFIG]: configOf('agentConfig.configs["claude-code"]') },
    ],
  ])("does not ask for %s", (_, files) => {
    expectQuiet(eslint(setUpOn(10, { lint: "eslint src", agents: "eslint .claude" }, files), "src"));
  });

  it("is quiet in a package that has its own config and no agent file", () => {
    const own = {
      "a/package.json": manifest({ lint: "eslint src" }),
      "a/src/a.js": "",
      [`a/${CONFIG}`]: configOf(RECOMMENDED),
    };
    expectQuiet(eslint(setUpOn(10, {}, own), "src", { from: "a" }), ["a/src/a.js"]);
  });

  it.each([
    ["a step that only has ESLint in its name", workflow("npm run lint\n        name: Run eslint")],
    ["a fixture's script", { "fixtures/package.json": manifest({ lint: "eslint ." }) }],
    ["a package.json that is not JSON", { "fixtures/package.json": "{" }],
  ])("is not made by %s", (_, files) => {
    expect(eslint(setUpOn(10, { lint: "eslint src" }, files), "src").messages).toMatchObject([UNREACHED]);
  });
});
