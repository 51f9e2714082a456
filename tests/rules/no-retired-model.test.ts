import { agent, AGENT, COMMAND, definition, json, SETTINGS } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function pins(models, write) {
  return models.map((model) => ({ messageId: "pin", data: { model }, output: write(`model: ${model}`) }));
}

const OPUS_FIRST = ["opus", "sonnet", "haiku", "fable"];
const SONNET_FIRST = ["sonnet", "opus", "haiku", "fable"];
const HAIKU_FIRST = ["haiku", "opus", "sonnet", "fable"];

function retired(model, date, offered, successor = `claude-${offered[0]}-5-5`, messageId = "retiredModel") {
  return {
    name: model,
    code: agent(`model: «${model}»`),
    options: [{ replace: true }],
    output: agent(`model: ${successor}`),
    errors: [
      {
        messageId,
        data: { model, when: ` on ${date}`, outcome: "Claude Code cannot start this agent", successor },
        suggestions: pins(offered, agent),
      },
    ],
  };
}

testRule("no-retired-model", {
  file: AGENT,
  valid: [
    { name: "an alias", code: agent("model: sonnet") },
    { name: "a later minor version", code: agent("model: claude-sonnet-4-6") },
    { name: "a model that is only deprecated", code: agent("model: claude-opus-4-5") },
    { name: "Bedrock has its own dates", code: agent("model: us.anthropic.claude-sonnet-4-5-20250929-v1:0") },
    { name: "Vertex has its own dates", code: agent("model: claude-sonnet-4-5@20250929") },
    {
      name: "a listed id is no prefix",
      code: agent("model: claude-opus-5-5"),
      options: [{ additionalModels: ["claude-opus-5"] }],
    },
    { name: "an alias cannot retire", code: agent("model: opus"), options: [{ additionalModels: ["opus"] }] },
  ],
  invalid: [
    retired("claude-sonnet-4-5", "2026-11-30", SONNET_FIRST),
    retired("claude-sonnet-4-5-20250929[1m]", "2026-11-30", SONNET_FIRST, "claude-sonnet-5-5[1m]"),
    retired("claude-sonnet-4-0", "2026-06-15", SONNET_FIRST),
    retired("claude-sonnet-4-20250514", "2026-06-15", SONNET_FIRST),
    retired("claude-3-7-sonnet-20250219", "2026-02-19", SONNET_FIRST),
    retired("claude-3-5-sonnet-20241022", "2025-10-28", SONNET_FIRST),
    retired("claude-3-5-haiku-latest", "2026-02-19", HAIKU_FIRST),
    retired("claude-3-haiku-20240307", "2026-04-20", HAIKU_FIRST),
    retired("claude-3-opus-20240229", "2026-01-05", OPUS_FIRST),
    retired("claude-2.0", "2025-07-21", OPUS_FIRST, "claude-sonnet-5-5"),
    retired("claude-instant-1.2", "2024-11-06", OPUS_FIRST, "claude-haiku-5-5"),
    retired("claude-opus-4-1", "2026-08-05", OPUS_FIRST, "claude-opus-5-5", "swappedModel"),
    retired("claude-opus-4-20250514", "2026-06-15", OPUS_FIRST, "claude-opus-5-5", "swappedModel"),
    {
      ...retired("claude-sonnet-4", "2026-06-15", SONNET_FIRST),
      name: "no fix unless asked",
      options: [],
      output: null,
    },
    {
      ...retired("claude-sonnet-4", "2026-06-15", ["sonnet"]),
      name: "no fix to a successor that the settings rule out",
      siblings: { [SETTINGS]: json({ availableModels: ["claude-sonnet-4"] }) },
      output: null,
    },
    {
      name: "a listed id, written with its date",
      file: COMMAND,
      code: definition("model: «claude-haiku-4-5-20251001»"),
      options: [{ additionalModels: ["claude-haiku-4-5"] }],
      errors: [
        {
          messageId: "listedAsRetired",
          data: { model: "claude-haiku-4-5-20251001", kind: "command" },
          suggestions: pins(HAIKU_FIRST, definition),
        },
      ],
    },
  ],
});
