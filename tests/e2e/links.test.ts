import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { AGENT, PLUGIN, SKILL, agent, definition } from "../support/fixtures.js";
import { createProject, readFile, writeFiles } from "../support/project.js";
import { LEGACY_HARNESS } from "./support/faults.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, eslint, readRun, shell } from "./support/setup.js";

const BROKEN_SKILL = definition("description: Releases", "model: opsu");
const FIXABLE = agent("model: opus", "notes: a: b");
const to = (linkTo) => ({ linkTo });

/** A name, the real file with its text and finding, and the links that lead to it. */
const LINKED = [
  ["a skill", "skills/x/SKILL.md", { ".claude/skills/release": to("../../skills/x") }],
  ["a skill in a dot folder", ".agents/skills/x/SKILL.md", { ".claude/skills/x": to("../../.agents/skills/x") }],
  ["the skills folder", "shared/x/SKILL.md", { ".claude/skills": to("../shared") }],
  ["`.claude` itself", "config/claude/skills/x/SKILL.md", { ".claude": to("config/claude") }],
  ["a skill that lies too deep", ".claude/skills/ops/x/SKILL.md", { ".claude/skills/x": to("ops/x") }],
  ["a plugin's own skill", "kit/skills/x/SKILL.md", { ...PLUGIN, ".claude/skills/x": to("../../kit/skills/x") }],
  ["a plugin's link", "shared/x/SKILL.md", { ...PLUGIN, "kit/skills/x": to("../../shared/x") }],
  ["a package's link", "shared/x/SKILL.md", { "packages/a/.claude/skills/x": to("../../../../shared/x") }],
  ["a repository that is itself a skill", "SKILL.md", { ".claude/skills/x": to("../..") }],
  ["a link to a link", "real/x/SKILL.md", { ".claude/skills": to("../alias"), "alias/x": to("../real/x") }],
];

