import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { AGENT, GLOBAL_HARNESS, agent } from "../support/fixtures.js";
import { createProject, readFile, writeFiles } from "../support/project.js";
import { LEGACY_HARNESS } from "../e2e/support/faults.js";
import {
  CHECKOUT,
  CONFIG,
  MAJORS,
  eslint,
  eslintFolder,
  mustRun,
  readRun,
  recipe,
  shell,
} from "../e2e/support/setup.js";
import { commitSource, copySource } from "./support.js";

const NAME = "eslint-plugin-agent-config";
const FINDINGS = [`${AGENT} agent-model-declared`, `${GLOBAL_HARNESS} no-legacy-dispatch`];
const PROJECT = { [AGENT]: agent("model: opsu"), [GLOBAL_HARNESS]: LEGACY_HARNESS };
const QUICKLY = "--prefer-offline --no-audit --no-fund";

const CONSUMER = `
import agentConfig, { configs, createConfig, type ConfigOptions } from "${NAME}";
import type { ESLint, Linter } from "eslint";
import { defineConfig } from "eslint/config";

export const plugin: ESLint.Plugin = agentConfig;
export const entries: Linter.Config[] = [...agentConfig.configs.recommended];

const options: ConfigOptions = { preset: "claude-code", agents: ["team"] };
// @ts-expect-error -- proves that the types were found
createConfig({ preset: "nothing" });

export default defineConfig(
  agentConfig.configs.recommended,
  configs.strict,
  createConfig(options),
  { plugins: { "agent-config": agentConfig }, languageOptions: { parser: agentConfig.parsers.frontmatter } },
  [agentConfig.parsers.markdown, agentConfig.parsers.starlark].map((parser) => ({ languageOptions: { parser } })),
);
`;

function installedVersion(major) {
  return JSON.parse(readFile(eslintFolder(major), "package.json")).version;
}

function expectBothToRun(root) {
  writeFiles(root, { ...PROJECT, [CONFIG]: recipe("eslint", "ESLint") });
  expect(eslint(root)).toMatchObject({ status: 1, found: FINDINGS });
  expect(readRun(root, shell(root, "npx --no -- agent-config --format json"))).toMatchObject({
    status: 1,
    found: FINDINGS,
  });
}

