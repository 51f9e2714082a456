import { describe, expect, it } from "vitest";
import { classify } from "../../../lib/run/classify.js";
import { normalizePath } from "../../../lib/project/paths.js";
import { agent, json, PLUGIN } from "../../support/fixtures.js";
import { createProject } from "../../support/project.js";

function projectOf(files = {}) {
  const root = normalizePath(createProject(files));
  return { root, placeOf: (path, ownFolders) => classify(`${root}/${path}`, ownFolders) };
}

/** Each way to be misplaced, by the reason that is given for it. */
const MISTAKES = Object.entries({
  extension: /lowercase `\.md`|no agent from a YAML file/u,
  reservedName: /keeps the name|refuses a/u,
  looseSkill: /directly in the skills folder/u,
  skillCase: /exactly that spelling/u,
  nestedSkill: /one folder deep/u,
  folderName: /does not look in/u,
});

/** One test for each path: its kind, or its mistake if it is misplaced. */
function expectKinds(files, kinds, ownFolders) {
  const { placeOf } = projectOf(files);
  it.each(Object.entries(kinds))("%s is %s", (path, kind) => {
    const place = placeOf(path, ownFolders);
    const [mistake] = MISTAKES.find(([, reason]) => reason.test(place?.because ?? "")) ?? [];
    expect(mistake ?? place?.kind).toBe(kind);
  });
}

function manifest(fields) {
  return { "kit/.claude-plugin/plugin.json": json({ name: "kit", ...fields }) };
}

function marketplace(plugins, metadata) {
  return { ".claude-plugin/marketplace.json": json({ name: "market", metadata, plugins }) };
}

describe("a project", () => {
  expectKinds(
    {
      ".claude/agents/README.md": "# Our agents\n",
      ".claude/agents/docs/readme.md": agent(),
      ".claude/skills/SKILL.md": "",
      ".claude/skills/release/SKILL.md": "",
    },
    {
      ".claude/agents/a.md": "agent",
      ".claude/agents/team/deep/a.md": "agent",
      "packages/web/.claude/agents/a.md": "agent",
      ".claude/agents/README.md": undefined,
      ".claude/agents/docs/readme.md": "agent",
      ".claude/agents/a.MD": "extension",
      ".claude/agents/a.json": undefined,
      ".claude/commands/git/push.md": "command",
      ".claude/commands/agents/a.md": "command",
      ".claude/commands/anthropic-skills.md": "reservedName",
      ".claude/skills/release/SKILL.md": "skill",
      ".claude/skills/release/reference.md": undefined,
      ".claude/skills/release/release.md": undefined,
      ".claude/skills/release/examples/SKILL.md": undefined,
      ".claude/skills/release/agents/a.md": undefined,
      ".claude/skills/release/template/.claude/agents/a.md": "agent",
      ".claude/skills/README.md": undefined,
      ".claude/skills/loose.md": "looseSkill",
      ".claude/skills/other/skill.md": "skill",
      ".claude/skills/other/other.md": "skillCase",
      ".claude/skills/group/other/SKILL.md": "nestedSkill",
      ".claude/skills/synced/SKILL.md": "reservedName",
      ".claude/skills/<name>/SKILL.md": "reservedName",
      ".claude/CLAUDE.md": "instructionFile",
      "agents/a.md": undefined,
      "docs/agents/a.md": undefined,
      "my.claude/agents/a.md": undefined,
      ".claude/agents-old/a.md": undefined,
    },
  );

  it("has the root and the folder of the innermost project", () => {
    const { root, placeOf } = projectOf();
    expect(placeOf(".claude/commands/demo/.claude/agents/team/a.md")).toMatchObject({
      kind: "agent",
      path: `${root}/.claude/commands/demo/.claude/agents/team/a.md`,
      root: `${root}/.claude/commands/demo`,
      folder: `${root}/.claude/commands/demo/.claude/agents`,
    });
  });
});

describe("a would-be definition", () => {
  const named = "name: a\ndescription: d\n";
  const files = {
    ".claude/agents/a.yaml": [named, "extension"],
    ".claude/agents/bare": [agent(), "extension"],
    ".claude/agents/run": ["#!/bin/sh\n", undefined],
    ".claude/agents/data.yml": ["steps: []\n", undefined],
    ".claude/agents/built.yaml": [named, undefined],
    ".claude/agents/built.md": [agent(), "agent"],
    ".claude/agent/built.md": [agent(), undefined],
    ".claude/agent/b.md": [agent(), "folderName"],
    ".claude/agent/README.md": ["", undefined],
    ".claude/skill/a/reference.md": [agent(), undefined],
    ".claude/commands/workflow.yaml": [named, undefined],
    ".gemini/agents/LICENSE": ["", undefined],
    "kit/agents/a.yml": [named, "extension"],
    "agents/a.yaml": [named, undefined],
  };
  const column = (index) => Object.fromEntries(Object.entries(files).map(([path, row]) => [path, row[index]]));
  expectKinds({ ...PLUGIN, ...column(0) }, column(1));
});

describe("a team's own folders", () => {
  expectKinds(
    {},
    {
      "prompts/agents/a.md": "agent",
      "prompts/skills/a/SKILL.md": "skill",
      "prompts/a.md": undefined,
      "specs/agent-harness.json": "harness",
    },
    { agents: ["prompts/agents"], skills: ["prompts/skills"], openspec: ["specs"] },
  );
});

