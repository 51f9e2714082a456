import { CHANGE_HARNESS, GLOBAL_HARNESS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const apply = (entry) => `{ "stepAgents": { "apply": ${entry} } }`;

function unreachable(key, output) {
  return {
    messageId: "parameterUnderChat",
    data: { stage: "apply", key },
    suggestions: output ? [{ messageId: "remove", data: { key }, output: apply(output) }] : [],
  };
}

testRule("no-ineffective-param-under-chat-dispatch", {
  file: GLOBAL_HARNESS,
  valid: [
    { name: "chat as a string", code: apply('"vscode-chat"') },
    { name: "chat as an object", code: apply('{ "agent": "vscode-chat" }') },
    { name: "a process", code: apply('{ "agent": "claude-cli", "dispatch": "cli", "model": "m" }') },
    { name: "a retired stage", code: '{ "stepAgents": { "git": { "agent": "vscode-chat", "model": "m" } } }' },
    {
      name: "chat inherits nothing from another agent",
      file: CHANGE_HARNESS,
      code: apply('"vscode-chat"'),
      siblings: { [GLOBAL_HARNESS]: apply('{ "agent": "claude-cli", "model": "m" }') },
    },
  ],
  invalid: [
    ...Object.entries({ model: '"m"', effort: "null", budget: '{ "maxCostUsd": 2 }', customAgent: '"a/b"' }).map(
      ([key, value]) => ({
        name: key,
        code: apply(`{ "agent": "vscode-chat", «"${key}"»: ${value} }`),
        errors: [unreachable(key, '{ "agent": "vscode-chat" }')],
      }),
    ),
    {
      name: "each setting of the legacy shape",
      code: apply('{ «"model"»: "m", "dispatch": "vscode-chat", «"effort"»: "low" }'),
      errors: [
        unreachable("model", '{ "dispatch": "vscode-chat", "effort": "low" }'),
        unreachable("effort", '{ "model": "m", "dispatch": "vscode-chat" }'),
      ],
    },
    {
      name: "`dispatch` to the CLI does not override a chat agent",
      code: apply('{ "agent": "vscode-chat", "dispatch": "cli", «"model"»: "m" }'),
      errors: [unreachable("model", '{ "agent": "vscode-chat", "dispatch": "cli" }')],
    },
    {
      name: "a repeated key goes altogether",
      code: apply('{ "model": "a", "agent": "vscode-chat", «"model"»: "b" }'),
      errors: [unreachable("model", '{ "agent": "vscode-chat" }')],
    },
    {
      name: "no suggestion takes a comment with it",
      code: apply('{ "agent": "vscode-chat", /* why */ «"model"»: "m" }'),
      errors: [unreachable("model")],
    },
  ],
});
