// Each test holds one assumption of lib/eslint/internals.ts to ESLint itself, without the plugin.
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import json from "@eslint/json";
import markdown from "@eslint/markdown";
import * as eslint10 from "eslint";
import * as eslint9 from "eslint-9";
import { rolldown } from "rolldown";
import { beforeAll, describe, expect, it } from "vitest";
import * as internals from "../../../lib/eslint/internals.js";
import { CHECKOUT, CONFIG, createSetup, eslint, eslintFolder, shell } from "../../e2e/support/setup.js";
import { createProject, readFile } from "../../support/project.js";

/** A config entry with one rule, `spy/rule`. */
function ruleOf(create) {
  return { plugins: { spy: { rules: { rule: { create } } } }, rules: { "spy/rule": "error" } };
}

function handingOn(name, log = []) {
  return {
    meta: { name },
    preprocess: (text) => (log.push(`pre ${text}`), [text]),
    postprocess: (lists) => (log.push("post"), lists.flat()),
  };
}

/** For the configs that ESLint's own command loads. */
let bundle;
beforeAll(async () => {
  const build = await rolldown({ input: join(CHECKOUT, "lib/eslint/internals.ts"), platform: "node" });
  bundle = (await build.generate()).output[0].code;
});

describe.each([
  [9, eslint9],
  [10, eslint10],
])("ESLint %i", (major, { ESLint, Linter }) => {
  /** An instance on a new project. `name` makes a path relative to that. */
  function start(files, configOf, options = {}) {
    const cwd = createProject(files);
    const overrideConfig = configOf((path) => relative(cwd, path));
    return new ESLint({ cwd, overrideConfigFile: true, overrideConfig, ...options });
  }

  async function lintedBy(instance, patterns = ".") {
    const results = await instance.lintFiles(patterns);
    return results.map(({ filePath }) => filePath.replace(/^.*agent-config-\w+\//u, "")).sort();
  }

  function setUp(files, config) {
    const text = `import * as internals from "./internals.mjs";\n${config}`;
    return createSetup(major, { ...files, "internals.mjs": bundle, [CONFIG]: text });
  }

  describe("in its search", () => {
    it("asks the functions in `files` once about each file that is not ignored, entry after entry", async () => {
      const asked = [];
      const instance = start({ "a.md": "", "b.txt": "", "c.md": "" }, (name) => {
        const ask = (label, answer) => (path) => (asked.push(`${label} ${name(path)}`), answer(path));
        return [
          { files: internals.asGlobs([ask("first", (path) => path.endsWith(".md"))]) },
          { files: internals.asGlobs([[ask("second", () => false), ask("never", () => true)]]) },
          { ignores: ["c.md"] },
        ];
      });
      for (const run of [1, 2]) expect(await lintedBy(instance), `run ${run}`).toEqual(["a.md"]);
      expect(asked).toEqual(["first a.md", "second a.md", "first b.txt", "second b.txt"]);
    });

    it("asks an entry's `ignores` only about the files that the entry applies to", async () => {
      const applied = [];
      const instance = start({ "a.md": "", "b.md": "", "c.js": "" }, (name) => [
        { files: ["*.md"], ignores: ["b.md", ...internals.watchEntry((path) => applied.push(name(path)))] },
      ]);
      expect(await lintedBy(instance)).toEqual(["a.md", "c.js"]);
      expect(applied).toEqual(["a.md"]);
    });

    it("tells global `ignores` of what no earlier pattern ignores, and of an ignored config", async () => {
      const heard = [];
      const names = ["a.js", "early.js", "late.js", CONFIG, "early/a.js", "ours/a.js", "src/a.js"];
      const instance = start(Object.fromEntries(names.map((name) => [name, ""])), (name) => [
        { ignores: ["early*", CONFIG] },
        {
          ignores: internals.watchSearch({
            onFile: (path) => heard.push(name(path)),
            ignoresFolder: (path) => (heard.push(`folder ${name(path)}`), path.endsWith("ours")),
          }),
        },
        { ignores: ["late.js"] },
      ]);
      expect(await lintedBy(instance)).toEqual(["a.js", "src/a.js"]);
      expect(heard.sort()).toEqual(["a.js", CONFIG, "folder ours", "folder src", "late.js", "src/a.js"]);
    });

    it.each(["**/*.js", "src/*.{js,cjs}", "*/!(a).*", ".*/**"])("matches %s as we do", async (glob) => {
      const names = [".dot/b.js", "a.js", "src/a.js", "src/b.cjs", "src/deep/c.js"];
      const instance = start(Object.fromEntries(names.map((name) => [name, ""])), () => []);
      expect(await lintedBy(instance, glob)).toEqual(names.filter((name) => internals.compileGlob(glob).match(name)));
      expect(createRequire(join(eslintFolder(major), "package.json"))("./package.json").dependencies).toHaveProperty(
        "minimatch",
      );
    });

    it("starts its workers when the search is over", () => {
      const config = `
        const heard = [];
        internals.sharedWithThisWorker() ?? internals.shareWithWorkers(heard);
        const create = (context) => ({ Program: (node) => context.report({ node, message: String(internals.sharedWithThisWorker()?.length) }) });
        export default [
          { ignores: ["*.mjs"] },
          { ignores: internals.watchSearch({ onFile: (path) => path.endsWith(".js") && heard.push(path), ignoresFolder: () => false }) },
          { plugins: { spy: { rules: { rule: { create } } } }, rules: { "spy/rule": "error" } },
        ];`;
      const root = setUp({ "a.js": "", "b.js": "", "src/c.js": "" }, config);
      expect(eslint(root, ". --concurrency 2").messages.map(({ message }) => message)).toEqual(["3", "3", "3"]);
    });
  });

  it("reads the settings once for each set of entries, and then the `meta` of the last processor", async () => {
    const events = [];
    const watched = (name) => internals.watchProcessor(handingOn(name), () => events.push(name));
    const instance = start({ "a.js": "", "b.js": "", "c.cjs": "" }, () => [
      {
        files: ["*.js", "*.cjs"],
        settings: internals.watchMerges({}, () => events.push("merge")),
        processor: watched("first"),
      },
      { files: ["*.cjs"], processor: watched("second") },
    ]);
    expect(events).toEqual([]);
    await instance.lintFiles(".");
    // How often it reads each in a row makes no difference.
    expect(events.filter((event, index) => event !== events[index - 1])).toEqual(["merge", "first", "merge", "second"]);
  });

  describe("with what it keeps of earlier runs", () => {
    it("hashes a config as JSON, after its search", async () => {
      const cwd = createProject({ "a.js": "", "b.js": "" });
      const events = [];
      async function run(key) {
        events.length = 0;
        const settings = { key: internals.cacheKeyOf(() => (events.push("hash"), key)) };
        const ignores = internals.watchEntry(() => events.push("search"));
        const overrideConfig = { files: ["*.js"], ignores, settings, ...ruleOf(() => (events.push("lint"), {})) };
        await new ESLint({ cwd, overrideConfigFile: true, overrideConfig, cache: true }).lintFiles(".");
        return [...events];
      }
      expect(await run(1)).toEqual(["search", "search", "hash", "lint", "lint"]);
      expect(await run(1)).toEqual(["search", "search", "hash"]);
      expect(await run(2)).toContain("lint");
    });

    it("lints a file again whose cached result is refused, also in an instance that is used again", async () => {
      const linted = [];
      const refuse = () => internals.refuseCachedResults((_, { settings }) => settings?.isRefused === true);
      const instance = start(
        { "a.js": "", "b.js": "" },
        (name) => [
          ruleOf(({ filename }) => (linted.push(name(filename)), {})),
          { files: ["a.js"], settings: { isRefused: true } },
          { settings: internals.watchMerges({}, refuse) },
        ],
        { cache: true },
      );
      for (const run of [1, 2]) expect(await lintedBy(instance), `run ${run}`).toEqual(["a.js", "b.js"]);
      expect(linted.sort()).toEqual(["a.js", "a.js", "b.js"]);
    });

    it("neither records nor suppresses a finding that it does not count", () => {
      const config = `
        const refuse = () => internals.refuseSuppressions(({ ruleId }) => ruleId === "no-var");
        export default [{ rules: { "no-var": "error", "no-debugger": "error" }, settings: internals.watchMerges({}, refuse) }];`;
      const record = { "a.js": { "no-var": { count: 1 } } };
      const files = {
        "a.js": "var a; debugger;",
        "b.js": "var b;",
        "eslint-suppressions.json": JSON.stringify(record),
      };
      const root = setUp(files, config);
      expect(eslint(root, "a.js b.js --suppress-all").found).toEqual(["a.js no-var", "b.js no-var"]);
      expect(JSON.parse(readFile(root, "eslint-suppressions.json"))).toEqual({
        "a.js": { ...record["a.js"], "no-debugger": { count: 1 } },
      });
    });
  });

  describe("as it lints", () => {
    it("lets a merged config be amended from the merge on", () => {
      const config = `const amend = (merged) => ({ ...merged, rules: { "no-debugger": "error" } });
        export default [{ files: ["a.js"], settings: internals.watchMerges({}, () => internals.amendMergedConfigs(amend)) }];`;
      expect(eslint(setUp({ "a.js": "debugger;\n" }, config), "a.js").found).toEqual(["a.js no-debugger"]);
    });

    it("goes from a file's `preprocess` to its `postprocess` with no other file in between", async () => {
      const events = [];
      const rule = ruleOf(({ sourceCode }) => (events.push(`rule ${sourceCode.text}`), {}));
      await start({ "a.js": "a", "b.js": "b" }, () => [{ ...rule, processor: handingOn("spy", events) }]).lintFiles(
        ".",
      );
      const byFile = [events.slice(0, 3).join(), events.slice(3).join()];
      expect(byFile.sort()).toEqual(["pre a,rule a,post", "pre b,rule b,post"]);
    });

    it.each([
      ["JavaScript", "{ a; }", {}],
      ["JSON", '{ "a": {} }', { plugins: { json }, language: "json/json" }],
      ["Markdown", "> # a", { plugins: { markdown }, language: "markdown/gfm" }],
    ])("creates every rule, and then visits the root once, under %s", (_, text, language) => {
      const events = [];
      function create(context) {
        events.push("create");
        return internals.onceAllRulesExist(context, () => events.push("visit"));
      }
      const plugins = { spy: { rules: { a: { create }, b: { create } } } };
      new Linter().verify(text, [language, { plugins, rules: { "spy/a": "error", "spy/b": "error" } }]);
      expect(events).toEqual(["create", "create", "visit", "visit"]);
    });

    it.each([
      ["a;", [1]],
      ["/* eslint-disable no-var */", [1]],
      ["/* eslint-disable */", [0]],
      ["a; // eslint-disable-line", [0]],
      ["/* eslint-disable */ /* eslint-disable spy/rule */", []],
    ])("applies no directive ahead of its own position: %s", (text, columns) => {
      const rule = ruleOf((context) => {
        context.report({ loc: internals.aheadOfDirectives(context, 0) ?? { line: 1, column: 0 }, message: "Found" });
        return {};
      });
      const messages = new Linter().verify(text, { ...rule, linterOptions: { reportUnusedDisableDirectives: "off" } });
      expect(messages.map(({ column }) => column)).toEqual(columns);
    });

    it("needs no more of a scope manager, with globals and with every rule of its own", () => {
      const loc = { start: { line: 1, column: 0 }, end: { line: 1, column: 0 } };
      const ast = { type: "Program", sourceType: "module", body: [], comments: [], tokens: [], range: [0, 0], loc };
      const scopeManager = internals.createEmptyScopeManager(ast);
      const { builtinRules } = createRequire(join(eslintFolder(major), "package.json"))("./lib/unsupported-api.js");
      const spy = ruleOf((context) => ({
        Program(node) {
          const scope = context.sourceCode.getScope(node);
          context.report({ node, message: `${scope === scopeManager.globalScope} ${scope.set.has("custom")}` });
        },
      }));
      const messages = new Linter().verify("", [
        spy,
        {
          languageOptions: {
            parser: { parseForESLint: () => ({ ast, scopeManager }) },
            globals: { custom: "readonly" },
          },
          rules: Object.fromEntries([...builtinRules.keys()].map((name) => [name, "error"])),
        },
      ]);
      expect(messages.map(({ message }) => message)).toEqual(["true true"]);
    });
  });

  describe("on its command line", () => {
    it("takes a value after just the options that we know to have one", () => {
      const { stdout } = shell(CHECKOUT, `node "${eslintFolder(major)}/bin/eslint.js" --help`);
      const options = [...stdout.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)(?:, --[\w-]+)?( \S+)?(?: {2}|$)/gmu)];
      expect(options).toHaveLength(stdout.match(/^ {2}-/gmu).length);
      for (const [, short, long, type] of options) {
        for (const option of short ? [short, long] : [long]) {
          const { patterns } = internals.parseFlags([option, "value", "src"]);
          // Some options lint nothing at all.
          if (patterns.length > 0) expect(patterns, option).toEqual(type ? ["src"] : ["value", "src"]);
        }
      }
    });

    it("is a script named `eslint`, whose arguments a config can read", () => {
      const config = `
        import { writeFileSync } from "node:fs";
        writeFileSync("flags", JSON.stringify(internals.readFlags()));
        export default [{}];`;
      const root = setUp({ "src/a.js": "", "api.mjs": 'import "./eslint.config.mjs";' }, config);
      for (const program of ["node_modules/.bin/eslint", "node node_modules/eslint/bin/eslint.js"]) {
        expect(shell(root, `${program} -c ${CONFIG} src --ignore-pattern a --no-ignore`).status).toBe(0);
        expect(JSON.parse(readFile(root, "flags"))).toEqual({
          cwd: root,
          patterns: ["src"],
          configFile: join(root, CONFIG),
          ignore: false,
          ignorePatterns: ["a"],
          features: [],
        });
      }
      shell(root, "node api.mjs src --no-ignore");
      expect(JSON.parse(readFile(root, "flags"))).toMatchObject({ patterns: [], ignore: true });
    });
  });
});
