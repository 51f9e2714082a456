import { CHANGE_HARNESS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const apply = (entry) => `{ "stepAgents": { "apply": ${entry} } }`;

function migrated(name, messageId, entry, output) {
  return { name, code: apply(entry), output: output && apply(output), errors: [{ messageId }] };
}

function conflict(name, entry, keys, chatOutput, agentOutput) {
  const suggestions = [
    { messageId: "useChat", data: { keys }, output: apply(chatOutput) },
    ...(agentOutput ? [{ messageId: "keepAgent", output: apply(agentOutput) }] : []),
  ];
  return {
    name,
    code: apply(entry),
    output: null,
    errors: [{ messageId: "legacyConflict", data: { keys }, suggestions }],
  };
}

const CHAT = '{ "agent": "vscode-chat" }';

testRule("no-legacy-dispatch", {
  file: CHANGE_HARNESS,
  valid: [
    { name: "the current shape", code: apply(CHAT) },
    { name: "a value that is not migrated", code: apply('{ "agent": "claude-cli", "dispatch": "chat" }') },
    { name: "a task is not migrated", code: '{ "taskAgents": { "1": { "agent": "claude-cli", "dispatch": "cli" } } }' },
    { name: "nor is the top level", code: '{ "dispatch": "cli" }' },
  ],
  invalid: [
    migrated(
      "`cli` keeps every other key",
      "legacyCli",
      '{ "agent": "claude-cli", «"dispatch"»: "cli", "effort": "low" }',
      '{ "agent": "claude-cli", "effort": "low" }',
    ),
    migrated("`cli` alone", "legacyCli", '{ «"dispatch"»: "cli" }', "{}"),
    migrated(
      "CRLF and tabs",
      "legacyCli",
      '{\r\n\t"agent": "claude-cli",\r\n\t«"dispatch"»: "cli"\r\n}',
      '{\r\n\t"agent": "claude-cli"\r\n}',
    ),
    migrated(
      "an earlier `dispatch` is not uncovered",
      "legacyCli",
      '{ "dispatch": "vscode-chat", "agent": "claude-cli", «"dispatch"»: "cli" }',
      '{ "agent": "claude-cli" }',
    ),
    migrated("a comment is not removed", "legacyCli", '{ "agent": "claude-cli", /* why */ «"dispatch"»: "cli" }', null),
    migrated("chat replaces the agent", "legacyChat", '{ "agent": "claude-cli", «"dispatch"»: "vscode-chat" }', CHAT),
    migrated("chat replaces an invalid agent", "legacyChat", '{ «"dispatch"»: "vscode-chat", "agent": [1] }', CHAT),
    migrated(
      "chat without an agent",
      "legacyChat",
      '{«"dispatch"»:"vscode-chat","x":1}',
      '{"agent":"vscode-chat","x":1}',
    ),
    migrated("chat twice, without an agent", "legacyChat", '{ "dispatch": "cli", «"dispatch"»: "vscode-chat" }', null),
    conflict(
      "settings that chat cannot take",
      '{ "agent": "claude-cli", "model": "m", «"dispatch"»: "vscode-chat", "effort": "low" }',
      "`model` and `effort`",
      CHAT,
      '{ "agent": "claude-cli", "model": "m", "effort": "low" }',
    ),
    conflict("no agent to keep", '{ «"dispatch"»: "vscode-chat", "budget": {} }', "`budget`", CHAT),
  ],
});
