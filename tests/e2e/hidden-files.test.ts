import { describe, expect, it } from "vitest";
import { AGENT, GLOBAL_HARNESS, PHARN, PLUGIN, PLUGIN_AGENT, SKILL, agent, definition } from "../support/fixtures.js";
import { readFile, writeFiles } from "../support/project.js";
import { CONFIG, COUNTED, MAJORS, RECOMMENDED, configOf, createSetup, eslint, shell } from "./support/setup.js";

const SOUND = agent("model: opus");
const BROKEN_SKILL = definition("description: Releases", "model: opsu");
const HIDDEN = `${CONFIG} no-hidden-files`;
const PROCESSOR = "markdown.configs.processor";
const ignoring = (...patterns) => JSON.stringify({ ignores: patterns });

/** The config entry that a finding asks for. */
function lineIn({ message }) {
  return /`(\{ ignores: .*? \})`/u.exec(message)[1];
}

describe.each(MAJORS)("on ESLint %i", (major) => {
  const run = (files, ...entries) => eslint(createSetup(major, { ...files, [CONFIG]: configOf(...entries) }));

  describe("a config that ignores a whole kind", () => {
    it.each([
      ["**/.claude", { [AGENT]: agent(), [SKILL]: BROKEN_SKILL }],
      ["**/*.md", { [AGENT]: agent(), [PLUGIN_AGENT]: agent() }],
      [".*", { [AGENT]: agent() }],
      ["**/.claude/**", { [`packages/[id]/${AGENT}`]: agent() }],
      ["**/SKILL.md", { [SKILL]: BROKEN_SKILL }],
      ["**/*.json", { [GLOBAL_HARNESS]: "[]", [PHARN]: "[]" }],
      ["kit/agents/", { [PLUGIN_AGENT]: agent() }],
    ])("fails under %s, with a line that brings the files back", (pattern, hidden) => {
      const files = { ...PLUGIN, ...hidden, ".claude/skills/release/node_modules/a/index.js": "(" };
      const before = run(files, ignoring(pattern), RECOMMENDED);
      expect(before.status).toBe(1);
      expect(new Set(before.found)).toEqual(new Set([HIDDEN]));

      const after = run(files, ignoring(pattern), RECOMMENDED, ...before.messages.map(lineIn));
      expect(new Set(after.messages.map(({ file }) => file))).toEqual(new Set(Object.keys(hidden)));
    });

    it("names the files, the cause and the line, also when the pattern comes after the preset", () => {
      const files = { [AGENT]: SOUND, ".claude/agents/tester.md": SOUND, [GLOBAL_HARNESS]: "{}" };
      expect(run(files, RECOMMENDED, ignoring("**/.claude")).messages).toMatchObject([
        {
          file: CONFIG,
          line: 1,
          message:
            'ESLint never checks `.claude/agents/reviewer.md` and 1 more, because of an `ignores` pattern. Add `{ ignores: ["!.claude/", "!.claude/agents/**"] }` at the end of the config.',
        },
      ]);
    });

    it("fails with --concurrency, and with a TypeScript config", () => {
      const config = configOf(ignoring("app/.claude"), RECOMMENDED);
      const root = createSetup(major, { [AGENT]: SOUND, [`app/${AGENT}`]: SOUND, "eslint.config.ts": config });
      for (const args of [".", ". --concurrency 2"]) {
        expect(eslint(root, args).found).toEqual(["eslint.config.ts no-hidden-files"]);
      }
    });

    it("is no fault where no preset covers the kind", () => {
      const files = { [AGENT]: agent(), [GLOBAL_HARNESS]: "{}" };
      expect(run(files, ignoring(".claude"), "agentConfig.configs.openspec")).toMatchObject({ status: 0, found: [] });
    });

    it("fails for a folder of the team's own", () => {
      const preset = 'agentConfig.createConfig({ agents: ["templates/agents"] })';
      const files = { [AGENT]: SOUND, [SKILL]: BROKEN_SKILL, "templates/agents/a.md": agent() };
      expect(run(files, ignoring("templates/", AGENT), preset).found).toContain(HIDDEN);
    });
  });

  describe("other ways to hide files", () => {
    it.each([
      ["all Markdown", PROCESSOR, AGENT],
      ["one package", `{ files: ["app/**/*.md"], extends: [${PROCESSOR}] }`, `app/${AGENT}`],
    ])("names a later processor on %s", (_, entry, first) => {
      const { messages } = run({ [AGENT]: SOUND, [`app/${AGENT}`]: agent() }, RECOMMENDED, entry);
      expect(messages).toMatchObject([{ file: CONFIG, ruleId: "agent-config/no-hidden-files" }]);
      expect(messages[0].message).toMatch(
        new RegExp(`^No rule runs on \`${first}\`.*processor \`@eslint/markdown`, "u"),
      );
    });

    it("accepts a later processor that hands the file on", () => {
      const processor = "{ preprocess: (text) => [text], postprocess: (lists) => lists.flat() }";
      const { found } = run({ [AGENT]: agent() }, RECOMMENDED, `{ files: ["**/*.md"], processor: ${processor} }`);
      expect(found).toEqual([`${AGENT} agent-model-declared`]);
    });

    it.each([
      ["**/*.{js,mjs}", CONFIG],
      ["src/**/*.js", "src/index.js"],
    ])("names a preset that is confined to %s", (pattern, file) => {
      const entry = `{ files: ["${pattern}"], extends: [${RECOMMENDED}] }`;
      expect(run({ [AGENT]: agent(), "src/index.js": "" }, entry).messages).toMatchObject([
        {
          file,
          ruleId: "agent-config/no-hidden-files",
          message: expect.stringContaining("inside an entry whose `files`"),
        },
      ]);
    });

    it("names a package's own config, which applies from ESLint 10 on", () => {
      const nested = `packages/app/web/${AGENT}`;
      const files = { [AGENT]: SOUND, [nested]: agent(), [`packages/app/${CONFIG}`]: "export default [{}];\n" };
      const { found, messages } = run(files, RECOMMENDED);
      expect(found).toEqual([major === 9 ? `${nested} agent-model-declared` : HIDDEN]);
      if (major === 10) expect(messages[0].message).toContain(`\`packages/app/${CONFIG}\` applies there`);
    });

    it.runIf(major === 10)("gives a package's own config a line that keeps the team's preset", () => {
      const files = { "agent-config.json": '{ "preset": "essential" }', [AGENT]: SOUND, [`app/${AGENT}`]: agent() };
      const runWith = (entry) => run({ ...files, [`app/${CONFIG}`]: configOf(entry) }, RECOMMENDED);
      const [, line] = /Add `\.{3}(.+?)`/u.exec(runWith("{}").messages[0].message);
      expect(runWith(line)).toMatchObject({ found: [], files: expect.arrayContaining([`app/${AGENT}`]) });
    });

    it("leaves it to a package's own config that has the preset", () => {
      const own = { [`app/${CONFIG}`]: configOf(ignoring(".claude"), RECOMMENDED), [`app/${AGENT}`]: SOUND };
      expect(run({ [AGENT]: SOUND, ...own }, RECOMMENDED).found).toEqual(major === 9 ? [] : [`app/${HIDDEN}`]);
    });

    it("names a package's own config whose preset is for another host", () => {
      const own = { [`app/${CONFIG}`]: configOf("agentConfig.configs.openspec"), [`app/${GLOBAL_HARNESS}`]: "{}" };
      const { found } = run({ [AGENT]: SOUND, [`app/${AGENT}`]: agent(), ...own }, RECOMMENDED);
      expect(found).toEqual([major === 9 ? `app/${AGENT} agent-model-declared` : HIDDEN]);
    });

    it.each(["before", "after"])("fails when a pattern %s the preset catches a host's folder by its name", (order) => {
      const hidden = { ".claude/commands/test/unit.md": BROKEN_SKILL, ".claude/skills/build/SKILL.md": BROKEN_SKILL };
      const sound = definition("description: Releases");
      const files = { ...hidden, ".claude/commands/ship.md": sound, [SKILL]: sound };
      const entries = [ignoring("**/test/", "**/build/"), RECOMMENDED];
      if (order === "after") entries.reverse();
      const { messages } = run(files, ...entries);
      expect(messages).toMatchObject([{ file: CONFIG, messageId: "hiddenByFolderName" }]);
      expect(run(files, ...entries, lineIn(messages[0])).messages.map(({ file }) => file)).toEqual(Object.keys(hidden));
    });

    it.each([
      ["**/test-*", ".claude/agents/test-runner.md"],
      ["**/*.spec.*", ".claude/commands/write.spec.md"],
      ["*.config.json", PHARN],
      [".*.json", ".mcp.json"],
    ])("fails when %s catches %s by a part of its name", (pattern, file) => {
      const files = { [AGENT]: SOUND, [file]: file.endsWith(".md") ? BROKEN_SKILL : "[]" };
      const { messages } = run(files, ignoring(pattern), RECOMMENDED);
      expect(messages).toMatchObject([{ file: CONFIG, messageId: "hiddenByFileName" }]);
      const after = run(files, ignoring(pattern), RECOMMENDED, lineIn(messages[0]));
      expect(new Set(after.messages.map((message) => message.file))).toEqual(new Set([file]));
    });

    it("fails when such a pattern is in a flag, or in an entry around the preset", () => {
      const files = { [AGENT]: SOUND, ".claude/agents/test-runner.md": "" };
      const around = `{ ignores: ["**/test-*"], extends: [${RECOMMENDED}] }`;
      expect(run(files, around).messages).toMatchObject([{ messageId: "hiddenByFiles" }]);
      const root = createSetup(major, { ...files, [CONFIG]: configOf(RECOMMENDED) });
      expect(eslint(root, ". --ignore-pattern '**/test-*'").messages).toMatchObject([{ messageId: "hiddenByFlag" }]);
    });

    it("says so when ESLint cannot be asked", () => {
      const refusal = 'if (process.argv[1].includes("inquiry")) throw new Error("Not here");\n';
      const root = createSetup(major, { [AGENT]: SOUND, [CONFIG]: refusal + configOf(ignoring(".*"), RECOMMENDED) });
      expect(eslint(root).messages).toMatchObject([
        { message: `ESLint could not be asked whether it checks \`${AGENT}\`: Error: Not here` },
      ]);
    });
  });

  describe("what is left out on purpose", () => {
    const FIXTURE = { [`fixtures/a/${AGENT}`]: agent(), [`fixtures/a/${CONFIG}`]: 'throw new Error("Run");\n' };
    const CASES = [
      ["an ignored project", FIXTURE, [ignoring("fixtures/"), RECOMMENDED]],
      ["a project that is ignored after the preset", FIXTURE, [RECOMMENDED, ignoring("fixtures/**")]],
      ["one ignored file", { [AGENT]: agent() }, [ignoring(AGENT), RECOMMENDED]],
      ["a file that is ignored by its whole name", { [AGENT]: agent() }, [ignoring("**/reviewer.md"), RECOMMENDED]],
      ["a pattern within the host's folder", { [AGENT]: agent() }, [ignoring(".claude/agents/rev*"), RECOMMENDED]],
      [
        "a file that is brought back, and then ignored by its path",
        { [AGENT]: agent() },
        [ignoring("**/rev*"), RECOMMENDED, ignoring("!.claude/agents/**", AGENT)],
      ],
      ["a user's own settings", { ".claude/settings.local.json": "[]" }, [ignoring("**/*.local.*"), RECOMMENDED]],
      ["one ignored skill", { [SKILL]: BROKEN_SKILL }, [ignoring(".claude/skills/release/"), RECOMMENDED]],
      ["an ignored PHARN config", { [PHARN]: "[]" }, [ignoring(PHARN), RECOMMENDED]],
      [
        "a project that the preset's own entry ignores",
        { [`fixtures/${AGENT}`]: agent() },
        [`{ ignores: ["fixtures/**"], extends: [${RECOMMENDED}] }`],
      ],
    ];

    it.each(CASES)("is quiet about %s, which is not something to check", (_, files, entries) => {
      const root = createSetup(major, { ...files, [CONFIG]: configOf(...entries) });
      expect(eslint(root).found).toEqual([`${CONFIG} no-empty-scan`]);
      writeFiles(root, { [GLOBAL_HARNESS]: "{}" });
      expect(eslint(root)).toMatchObject({ status: 0, found: [] });
    });

    it("is quiet when the run names only some files", () => {
      const root = createSetup(major, { [`app/${AGENT}`]: agent(), [CONFIG]: configOf(RECOMMENDED) });
      expect(eslint(root, CONFIG)).toMatchObject({ status: 0, files: [CONFIG], found: [] });
    });

    it("costs a sound setup no second run of its config", () => {
      const root = createSetup(major, {
        ...FIXTURE,
        ...PLUGIN,
        [AGENT]: SOUND,
        ".claude/settings.json": "{}",
        ".claude/settings.local.json": "[]",
        [`packages/app/${AGENT}`]: SOUND,
        [PLUGIN_AGENT]: SOUND,
        "skills/release/SKILL.md": definition("description: Releases"),
        ".claude/skills/release": { linkTo: "../../skills/release" },
        [GLOBAL_HARNESS]: "{}",
        [CONFIG]: COUNTED + configOf(ignoring("fixtures/", "**/*.local.*"), PROCESSOR, RECOMMENDED),
      });
      expect(eslint(root)).toMatchObject({ status: 0, found: [] });
      expect(readFile(root, "runs")).toBe("x");
    });

    it("lists no folder again for each kind of file that the search comes upon", () => {
      const spy = `
        const fs = require("node:fs");
        const list = fs.readdirSync;
        fs.readdirSync = (path, ...rest) => (path.endsWith("/docs/") && fs.appendFileSync("listings", "x"), list(path, ...rest));
        require("node:module").syncBuiltinESMExports();`;
      const kinds = { ...PLUGIN, [AGENT]: SOUND, [PLUGIN_AGENT]: SOUND, [GLOBAL_HARNESS]: "{}" };
      const others = { "docs/a.md": "", "kit/a.md": "", "zoo/a.md": "" };
      const root = createSetup(major, { ...kinds, ...others, "spy.cjs": spy, [CONFIG]: configOf(RECOMMENDED) });
      expect(shell(root, "node --require ./spy.cjs node_modules/.bin/eslint .").status).toBe(0);
      expect(readFile(root, "listings")).toBe("x");
    });
  });
});
