import { describe, expect, it } from "vitest";
import { CHANGE_HARNESS } from "../support/fixtures.js";
import { FAULTY } from "./support/faults.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, summarize } from "./support/setup.js";

const FILES = {
  ...FAULTY,
  ".claude/agents/empty.md": "",
  ".claude/agents/shapes.md": "---\n# TODO @ts-ignore\na: &a [1, {b: 2}]\nc: *a\nd: !!str 1\ne: |\n  text\n---\n",
  [CHANGE_HARNESS]: `// Note\n{ a: [1, -2, 'b', null, true, { "__proto__": 0x1 }], "c": NaN, }\n`,
  "openspec/changes/empty/harness.json": "",
  "script.js": "debugger;\nconst value: any = 1;\n",
};

/** Every core rule, and every rule of typescript-eslint, on all files. */
const EVERY_RULE = `
import { builtinRules } from "eslint/use-at-your-own-risk";
const typescript = Object.keys(tseslint.plugin.rules).map((name) => "@typescript-eslint/" + name);
const rules = Object.fromEntries([...builtinRules.keys(), ...typescript].map((name) => [name, "error"]));
`;

const UNTYPED_SCRIPTS = '{ files: ["*.js", "*.mjs"], extends: [tseslint.configs.disableTypeChecked] }';

describe.each(MAJORS)("on ESLint %i", (major) => {
  it("runs every JavaScript and TypeScript rule over our trees without a crash or a finding", () => {
    const run = (config) => eslint(createSetup(major, { ...FILES, [CONFIG]: config }));
    const { files, ours, theirs } = run(
      EVERY_RULE + configOf("tseslint.configs.base", "{ rules }", UNTYPED_SCRIPTS, RECOMMENDED),
    );
    expect(files).toEqual([...Object.keys(FILES), CONFIG].sort());
    expect(ours).toEqual(run(configOf(RECOMMENDED)).ours);
    expect(summarize(theirs)).toEqual(
      expect.arrayContaining(["script.js no-debugger", "script.js @typescript-eslint/no-explicit-any"]),
    );
    expect(summarize(theirs.filter(({ file }) => !file.endsWith("js")))).toEqual([]);
  });
});
