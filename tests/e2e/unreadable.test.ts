import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { AGENT, COMMAND, SKILL, agent, definition } from "../support/fixtures.js";
import { repository } from "../support/repository.js";
import {
  AS_USER,
  CHECKOUT,
  CONFIG,
  MAJORS,
  RECOMMENDED,
  configOf,
  createSetup,
  readRun,
  shell,
} from "./support/setup.js";

const SOUND = definition("description: Releases");

describe.each(MAJORS)("on ESLint %i", (major) => {
  function lint(path, mode, args, ...entries) {
    const files = {
      [AGENT]: agent("model: opus"),
      [COMMAND]: SOUND,
      [SKILL]: SOUND,
      "app/.claude/agents/": "",
      "team/agents/": "",
    };
    const root = createSetup(major, { ...files, [CONFIG]: configOf(RECOMMENDED, ...entries) });
    chmodSync(join(root, path), mode);
    onTestFinished(() => chmodSync(join(root, path), 0o755));
    return readRun(root, shell(root, `${AS_USER} node_modules/.bin/eslint --format json ${args}`));
  }

  it.each([
    [".claude/agents", 0o000, ".claude/agents/*.md"],
    [".claude/skills/release", 0o000, SKILL],
    ["app/.claude", 0o000, "app/.claude/agents/*.md"],
    [".claude/agents", 0o444, AGENT],
    [AGENT, 0o000, AGENT],
  ])("reports %s with the mode %i, and checks the rest", (path, mode, named) => {
    const { status, messages, files } = lint(path, mode, ".");
    expect(messages).toMatchObject([
      { file: CONFIG, message: `ESLint never checks \`${named}\`, because permission is denied. Repair or remove it.` },
    ]);
    expect(files).toContain(COMMAND);
    expect(status).toBe(1);
  });

  it("reports such a folder in a run that does not lint the config", () => {
    expect(lint(".claude/agents", 0o000, ".claude").messages).toMatchObject([{ messageId: "cannotBeOpened" }]);
  });

  it("reports such a folder that is given to createConfig", () => {
    const { status, messages } = lint(
      "team/agents",
      0o000,
      ".",
      'agentConfig.createConfig({ agents: ["team/agents"] })',
    );
    expect(messages).toMatchObject([
      {
        file: CONFIG,
        message: "ESLint never checks `team/agents/*.md`, because permission is denied. Repair or remove it.",
      },
    ]);
    expect(status).toBe(1);
  });

  it("is quiet about such a folder that is ignored", () => {
    expect(lint(".claude/agents", 0o000, ".", '{ ignores: [".claude/agents/"] }')).toMatchObject({
      status: 0,
      found: [],
    });
  });
});

it.each(["app", "app/.claude", "app/.claude/agents"])("status fails if %s cannot be listed, and names it", (folder) => {
  const root = repository({ [AGENT]: agent(), [`app/${AGENT}`]: agent() });
  chmodSync(join(root, folder), 0o111);
  onTestFinished(() => chmodSync(join(root, folder), 0o755));
  expect(shell(root, `${AS_USER} node "${CHECKOUT}dist/cli.cjs" status`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`the folder cannot be listed: ${folder}.\n`),
  });
});

describe("diff", () => {
  function diff(folder, files, args = "") {
    const root = repository(files, { [`app/${AGENT}`]: agent() });
    chmodSync(join(root, folder), 0o111);
    onTestFinished(() => chmodSync(join(root, folder), 0o755));
    const { status, stdout } = shell(
      root,
      `${AS_USER} node "${CHECKOUT}dist/cli.cjs" diff HEAD --json --fail-on-gain ${args}`,
    );
    return { status, notCompared: JSON.parse(stdout).notComparedDetails };
  }

  it.each(["app", "app/.claude", "app/.claude/agents"])("does not compare %s if it cannot be listed", (file) => {
    expect(diff(file, {})).toEqual({ status: 1, notCompared: [{ file, reasons: ["unreadable"], keys: [] }] });
  });

  it("is quiet about such a folder that is ignored", () => {
    expect(diff("app", { ".gitignore": "app/\n" })).toEqual({ status: 0, notCompared: [] });
    expect(diff("app", {}, "--ignore-pattern app/")).toEqual({ status: 0, notCompared: [] });
  });
});
