import { describe, expect, it } from "vitest";
import { AGENT, agent, definition } from "../support/fixtures.js";
import { LEGACY_HARNESS } from "./support/faults.js";
import { CONFIG, MAJORS, configOf, createSetup, eslint, recipe } from "./support/setup.js";

describe.each(MAJORS)("createConfig on ESLint %i", (major) => {
  it("reads each kind of folder, and only below the ESLint config", () => {
    const root = createSetup(major, {
      [CONFIG]: recipe("configuration", "Folders of your own"),
      [AGENT]: agent(),
      "templates/agents/team/tester.md": definition("name: tester", "description: Tests"),
      "templates/agents/README.md": "# Agents\n",
      "templates/commands/deploy.md": definition("model: opsu"),
      "templates/skills/release/SKILL.md": definition("description: Releases", "model: opsu"),
      "templates/skills/release/notes.md": "# Notes\n",
      "templates/skills/loose.md": definition("description: Lies loose"),
      "specs/agent-harness.json": LEGACY_HARNESS,
      "specs/changes/add-login/harness.json": LEGACY_HARNESS,
      "specs/changes/archive/old/harness.json": LEGACY_HARNESS,
      "vendor/templates/agents/other.md": agent(),
    });
    const { found, files } = eslint(root);
    expect(found).toEqual([
      `${AGENT} agent-model-declared`,
      "specs/agent-harness.json no-legacy-dispatch",
      "specs/changes/add-login/harness.json no-legacy-dispatch",
      "templates/agents/team/tester.md agent-model-declared",
      "templates/commands/deploy.md valid-skill-model",
      "templates/skills/loose.md no-misplaced-definition",
      "templates/skills/release/SKILL.md valid-skill-model",
    ]);
    expect(files).toHaveLength(found.length + 1);
  });

  it("counts own folders in the scan, and joins those of two presets", () => {
    const root = createSetup(major, {
      [CONFIG]: configOf(
        String.raw`agentConfig.createConfig({ preset: "claude-code", agents: [".\\team\\agents\\"] })`,
        'agentConfig.createConfig({ preset: "openspec", openspec: ["specs"] })',
      ),
      "team/agents/reviewer.md": agent(),
      "specs/agent-harness.json": LEGACY_HARNESS,
    });
    expect(eslint(root).found).toEqual([
      "specs/agent-harness.json no-legacy-dispatch",
      "team/agents/reviewer.md agent-model-declared",
    ]);
  });

  it("takes a folder's name literally", () => {
    const folders = ["+(agents)", "#agents", "!agents", "my agents"];
    const files = Object.fromEntries(
      folders.map((folder, index) => [`${folder}/a.md`, definition(`name: a${index}`, "description: A")]),
    );
    const config = configOf(`agentConfig.createConfig({ agents: ${JSON.stringify(folders)} })`);
    const { found } = eslint(createSetup(major, { ...files, "vendor/!agents/a.md": agent(), [CONFIG]: config }));
    expect(found).toEqual(
      Object.keys(files)
        .sort()
        .map((file) => `${file} agent-model-declared`),
    );
  });
});

describe("createConfig", async () => {
  const { createConfig } = await import("eslint-plugin-agent-config");

  it.each([
    [{ preset: "claude" }, /no preset "claude"/u],
    [{ agent: ["team"] }, /no option "agent"/u],
    [{ agents: "team" }, /list of folders/u],
    [{ agents: [1] }, /list of folders/u],
    ...["", ".", "../team", "/team", "C:\\team", "team/**"].map((folder) => [{ agents: [folder] }, /plain folder/u]),
  ])("refuses %j", (options, message) => {
    expect(() => createConfig(options)).toThrow(message);
  });

  it("takes an undefined list as none", () => {
    const filesIn = (configs) => configs.map(({ files }) => files?.length);
    expect(filesIn(createConfig({ agents: undefined }))).toEqual(filesIn(createConfig()));
  });
});