describe.each(MAJORS)("on ESLint %i", (major) => {
  const setUp = (files, ...entries) => createSetup(major, { ...files, [CONFIG]: configOf(RECOMMENDED, ...entries) });

  it.each(LINKED)("checks the real file behind %s, once", (_, real, links) => {
    const root = setUp({ [real]: BROKEN_SKILL, "skills/unlinked/SKILL.md": BROKEN_SKILL, ...links });
    expect(eslint(root).found).toEqual([`${real} valid-skill-model`]);
  });

  it.each([
    [".claude", "../../shared", "shared/skills/x/SKILL.md"],
    [".claude/skills/my.skill", "../../../../shared/x", "shared/x/SKILL.md"],
  ])("follows a package's link %s, though the package's own Markdown is ignored", (link, target, real) => {
    const files = { [real]: BROKEN_SKILL, [AGENT]: agent("model: opus"), [`packages/a/${link}`]: to(target) };
    const root = setUp(files, '{ ignores: ["packages/a/*.md"] }');
    expect(eslint(root).found).toEqual([`${real} valid-skill-model`]);
  });

  it("reads agents and harness files as their projects do, and fixes the real file", () => {
    const root = setUp({
      "team/reviewer.md": FIXABLE,
      "specs/agent-harness.json": LEGACY_HARNESS,
      ".claude/agents": to("../team"),
      ".claude/settings.json": '{ "availableModels": ["haiku"] }',
      openspec: to("specs"),
    });
    expect(eslint(root, ". --fix").found).toEqual(["team/reviewer.md no-vetoed-model"]);
    expect(readFile(root, "team/reviewer.md")).toContain('notes: "a: b"');
    expect(readFile(root, "specs/agent-harness.json")).not.toContain("dispatch");
  });

  it("fails on a link that it cannot follow, until that is ignored", () => {
    const elsewhere = createProject({ "x/SKILL.md": BROKEN_SKILL });
    const files = { [AGENT]: agent("model: opus"), ".claude/skills/release": to(join(elsewhere, "x")) };
    const { messages } = eslint(setUp(files));
    expect(messages).toMatchObject([{ file: CONFIG, message: expect.stringContaining("does not follow the link") }]);
    const [, line] = /`(\{ ignores: .*? \})`/u.exec(messages[0].message);
    expect(line).toBe(`{ ignores: ["${SKILL}"] }`);
    expect(eslint(setUp(files, line))).toMatchObject({ status: 0, found: [] });
  });

  it("fails when the folder that all skills link to is ignored", () => {
    const files = { ".agents/skills/x/SKILL.md": BROKEN_SKILL, ".claude/skills/x": to("../../.agents/skills/x") };
    const ignores = '{ ignores: [".*"] }';
    const [{ message }] = eslint(setUp(files, ignores)).messages;
    const [, line] = /`(\{ ignores: .*? \})`/u.exec(message);
    expect(eslint(setUp(files, ignores, line)).found).toEqual([".agents/skills/x/SKILL.md valid-skill-model"]);
  });

  it.each([
    ["a skill that links to nothing", { ".claude/skills/c": to("nowhere") }],
    ["links in a loop", { ".claude/skills/a": to("b"), ".claude/skills/b": to("a") }],
    ["an agent that links to nothing", { ".claude/agents/b.md": to("nowhere.md") }],
  ])("fails on %s, until that is ignored", (_, links) => {
    const files = { [AGENT]: agent("model: opus"), ...links };
    expect(eslint(setUp(files)).messages).toMatchObject([{ file: CONFIG, messageId: "cannotBeOpened" }]);
    const ignores = JSON.stringify({ ignores: Object.keys(links) });
    expect(eslint(setUp(files, ignores))).toMatchObject({ status: 0, found: [] });
  });

  describe("--fix", () => {
    it.each([
      ["git ignores", { ".gitignore": "vendor/\n" }, []],
      ["ESLint ignores", {}, ['{ ignores: ["vendor/"] }']],
    ])("reports a file that links into a folder which %s, and does not write it", (_, files, entries) => {
      const root = setUp({ ...files, "vendor/a.md": FIXABLE, [AGENT]: to("../../vendor/a.md") }, ...entries);
      expect(eslint(root, ". --fix").found).toEqual([`${AGENT} no-frontmatter-repair`]);
      expect(readFile(root, "vendor/a.md")).toBe(FIXABLE);
    });

    it.each([".", ".claude"])("writes through a link to the project's own file: eslint %s", (args) => {
      const root = setUp({ "team/a.md": FIXABLE, [AGENT]: to("../../team/a.md") });
      expect(eslint(root, `${args} --fix`).found).toEqual([]);
      expect(readFile(root, "team/a.md")).not.toBe(FIXABLE);
    });

    it.each([".", "docs/a.md"])("follows a project's link only if the project is not ignored: eslint %s", (args) => {
      const files = {
        [AGENT]: agent("model: opus"),
        "docs/a.md": FIXABLE,
        "fixtures/.claude/agents": to("../../docs"),
      };
      const [ignored, checked] = [setUp(files, '{ ignores: ["fixtures/"] }'), setUp(files)];
      for (const root of [ignored, checked]) expect(eslint(root, `${args} --fix`).found).toEqual([]);
      expect(readFile(ignored, "docs/a.md")).toBe(FIXABLE);
      expect(readFile(checked, "docs/a.md")).not.toBe(FIXABLE);
    });

    it("reports a file whose link leaves the project, and does not write it", () => {
      const elsewhere = createProject({ "a.md": FIXABLE });
      const root = setUp({ [AGENT]: to(join(elsewhere, "a.md")) });
      expect(eslint(root, ". --fix").found).toEqual([`${AGENT} no-frontmatter-repair`]);
      expect(readFile(elsewhere, "a.md")).toBe(FIXABLE);
    });

    it("leaves worktrees and installed plugins alone, though each has a config", () => {
      const copies = [".claude/worktrees/w", ".claude/plugins/cache/kit", ".claude/plugins/marketplaces/kit"];
      const root = setUp({ [AGENT]: FIXABLE });
      for (const copy of copies) writeFiles(join(root, copy), { [AGENT]: FIXABLE, [CONFIG]: configOf(RECOMMENDED) });
      expect(eslint(root, ". --fix")).toMatchObject({ status: 0, files: [AGENT, CONFIG] });
      expect(readFile(root, AGENT)).not.toBe(FIXABLE);
      for (const copy of copies) expect(readFile(join(root, copy), AGENT)).toBe(FIXABLE);

      eslint(root, `. --fix --config ${CONFIG}`, { from: copies[0] });
      expect(readFile(join(root, copies[0]), AGENT)).not.toBe(FIXABLE);
    });

    it("writes nothing under the user's own `.claude/plugins`", () => {
      const installed = `.claude/plugins/kit/${AGENT}`;
      const root = setUp({ [installed]: FIXABLE });
      for (const program of ["eslint .", "agent-config"]) {
        const run = shell(root, `node_modules/.bin/${program} --fix --format json`, { HOME: root });
        expect(readRun(root, run).found).toContain(`${installed} no-frontmatter-repair`);
        expect(readFile(root, installed)).toBe(FIXABLE);
      }
    });

    it.each([
      ["an unused directive", [], "# eslint-disable-next-line agent-config/valid-hooks"],
      ["eslint-plugin-yml", ['{ plugins: { yml }, rules: { "yml/key-spacing": "error" } }'], "color:   red"],
      ["@eslint/markdown", ["markdown.configs.recommended"], "---\n#Title\n"],
    ])("keeps a Latin-1 body from the fix for %s", (_, entries, line) => {
      const text = `${agent(line, "model: opus")}Café\n`;
      const latin1 = Buffer.from(text, "latin1");
      const [saved, decodable] = [
        setUp({ [AGENT]: latin1 }, ...entries),
        setUp({ [AGENT]: `${text}\uFFFD` }, ...entries),
      ];
      for (const root of [saved, decodable]) eslint(root, ". --fix");
      expect(readFileSync(join(saved, AGENT))).toEqual(latin1);
      expect(readFile(decodable, AGENT)).not.toContain(line);
    });
  });
});

