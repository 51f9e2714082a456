import { defineRule, names } from "./rule.js";

export default defineRule({
  description: "Disallow models that a team has ruled out",
  severity: "off",
  options: {
    allow: names("The only models that may be named, apart from those in `allowWithReason`."),
    allowWithReason: names("Models that may be named only with a written reason."),
    justified: {
      type: "array",
      items: {
        type: "object",
        properties: {
          file: { type: "string", minLength: 1, description: "The file's path, relative to the config." },
          model: { type: "string", minLength: 1, description: "The model that the reason is for." },
          why: { type: "string", pattern: "\\S", description: "The reason." },
        },
        required: ["file", "model", "why"],
        additionalProperties: false,
      },
      description: "The reasons for files that cannot hold a comment.",
    },
  },
  faults: {
    restrictedModel: "`{{model}}` is not among the models that this project allows. {{advice}}",
    modelNeedsReason:
      "This project allows `{{model}}` only with a reason. Use another model, or say why in a `# model-reason: <reason>` comment on the line above.",
    modelNeedsEntry:
      "This project allows `{{model}}` only with a reason. Use another model, or say why in this rule's `justified` option.",
  },
});
