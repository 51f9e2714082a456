import { dirname, join } from "node:path";
import { ESLint } from "eslint";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { classify } from "../../../lib/run/classify.js";
import plugin from "../../../lib/plugin.js";
import { normalizePath } from "../../../lib/project/paths.js";
import { findingsIn, rulesIn, runCommand } from "../../support/command.js";
import { definition, PLUGIN } from "../../support/fixtures.js";
import { createProject, lint, readFile } from "../../support/project.js";

const SHARED = ".agents/skills/s/SKILL.md";
const STANDALONE = "skills/s/SKILL.md";
const skill = (...lines) => definition("name: s", "description: d", ...lines);
const to = (linkTo) => ({ linkTo });

async function rulesUnderESLint(root, config) {
  return (await lint(root, { config })).messages.map(({ rule }) => rule);
}

async function rulesUnderCommand(root) {
  const { stdout } = await runCommand(root, "--format", "json");
  return rulesIn(Object.values(findingsIn(stdout, root)).flat());
}

describe("whose skill it is", () => {
  const root = normalizePath(
    createProject({ ...PLUGIN, [SHARED]: "", ".github/skills/s/SKILL.md": "", "clone/skills/.git/": "" }),
  );

  it.each([
    [SHARED, "skills/skill"],
    [".agents/skills/s/references/skill.md", undefined],
    [".agents/skills/s/s.md", undefined],
    [".agents/skills/t/t.md", "skills/misplaced"],
    [".agents/skills/README.md", undefined],
    [".gemini/skills/SKILL.md", "gemini/skill"],
    [".opencode/skill/a/b/SKILL.md", "opencode/skill"],
    [".github/skills/a/b/SKILL.md", "copilot/skill"],
    [".github/skills/s/example/SKILL.md", undefined],
    [".github/skills/.old/SKILL.md", undefined],
    [".codex/skills/1/2/3/4/5/6/SKILL.md", "codex/skill"],
    [STANDALONE, "skills/standalone"],
    ["skills/a/b/SKILL.md", undefined],
    ["kit/skills/s/SKILL.md", "claude-code/skill"],
    [".cursor/skills/s/SKILL.md", "cursor/skill"],
    [".kiro/skills/s/SKILL.md", undefined],
    ["clone/skills/s/SKILL.md", undefined],
    [STANDALONE, "claude-code/skill", { skills: ["skills"] }],
    [STANDALONE, "codex/skill", { "codex.skills": ["skills"] }],
    [SHARED, "skills/skill", { skills: ["skills"] }],
    [SHARED, "claude-code/skill", { skills: [".agents/skills"] }],
  ])("%s is %s (%j)", (path, id, ownFolders = undefined) => {
    expect(classify(`${root}/${path}`, ownFolders)?.type.id).toBe(id);
  });

  it("is misplaced below the depth to which Codex looks", () => {
    const place = classify(`${root}/.codex/skills/1/2/3/4/5/6/7/SKILL.md`);
    expect(place).toMatchObject({ kind: "misplaced", because: "looks for skills only 6 folders deep" });
  });
});

describe("a linked skill", () => {
  const FOR_CLAUDE_CODE = skill("context: fork", "model: opsu");

  it.each([
    ["a shared skill", SHARED, { ".claude/skills/s": to("../../.agents/skills/s") }],
    ["the shared folder", SHARED, { ".claude/skills": to("../.agents/skills") }],
    ["the file alone", SHARED, { ".claude/skills/s/SKILL.md": to(`../../../${SHARED}`) }],
    ["Codex's skill", ".codex/skills/s/SKILL.md", { ".claude/skills": to("../.codex/skills") }],
    ["a standalone skill", STANDALONE, { ".claude/skills/s": to("../../skills/s") }],
    [
      "a skill that others link to",
      STANDALONE,
      { ".agents/skills/s": to("../../skills/s"), ".claude/skills": to("../skills") },
    ],
    ["its own skill", ".claude/skills/s/SKILL.md", { ".agents/skills": to("../.claude/skills") }],
  ])("is Claude Code's, once, if that reaches %s", async (_, real, links) => {
    const root = createProject({ [real]: FOR_CLAUDE_CODE, ...links });
    expect(await rulesUnderESLint(root)).toEqual(["valid-skill-model"]);
    expect(await rulesUnderCommand(root)).toEqual(["valid-skill-model"]);
  });

  it.each([STANDALONE, ".codex/skills/s/SKILL.md"])(
    "has every reader in use if `.agents/skills` links to %s",
    async (real) => {
      const root = createProject({
        [real]: definition("description: d"),
        ".codex/": "",
        "opencode.json": "{}",
        ".agents/skills/s": to(`../../${dirname(real)}`),
      });
      expect(await rulesUnderESLint(root)).toEqual(["no-partial-support"]);
      expect(await rulesUnderCommand(root)).toEqual(["no-partial-support"]);
    },
  );

  it("is not sought behind a link that is merely named `skills`", async () => {
    const root = createProject({ [SHARED]: skill(), skills: to(createProject({ "s/SKILL.md": "Text\n" })) });
    expect((await runCommand(root)).stdout).toBe("Checked 1 skill.\n");
  });
});