describe("a plugin", () => {
  expectKinds(
    {
      ...PLUGIN,
      "broken/.claude-plugin/plugin.json": "{",
      ".claude/skills/inner/.claude-plugin/plugin.json": "{}",
      "bare/.claude-plugin/": "",
    },
    {
      "kit/agents/team/a.md": "agent",
      "kit/agents/README.md": "agent",
      "kit/commands/a.md": "command",
      "kit/skills/a/SKILL.md": "skill",
      "kit/skills/synced/SKILL.md": "skill",
      "kit/SKILL.md": "skill",
      "kit/skills/group/a/SKILL.md": "nestedSkill",
      "kit/skills/a/agents/a.md": undefined,
      "kit/docs/agents/a.md": undefined,
      "kit/README.md": undefined,
      "kit/.claude-plugin/plugin.json": "manifest",
      "kit/plugin.json": undefined,
      "kit-two/agents/a.md": undefined,
      "broken/agents/a.md": "agent",
      "bare/agents/a.md": undefined,
      ".claude/skills/inner/agents/a.md": "agent",
    },
  );

  it("does not take a project inside it for its own", () => {
    const { placeOf } = projectOf(PLUGIN);
    expect(placeOf("kit/agents/a.md").plugin.name).toBe("kit");
    expect(placeOf("kit/.claude/agents/a.md").plugin).toBeUndefined();
  });
});

describe("a plugin's skills that never load", () => {
  const entry = { name: "a", source: "./", strict: false, skills: ["./skills/a"] };
  expectKinds({ ...PLUGIN, "kit/skills/": "" }, { "kit/SKILL.md": undefined });
  expectKinds(marketplace([entry]), {
    "skills/a/SKILL.md": "skill",
    "skills/draft/SKILL.md": "standalone",
    "SKILL.md": undefined,
  });
  expectKinds(marketplace([{ ...entry, strict: true }]), { "skills/other/SKILL.md": "skill" });
});

describe("a manifest's own paths", () => {
  expectKinds(
    {
      ...manifest({
        agents: ["./team/", "./one/a.md", 7],
        commands: { go: { source: "./cmd/go.md" } },
        skills: ["./extra", "./single", "./skills/group"],
      }),
      "kit/single/SKILL.md": "",
    },
    {
      "kit/team/deep/a.md": "agent",
      "kit/one/a.md": "agent",
      "kit/one/b.md": undefined,
      "kit/agents/a.md": undefined,
      "kit/cmd/go.md": "command",
      "kit/commands/a.md": undefined,
      "kit/skills/a/SKILL.md": "skill",
      "kit/extra/a/SKILL.md": "skill",
      "kit/skills/group/a/SKILL.md": "skill",
      "kit/single/SKILL.md": "skill",
      "kit/single/reference.md": undefined,
    },
  );

  it("lets the most specific path decide", () => {
    const { placeOf } = projectOf(manifest({ agents: "./" }));
    expect([placeOf("kit/a.md").kind, placeOf("kit/commands/a.md").kind]).toEqual(["agent", "command"]);
  });
});

describe("a marketplace", () => {
  expectKinds(
    marketplace(
      [
        { name: "a", source: "./vendor/a" },
        { name: "docs", source: "docs" },
        { name: "b", source: "./b", agents: ["./team"] },
        { name: "remote", source: { source: "github", repo: "owner/remote" } },
        null,
      ],
      { pluginRoot: "./plugins" },
    ),
    {
      ".claude-plugin/marketplace.json": "manifest",
      "vendor/a/agents/a.md": "agent",
      "plugins/docs/agents/a.md": "agent",
      "docs/agents/a.md": undefined,
      "b/team/a.md": "agent",
      "b/agents/a.md": "agent",
      "remote/agents/a.md": undefined,
      "agents/a.md": undefined,
    },
  );

  it("gives each file to the entry that lists it, where entries share a folder", () => {
    const { placeOf } = projectOf(
      marketplace(["a", "b"].map((name) => ({ name, source: "./", skills: [`./skills/${name}`] }))),
    );
    expect(["a", "b"].map((name) => placeOf(`skills/${name}/SKILL.md`).plugin.name)).toEqual(["a", "b"]);
  });
});

describe("harness and PHARN files", () => {
  expectKinds(
    {},
    {
      "openspec/agent-harness.json": "harness",
      "apps/web/openspec/changes/add-login/harness.json": "harness",
      "openspec/changes/archive/harness.json": undefined,
      "openspec/changes/archive/add-login/harness.json": undefined,
      "openspec/harness.json": undefined,
      "other/changes/add-login/harness.json": undefined,
      "agent-harness.json": undefined,
      "apps/web/pharn.config.json": "pharn",
      "my.pharn.config.json": undefined,
    },
  );

  it("names a harness file's change", () => {
    const { root, placeOf } = projectOf();
    expect(placeOf("openspec/changes/add-login/harness.json")).toMatchObject({
      folder: `${root}/openspec`,
      change: "add-login",
    });
    expect(placeOf("openspec/agent-harness.json").change).toBeUndefined();
  });
});

describe("a Windows path, once normalized", () => {
  it.each([
    ["C:\\repo\\.claude\\agents\\team\\a.md", { kind: "agent", root: "C:/repo" }],
    ["C:\\.claude\\commands\\a.md", { kind: "command", root: "C:" }],
    ["C:\\repo\\openspec\\agent-harness.json", { kind: "harness", folder: "C:/repo/openspec" }],
    ["C:\\repo\\pharn.config.json", { kind: "pharn", root: "C:/repo" }],
  ])("%s", (path, place) => {
    expect(classify(normalizePath(path))).toMatchObject(place);
  });
});
