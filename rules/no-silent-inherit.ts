import { defineRule, names, PIN, PIN_OPTION } from "./rule.js";

export default defineRule({
  description: "Require a written reason for `model: inherit`",
  severity: "error",
  fixable: "code",
  options: {
    pin: PIN_OPTION,
    allow: names("Names that `pin` may be, though the host does not know them."),
    justified: {
      type: "array",
      items: {
        type: "object",
        properties: {
          file: { type: "string", minLength: 1, description: "The agent's path, relative to the ESLint config." },
          why: { type: "string", pattern: "\\S", description: "Why the exception was approved." },
          rationale: {
            anyOf: [{ type: "string", minLength: 1 }, { type: "object" }],
            description: "A regular expression that the file must match.",
          },
        },
        required: ["file", "why", "rationale"],
        additionalProperties: false,
      },
      description: "The approved exceptions. When given, comments do not count.",
    },
  },
  faults: {
    silentInherit:
      "`{{model}}` runs this agent on {{chooser}}. Pin a model, or say why in a `# inherit: <reason>` comment on the line above.",
    staleReason: "This explains an `inherit` that is no longer there: the agent pins `{{model}}`. Remove the comment.",
    notApproved:
      "`{{model}}` runs this agent on {{chooser}}, and it is not in the `justified` list. Pin a model, or have it added.",
    rationaleGone:
      "This `inherit` was approved on the strength of text matching {{pattern}}, which the file no longer has. Restore it, or pin a model.",
    staleApproval: "The `justified` list approves `inherit` here, but the agent pins `{{model}}`. Remove the entry.",
    approvedFileMissing: "The `justified` list names `{{file}}`, which does not exist. Correct or remove the entry.",
    notAnAgent: "The `justified` list names `{{file}}`, which is not an agent. Correct or remove the entry.",
  },
  suggestions: {
    removeReason: "Remove the comment.",
    reword: "Start the comment with `inherit:`, so that it counts as the reason.",
    pin: PIN,
  },
});
