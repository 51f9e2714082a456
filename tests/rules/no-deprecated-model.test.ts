import { agent, AGENT, definition, SKILL } from "../support/fixtures.js";
import { testRule } from "../support/rule-tester.js";

function pins(models, write) {
  return models.map((model) => ({ messageId: "pin", data: { model }, output: write(`model: ${model}`) }));
}

const TIERS = ["opus", "sonnet", "haiku", "fable"];

function deprecated(model, when) {
  return {
    name: model,
    code: agent(`model: «${model}»`),
    errors: [{ messageId: "deprecatedModel", data: { model, kind: "agent", when }, suggestions: pins(TIERS, agent) }],
  };
}

testRule("no-deprecated-model", {
  file: AGENT,
  valid: [
    { name: "an alias", code: agent("model: opus") },
    { name: "a model in service", code: agent("model: claude-opus-4-6") },
    { name: "Vertex has its own dates", code: agent("model: claude-opus-4-5@20251101") },
    {
      name: "a retired model has its own rule, even if listed",
      code: agent("model: claude-sonnet-4-5"),
      options: [{ additionalModels: ["claude-sonnet-4-5"] }],
    },
  ],
  invalid: [
    deprecated("claude-opus-4-5", ", which is due on 2027-01-22"),
    deprecated("claude-opus-4-5-20251101", ", which is due on 2027-01-22"),
    deprecated("claude-mythos-preview", ""),
    { ...deprecated("claude-opus-4-6[1m]", ""), options: [{ additionalModels: ["claude-opus-4-6"] }] },
    {
      name: "a skill keeps its quotes and its comment",
      file: SKILL,
      code: definition('model: «"claude-opus-4-5"» # careful work'),
      errors: [
        {
          messageId: "deprecatedModel",
          data: { model: "claude-opus-4-5", kind: "skill", when: ", which is due on 2027-01-22" },
          suggestions: TIERS.map((model) => ({
            messageId: "pin",
            data: { model },
            output: definition(`model: "${model}" # careful work`),
          })),
        },
      ],
    },
  ],
});
