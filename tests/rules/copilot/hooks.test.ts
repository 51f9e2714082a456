import { expect, it } from "vitest";
import { json } from "../../support/fixtures.js";
import { createProject, lint } from "../../support/project.js";
import { agent, AGENT, CLI, VSCODE } from "./cases.js";

const HOOKS = ".github/hooks/a.json";
const SETTINGS = ".github/copilot/settings.json";
const LS = [{ bash: "ls" }];

/** Each finding's id, after `!` for an error. */
async function found(files) {
  const { messages } = await lint(createProject(files));
  return messages.map(({ messageId, severity }) => (severity === 2 ? "!" : "") + messageId).join();
}

it.each([
  [HOOKS, { hooks: { preToolUse: LS, postToolUse: null } }, "!refusedValue"],
  [HOOKS, { hooks: null }, "!refusedValue"],
  [HOOKS, { Hooks: { preToolUse: LS } }, "!misspeltNeededKey"],
  [HOOKS, [{ event: "preToolUse", bash: "ls" }], "!refusedValue"],
  [HOOKS, [{ event: "started" }], ""],
  [HOOKS, { hooks: { UserPromptTransformed: LS } }, "unknownEvent"],
  [HOOKS, { hooks: { userPromptTransformed: LS, _comment: "A" } }, ""],
  [HOOKS, { hooks: { preToolUse: [{ type: "http" }] } }, "!missingKey"],
  [SETTINGS, { hooks: { sessionStart: [{ type: "prompt" }] } }, "!missingKey"],
  [SETTINGS, { hooks: { Stop: null } }, ""],
  [SETTINGS, { preToolUse: LS }, "!deadKey"],
  [SETTINGS, { permissions: { deny: ["shell(rm)"] } }, "!deadKey"],
  [SETTINGS, { permissions: { deny: [] } }, ""],
  [".vscode/mcp.json", { db: { command: "db" } }, "deadKey"],
])("judges %s with %j", async (path, content, ids) => {
  expect(await found({ [path]: json(content) })).toBe(ids);
});

it.each([
  [CLI, { preToolUse: [{ script: "a.sh" }] }, "!missingKey"],
  [CLI, { preToolUse: [{ bash: "ls", matcher: "" }] }, "!refusedValue"],
  [CLI, { Stop: [{ type: "prompt", prompt: "Done?" }] }, "!refusedValue"],
  [CLI, { sessionEnd: null }, "!refusedValue"],
  [CLI, { _comment: [] }, "!refusedKey"],
  [CLI, { preToolUse: [{ bash: "ls", matcher: "Bash" }] }, "!wrongCaseMatcher"],
  [CLI, { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: "ls" }] }] }, ""],
  ["", { preToolUse: [{ bash: "ls", matcher: "Bash" }] }, "someReaders"],
  ["", { preToolUse: [{ bash: "./gone.sh" }] }, ""],
  [VSCODE, { PreToolUse: [{ script: "a.sh" }] }, ""],
])("judges an agent with %j and the hooks %j", async (target, hooks, ids) => {
  expect(await found({ [AGENT]: agent(target, `hooks: ${JSON.stringify(hooks)}`) })).toBe(ids);
});

it("looks for the script of an agent that only the CLI runs", async () => {
  const files = { [AGENT]: agent(CLI, "hooks: { preToolUse: [{ bash: ./guard.sh }] }") };
  expect(await found(files)).toMatch(/^!\w+$/u);
  expect(await found({ ...files, "guard.sh": "#!/bin/sh\nexit 2\n" })).toBe("");
});
