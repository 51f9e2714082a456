import { agent, AGENT, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function lowered(model, asked) {
  const output = agent(`model: ${model}`, "effort: high");
  return {
    name: `${model} lowers ${asked}`,
    code: agent(`model: ${model}`, `effort: «${asked}»`),
    errors: [
      {
        messageId: "effortLowered",
        data: { model: `\`${model}\``, asked: asked.toLowerCase(), sent: "high" },
        suggestions: [{ messageId: "replace", data: { replacement: "high" }, output }],
      },
    ],
  };
}

testRule("no-ineffective-effort", {
  file: AGENT,
  valid: [
    { name: "an alias takes every level", code: agent("model: haiku", "effort: max") },
    { name: "a level that the model has", code: agent("model: claude-sonnet-4-6", "effort: max") },
    { name: "a model newer than our table", code: agent("model: claude-haiku-9", "effort: xhigh") },
    { name: "the caller's model is not known", code: agent("model: inherit", "effort: xhigh") },
    { name: "a word that is no level has its own rule", code: agent("model: claude-haiku-4-5", "effort: turbo") },
  ],
  invalid: [
    lowered("claude-sonnet-4-6", "xhigh"),
    lowered("claude-opus-4-6[1m]", "XHigh"),
    lowered("claude-opus-4-5-20251101", "max"),
    lowered("us.anthropic.claude-opus-4-6-v1", "xhigh"),
    {
      name: "a skill on a model without effort control",
      file: SKILL,
      code: definition("effort: «low»", "model: claude-haiku-4-5"),
      errors: [
        {
          messageId: "effortDropped",
          data: { model: "`claude-haiku-4-5`", key: "effort" },
          suggestions: [
            { messageId: "remove", data: { key: "effort" }, output: definition("model: claude-haiku-4-5") },
          ],
        },
      ],
    },
    ...["50", '"50"'].map((number) => ({
      name: `the number ${number}`,
      code: agent("model: opus", `effort: «${number}»`),
      errors: [
        {
          messageId: "unknownEffort",
          data: { model: "The model", asked: "50", levels: "`low`, `medium`, `high`, `xhigh` or `max`" },
        },
      ],
    })),
  ],
});
