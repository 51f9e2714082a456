import { agent, AGENT, COMMAND, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

const TIERS = ["opus", "sonnet", "haiku", "fable"];

function pins(models, write) {
  return models.map((model) => ({ messageId: "pin", data: { model }, output: write(`model: ${model}`) }));
}

function unknown(model, likeliest) {
  return {
    name: model,
    code: definition(`model: «${model}»`),
    errors: [
      {
        messageId: "unknownModel",
        data: {
          model,
          outcome: "Claude Code cannot run this skill",
          advice: "Use an alias such as `sonnet`, or a `claude-…` id.",
        },
        suggestions: pins([...new Set([likeliest ?? "opus", ...TIERS])], definition),
      },
    ],
  };
}

function notAName(marked, actual) {
  return {
    name: `${actual} in a command`,
    file: COMMAND,
    code: definition(marked),
    errors: [
      { messageId: "skillModelNotAName", data: { actual, kind: "command" }, suggestions: pins(TIERS, definition) },
    ],
  };
}

testRule("valid-skill-model", {
  file: SKILL,
  valid: [
    ...[
      "haiku",
      "SONNET",
      '" opus "',
      "fable[1m]",
      "best",
      "opusplan",
      "inherit",
      "claude-opus-4-8[1m]",
      "claude-haiku-4-5-20251001",
      "claude-opus-9-1",
      "claude-nova-1",
      "claude-nova-pro",
      "claude-6-opus",
      "claude-mythos-preview",
      "claude-3-5-haiku-latest",
      "claude-2.1",
      "claude-sonnet-4-5@20250929",
      "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
      "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/abc",
    ].map((model) => ({ name: model, code: definition(`model: ${model}`) })),
    { name: "no model", code: definition("description: Releases") },
    { name: "a gateway's name", code: definition("model: team-large"), options: [{ allow: ["team-large"] }] },
    { name: "an agent has its own rule", file: AGENT, code: agent("model: opsu") },
    {
      name: "a value that the repair corrupts has its own rule",
      code: definition("description: Use when: x", "model: haiku # cheap"),
    },
  ],
  invalid: [
    unknown("opsu", "opus"),
    unknown("hiaku", "haiku"),
    unknown("sonnet-5", "claude-sonnet-5"),
    unknown("claude-sonnet-4.6", "claude-sonnet-4-6"),
    unknown("Claude-Opus-5", "claude-opus-5"),
    unknown("anthropic/claude-opus-5", "claude-opus-5"),
    unknown("claude-sonet-5", "claude-sonnet-5"),
    unknown("Claude Sonnet 4", "sonnet"),
    unknown("claude-haiku", "haiku"),
    unknown("claude-sonnet-latest", "sonnet"),
    unknown("claude-4-sonnet", "sonnet"),
    unknown("claude-sonnet-3-7", "sonnet"),
    unknown("default"),
    unknown("gpt-4o"),
    unknown("constructor"),
    notAName("model: «[opus, sonnet]»", "a list"),
    notAName("model: «5»", "5"),
    notAName("«model»:", "an empty value"),
  ],
});
