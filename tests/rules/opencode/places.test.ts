import { expect, it } from "vitest";
import { createProject, lint } from "../../support/project.js";
import { AGENT, pinned } from "./cases.js";

const WORDS = '{ "agent": "Agent", "mode": "Mode" }';
const GIT = { ".git/": "" };

async function reportedIn(files) {
  const { messages } = await lint(createProject({ [AGENT]: pinned("description: d"), ...files }));
  return messages.map(({ file }) => file).filter((file) => file !== AGENT);
}

it.each([GIT, {}])("leaves other files of that name alone, beside %j", async (top) => {
  const files = { "locales/opencode.json": WORDS, "data/providers/opencode.json": "[{}]", "opencode.json": "[]" };
  expect(await reportedIn({ ...top, ...files })).toEqual(["opencode.json"]);
});

it.each([
  [WORDS, { "app/package.json": "{}" }],
  [WORDS, { "app/.opencode/": "" }],
  ['{ "$schema": "https://opencode.ai/config.json", "agent": [] }', {}],
  ['{ "mcp": {}, "agent": [] }', {}],
  ['{ "agent": { ', {}],
])("checks %s in a subfolder, beside %j", async (text, siblings) => {
  expect(await reportedIn({ ...GIT, ...siblings, "app/opencode.json": text })).toContain("app/opencode.json");
});

it.each(["[]", WORDS, "{ nope"])("reports %s at the top of a project that has nothing else", async (text) => {
  const { messages } = await lint(createProject({ "opencode.json": text }));
  expect(messages[0]).toMatchObject({ file: "opencode.json", severity: 2 });
});
