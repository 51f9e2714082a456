import { expect, it } from "vitest";
import claudeCode from "../../hosts/published/events/claude-code.js";
import codex from "../../hosts/published/events/codex.js";
import gemini from "../../hosts/published/events/gemini.js";
import { findingsIn, runCommand } from "../../support/command.js";
import { createProject } from "../../support/project.js";

const GROUPS = [{ hooks: [{ type: "command", command: "true" }] }];

it.each([
  [".claude/settings.json", claudeCode],
  [".codex/hooks.json", codex],
  [".gemini/settings.json", gemini],
])("knows every event that the host of %s publishes", async (path, events) => {
  const hooks = Object.fromEntries([...events, "NoSuchEvent"].map((event) => [event, GROUPS]));
  const root = createProject({ [path]: JSON.stringify({ hooks }) });
  const { stdout } = await runCommand(root, "--format", "json");
  const messages = findingsIn(stdout, root)[path].map(({ message }) => message);
  expect(messages).toEqual([expect.stringContaining("NoSuchEvent")]);
});
