import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import plugin from "../../lib/plugin.js";
import { agent, AGENT, COMMAND, definition, json, PLUGIN, PLUGIN_AGENT, SETTINGS, SKILL } from "../support/fixtures.js";
import { createProject } from "../support/project.js";
import { testRule } from "../support/rule-tester.js";

function replace(replacement, output) {
  return [{ messageId: "replace", data: { replacement }, output }];
}

const ORDINARY = definition("description: Releases");
const USER_ONLY = definition("disable-model-invocation: true");

function skills(...names) {
  return Object.fromEntries(names.map((name) => [`.claude/skills/${name}/SKILL.md`, ORDINARY]));
}

function userOnly(title, name, siblings) {
  return {
    name: title,
    code: agent(`skills: [«${name}»]`),
    siblings,
    errors: [{ messageId: "preloadUserOnly", data: { name } }],
  };
}

function misspelt(name, meant) {
  return {
    name,
    code: agent(`skills: other, «${name}»`),
    siblings: skills(meant),
    errors: [
      {
        messageId: "preloadMisspelt",
        data: { name, meant },
        suggestions: replace(meant, agent(`skills: other, ${meant}`)),
      },
    ],
  };
}

testRule("no-ineffective-preload", {
  file: AGENT,
  valid: [
    { name: "an ordinary skill", code: agent("skills: [release]"), siblings: skills("release") },
    {
      name: "the flag is off",
      code: agent("skills: [release]"),
      siblings: { [SKILL]: definition("disable-model-invocation: false") },
    },
    {
      name: "a missing skill may be personal",
      code: agent("skills: [changelog, __proto__]"),
      siblings: skills("release"),
    },
    { name: "a short name a letter away", code: agent("skills: [docx]"), siblings: skills("docs") },
    { name: "another number", code: agent("skills: [python-3]"), siblings: skills("python-2") },
    { name: "two letters away", code: agent("skills: [review-code-ui]"), siblings: skills("review-code-db") },
    { name: "another plugin's skill", code: agent("skills: [ops:release]"), siblings: skills("ops-release") },
    {
      name: "a command of that name",
      code: agent("skills: [deploy]"),
      siblings: { ...skills("deploys"), [COMMAND]: ORDINARY },
    },
    {
      name: "a folder's name counts before another's `name`",
      code: agent("skills: [release]"),
      siblings: {
        ...skills("release"),
        ".claude/skills/a/SKILL.md": definition("name: release", "disable-model-invocation: true"),
      },
    },
    {
      name: "another override",
      code: agent("skills: [release]"),
      siblings: { ...skills("release"), [SETTINGS]: json({ skillOverrides: { release: "name-only" } }) },
    },
  ],
  invalid: [
    userOnly("by folder", "release", { [SKILL]: USER_ONLY }),
    userOnly("by name, with another spelling of true", "ship", {
      [SKILL]: definition("name: ship", "disable-model-invocation: Yes"),
    }),
    userOnly("a command", "deploy", { [COMMAND]: USER_ONLY }),
    {
      name: "a plugin's own skill",
      file: PLUGIN_AGENT,
      code: agent("skills: [«kit:release»]"),
      siblings: { ...PLUGIN, "kit/skills/release/SKILL.md": USER_ONLY },
      errors: [{ messageId: "preloadUserOnly", data: { name: "release" } }],
    },
    {
      name: "switched off",
      code: agent("skills: «release»"),
      siblings: { ...skills("release"), [SETTINGS]: json({ skillOverrides: { release: "off" } }) },
      errors: [{ messageId: "preloadSwitchedOff", data: { name: "release" } }],
    },
    {
      name: "a folder in the file's place",
      code: agent("skills: [«release»]"),
      siblings: { [`${SKILL}/`]: "" },
      errors: [{ messageId: "preloadUnreadable", data: { name: "release", reason: "it is a folder" } }],
    },
    misspelt("relase", "release"),
    misspelt("relaese", "release"),
    misspelt("releases", "release"),
    misspelt("api_docs", "api-docs"),
    misspelt("PDF", "pdf"),
    misspelt("revisión", "revision"),
    {
      name: "a near miss keeps its plugin's prefix",
      file: PLUGIN_AGENT,
      code: agent("skills: [«kit:relase»]"),
      siblings: { ...PLUGIN, "kit/skills/release/SKILL.md": ORDINARY },
      errors: [
        {
          messageId: "preloadMisspelt",
          data: { name: "relase", meant: "release" },
          suggestions: replace("release", agent("skills: [kit:release]")),
        },
      ],
    },
  ],
});

it("reports a skill whose folder is a link to nothing", async () => {
  const cwd = createProject({ [AGENT]: agent("model: haiku", "skills: [release]"), ".claude/skills/": "" });
  symlinkSync(join(cwd, "gone"), join(cwd, ".claude/skills/release"), "junction");
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig: plugin.configs.recommended });
  const [{ messages }] = await eslint.lintFiles([AGENT]);
  expect(messages.map(({ message }) => message)).toEqual([
    "The skill `release` cannot be read, so Claude Code does not preload it: it is a link to nothing.",
  ]);
});