describe("the command", () => {
  const command = (root, args = "") =>
    readRun(root, shell(root, `node_modules/.bin/agent-config --format json ${args}`));

  it.each(LINKED.filter(([name]) => !name.includes("too deep")))("checks the file behind %s once", (_, real, links) => {
    const root = createSetup(10, { ".git/": "", [real]: BROKEN_SKILL, ...links });
    for (const args of ["", real]) {
      expect(command(root, args).messages).toMatchObject([{ ruleId: "agent-config/valid-skill-model" }]);
    }
  });

  it("does not call a skill misplaced that a link brings to its place", () => {
    const [, real, links] = LINKED.find(([name]) => name.includes("too deep"));
    const root = createSetup(10, { [real]: BROKEN_SKILL, ...links });
    expect(command(root).found).toEqual([".claude/skills/x/SKILL.md valid-skill-model"]);
  });

  it("lists an agent once, though a link leads back up to its folder", () => {
    const root = createSetup(10, { [AGENT]: agent("model: opus"), ".claude/agents/team/up": to("..") });
    expect(shell(root, "node_modules/.bin/agent-config status --all").stdout.match(/\S+\.md/gu)).toEqual([AGENT]);
  });

  it("checks a `.claude` beside a `pyvenv.cfg`", () => {
    const root = createSetup(10, { "pyvenv.cfg": "", [AGENT]: agent(), [`lib/site-packages/a/${AGENT}`]: agent() });
    expect(command(root).found).toEqual([`${AGENT} agent-model-declared`]);
  });
});