describe("the tarball", () => {
  let tarball;

  beforeAll(() => {
    const source = copySource();
    symlinkSync(join(CHECKOUT, "node_modules"), join(source, "node_modules"));
    const destination = createProject();
    mustRun(source, `npm pack --pack-destination "${destination}"`);
    tarball = join(destination, readdirSync(destination)[0]);
  });

  const withTarball = (commands) => commands.replaceAll("~/", `${dirname(tarball)}/`);

  it("gives a first finding by the README's commands, in a repository with no package.json", () => {
    const [, install, run] = /```sh\nnpm ci && npm pack.*\n(.*)\n```[^]*?```sh\n(.*)\n/u.exec(
      readFile(CHECKOUT, "README.md"),
    );
    const prefix = createProject();
    const env = { npm_config_prefix: prefix, PATH: `${prefix}/bin:${process.env.PATH}` };
    const root = createProject(PROJECT);
    mustRun(root, withTarball(install), env);
    expect(shell(root, run, env)).toMatchObject({ status: 1, stdout: expect.stringContaining("agent-model-declared") });
  });

  it("installs from the repository's own copy, with and without a package.json", () => {
    const root = createProject({ "package.json": "{}\n" });
    mustRun(root, withTarball(recipe("editors-and-ci", "CI")));
    expectBothToRun(root);

    const bare = createProject({ ...PROJECT, vendor: { linkTo: join(root, "vendor") } });
    const [install, check] = parse(recipe("editors-and-ci", "Without a package.json"));
    const env = { RUNNER_TEMP: createProject() };
    mustRun(bare, install.run, env);
    expect(shell(bare, check.run, env)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`::error file=${AGENT},`),
    });
    expect(readdirSync(bare).sort()).toEqual([".claude", "openspec", "vendor"]);
  });

  it("installs beside eslint-plugin-yml 1, whose rules then run on the frontmatter", () => {
    const root = createProject({ "package.json": "{}\n" });
    mustRun(root, `npm install --save-dev ${QUICKLY} eslint@${installedVersion(9)} eslint-plugin-yml@1`);
    mustRun(root, `npm install --save-dev ${QUICKLY} "${tarball}"`);
    expectBothToRun(root);
    writeFiles(root, { [CONFIG]: recipe("eslint", "eslint-plugin-yml"), [AGENT]: agent("model:   opus") });
    expect(eslint(root, AGENT).found).toEqual([`${AGENT} yml/key-spacing`]);
  });

  it.each(MAJORS)("runs under Yarn's Plug'n'Play beside ESLint %i", (major) => {
    const tools = createProject({ "package.json": "{}\n" });
    mustRun(tools, `npm install ${QUICKLY} @yarnpkg/cli-dist@4`);
    const yarn = `"${tools}/node_modules/.bin/yarn"`;
    const env = {
      YARN_NPM_REGISTRY_SERVER: shell(tools, "npm config get registry").stdout.trim(),
      YARN_GLOBAL_FOLDER: join(tools, "yarn"),
      YARN_ENABLE_TELEMETRY: "0",
    };
    const root = createProject({
      ...PROJECT,
      [CONFIG]: recipe("eslint", "ESLint"),
      "package.json": "{}\n",
      ".gitignore": "vendor/\n",
    });
    mustRun(root, `${yarn} add --dev eslint@${installedVersion(major)} "${NAME}@file:${tarball}"`, env);
    expect(existsSync(join(root, "node_modules"))).toBe(false);

    const run = (command) => readRun(root, shell(root, `${yarn} ${command} --format json`, env));
    expect(run('eslint . --ignore-pattern ".pnp.*"')).toMatchObject({ status: 1, found: FINDINGS });
    writeFiles(root, { [`vendor/${AGENT}`]: agent() });
    expect(run("agent-config")).toMatchObject({ status: 1, found: FINDINGS });
    expect(run("agent-config --fix")).toMatchObject({ status: 1, found: [FINDINGS[0]] });
    expect(shell(root, `${yarn} agent-config status`, env).stdout).toContain("claude-cli");
  });

  describe.each(MAJORS)("installed beside ESLint %i", (major) => {
    let root;

    beforeAll(() => {
      root = createProject({ "package.json": "{}\n" });
      mustRun(root, `npm install --save-dev ${QUICKLY} eslint@${installedVersion(major)} "${tarball}"`);
    });

    it("runs as a plugin and as a command, without TypeScript", () => {
      const installed = readdirSync(join(root, "node_modules"));
      expect(installed).toContain(NAME);
      expect(installed.filter((name) => /typescript|eslint-plugin-yml/u.test(name))).toEqual([]);
      expectBothToRun(root);
      expect(existsSync(join(root, "node_modules", NAME, "docs/rules/no-ineffective-effort.md"))).toBe(true);
    });

    it.each(["nodenext", "preserve"])("type-checks in full under `module: %s`", (module) => {
      const compilerOptions = { module, strict: true, skipLibCheck: false, noEmit: true, lib: ["es2023"], types: [] };
      writeFiles(root, {
        "consumer.mts": CONSUMER,
        "tsconfig.json": JSON.stringify({ compilerOptions, files: ["consumer.mts"] }),
      });
      expect(shell(root, `"${CHECKOUT}node_modules/.bin/tsc"`)).toMatchObject({ stdout: "", status: 0 });
    });
  });
});

it("installs from a git URL", { timeout: 600_000 }, () => {
  const source = commitSource();
  const root = createProject({ "package.json": "{}\n" });
  const steps = recipe("editors-and-ci", "From a git URL");
  mustRun(root, steps.replace(/git\+https:\S+/u, `git+${pathToFileURL(source).href} ${QUICKLY}`));
  expectBothToRun(root);
});