describe("presets", () => {
  it.each(["gemini", "opencode", "copilot", "codex"])("%s covers `.agents/skills`", async (name) => {
    const { messages } = await lint(createProject({ [SHARED]: skill("model: a"), [STANDALONE]: "" }), {
      config: plugin.configs[name],
    });
    expect(messages).toMatchObject([{ file: SHARED, rule: "no-ineffective-keys" }]);
  });

  it.each(["skills", ".agents/skills"])("leave %s to Claude Code if `createConfig` names it", async (folder) => {
    // The directive counts only if Claude Code's parser, which repairs the block, has read it.
    const text = skill("# eslint-disable-next-line agent-config/no-frontmatter-repair", "notes: a: b", "model: opsu");
    const root = createProject({ [`${folder}/s/SKILL.md`]: text });
    expect(await rulesUnderESLint(root, plugin.createConfig({ skills: [folder] }))).toEqual(["valid-skill-model"]);
  });
});

describe("saved forms and bad input", () => {
  const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

  it.each([
    ["CRLF", skill("model: a").replaceAll("\n", "\r\n"), "no-ineffective-keys"],
    ["CRLF that needs a repair", skill("x: a: b").replaceAll("\n", "\r\n"), "no-partial-support"],
    ["an empty file", "", "valid-frontmatter"],
    ["binary data", "\0\u0001\u0002", "valid-frontmatter"],
    ["a huge block", skill(`x: ${"a: ".repeat(1e6)}`), "valid-frontmatter"],
    ["a huge open block", `---\n${"a: b\n".repeat(1e6)}`, "valid-frontmatter"],
    ["a deep block", skill(`x: ${"[".repeat(5000)}${"]".repeat(5000)}`), "valid-frontmatter"],
    ["an alias bomb", skill("a0: &a0 x", ...bomb), "valid-frontmatter"],
  ])("%s gets one finding", async (_, text, rule) => {
    expect(await rulesUnderCommand(createProject({ [SHARED]: text }))).toEqual([rule]);
  });

  it("removes a byte order mark under the command, and nothing else", async () => {
    const root = createProject({ [SHARED]: `\uFEFF${skill()}` });
    await runCommand(root, "--fix");
    expect(readFile(root, SHARED)).toBe(skill());
  });

  it("keeps the description and the prompt through a fix", async () => {
    const cwd = createProject();
    const eslint = new ESLint({ cwd, fix: true, overrideConfigFile: true, overrideConfig: plugin.configs.recommended });
    const words = fc.stringMatching(/^[a-z][a-z"'\\語]{0,8}$/u);
    const saved = fc.tuple(fc.constantFrom("", "\uFEFF", "\n"), fc.constantFrom("\n", "\r\n"));
    await fc.assert(
      fc.asyncProperty(words, words, saved, async (left, right, [start, lineBreak]) => {
        const description = `${left}: ${right}`;
        const text = start + definition("name: s", `description: ${description}`).replaceAll("\n", lineBreak);
        const [{ output, messages }] = await eslint.lintText(text, { filePath: join(cwd, SHARED) });
        const [before, block, prompt] = output.split(`---${lineBreak}`);
        expect([before, parse(block), prompt, messages]).toEqual([
          "",
          { name: "s", description },
          `The prompt.${lineBreak}`,
          [],
        ]);
      }),
    );
  });
});
