import { describe, expect, it } from "vitest";
import { findingsIn, rulesIn, runCommand } from "../../support/command.js";
import { createProject } from "../../support/project.js";

const FOR_A_USER = '{ "permissions": { "defaultMode": "auto" } }';

async function rulesOn(settings, others) {
  const root = createProject({ [settings]: FOR_A_USER, ...Object.fromEntries(others.map((path) => [path, ""])) });
  const { stdout } = await runCommand(root, "--format", "json");
  return rulesIn(findingsIn(stdout, root)[settings]);
}

describe("settings that only a user may have", () => {
  it.each([
    [".claude/settings.json", [".zshenv"]],
    [".claude/settings.json", [".stow-local-ignore"]],
    ["claude/.claude/settings.json", ["zsh/.zshrc", ".git/HEAD"]],
    ["claude/.claude/settings.json", [".stowrc", ".git/HEAD"]],
  ])("are sound at %s beside %j", async (settings, others) => {
    expect(await rulesOn(settings, others)).toEqual([]);
  });

  it.each([
    [".claude/settings.json", ["image/.zshrc", ".git/HEAD"]],
    ["app/.claude/settings.json", [".devcontainer/.zshrc", ".git/HEAD"]],
    ["app/.claude/settings.json", ["app/package.json", "image/.zshrc", ".git/HEAD"]],
    ["app/.claude/settings.json", ["app/.git/HEAD", "dotfiles/.zshrc"]],
    ["app/.claude/settings.json", [".bashrc"]],
  ])("are reported at %s beside %j", async (settings, others) => {
    expect(await rulesOn(settings, others)).toEqual(["no-ineffective-keys"]);
  });
});
