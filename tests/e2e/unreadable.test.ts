import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { AGENT, COMMAND, SKILL, agent, definition } from "../support/fixtures.js";
import { CONFIG, MAJORS, RECOMMENDED, configOf, createSetup, readRun, shell } from "./support/setup.js";

// Permissions hold for root only once it has given up the right to override them.
const AS_USER = process.getuid() === 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : "";
const SOUND = definition("description: Releases");

describe.each(MAJORS)("on ESLint %i", (major) => {
  function lint(path, mode, args, ...entries) {
    const files = { [AGENT]: agent("model: opus"), [COMMAND]: SOUND, [SKILL]: SOUND, "app/.claude/agents/": "" };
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

  it("is quiet about such a folder that is ignored", () => {
    expect(lint(".claude/agents", 0o000, ".", '{ ignores: [".claude/agents/"] }')).toMatchObject({
      status: 0,
      found: [],
    });
  });
});
