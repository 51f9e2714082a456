import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { AGENT, GLOBAL_HARNESS, agent } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { CHECKOUT, CONFIG, MAJORS, createSetup, recipe, shell } from "./support/setup.js";

const PARSERS = ["jsonc-eslint-parser", "marked", "toml-eslint-parser", "unbash", "yaml", "yaml-eslint-parser"];

function installed(name) {
  return JSON.parse(readFile(CHECKOUT, `node_modules/${name}/package.json`));
}

function withDependencies(name) {
  return [name, ...Object.keys(installed(name).dependencies ?? {}).flatMap(withDependencies)];
}

it("admits only versions of Node that ESLint and our libraries accept", () => {
  const libraries = [...Object.keys(manifest.dependencies), ...PARSERS, "fast-string-width"].flatMap(withDependencies);
  const refusing = ["eslint", "eslint-9", ...libraries].filter(
    (name) => !subset(manifest.engines.node, installed(name).engines?.node ?? "*"),
  );
  expect(refusing).toEqual([]);
});

it.each(PARSERS)("ships %s with its licence", (name) => {
  expect(readFile(CHECKOUT, `dist/${name}.cjs`)).toContain(readFile(CHECKOUT, `node_modules/${name}/LICENSE`).trim());
});

describe.each(MAJORS)("a library that does not load, on ESLint %i", (major) => {
  it.each([
    ["yaml-eslint-parser", AGENT, agent("model: opus")],
    ["jsonc-eslint-parser", GLOBAL_HARNESS, "{}"],
  ])("fails the run as itself: %s", (library, file, text) => {
    const root = createSetup(major, { [file]: text, [CONFIG]: recipe("eslint", "ESLint") });
    const copy = join(root, "node_modules", manifest.name);
    rmSync(copy);
    for (const path of ["dist", "package.json"]) cpSync(join(CHECKOUT, path), join(copy, path), { recursive: true });
    for (const name of Object.keys(manifest.dependencies)) {
      writeFiles(root, { [`node_modules/${name}`]: { linkTo: join(CHECKOUT, "node_modules", name) } });
    }
    writeFileSync(join(copy, `dist/${library}.cjs`), 'throw new Error("damaged");');

    for (const command of ["node_modules/.bin/eslint .", `${copy}/dist/cli.cjs`, `${copy}/dist/cli.cjs status`]) {
      const { status, stdout, stderr } = shell(root, command);
      expect(stdout + stderr).toContain("eslint-plugin-agent-config cannot load one of its libraries (damaged)");
      expect(stdout + stderr).not.toMatch(/valid-frontmatter|valid-json/u);
      expect(status).toBeGreaterThan(0);
    }
  });
});
