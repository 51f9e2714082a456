import { defineRule, EXPLAINED, names, PIN, PIN_OPTION } from "./rule.js";

export default defineRule({
  description: "Require every agent to say which model it runs on",
  severity: "error",
  fixable: "code",
  options: {
    allow: names("Model names that your gateway accepts."),
    allowUnpinned: { type: "boolean", description: "Whether an agent may have no `model` at all." },
    pin: PIN_OPTION,
  },
  unpinned: [
    "missingModel",
    "modelWithoutBlock",
    "modelNotOpened",
    "modelNotClosed",
    "modelUnreadable",
    "modelOverLimit",
    "modelCutOff",
    "unchosenModel",
  ],
  faults: {
    modelWithoutBlock:
      "This agent declares no model, because it has no frontmatter. Start the file with a `---` block that has `model`.",
    modelNotOpened:
      "{{host}} reads no `model`, because it does not see this frontmatter. Make the file's first line exactly `---`.",
    modelNotClosed:
      "{{host}} reads no `model`, because this frontmatter is not closed. Add a `---` line below the keys.",
    modelUnreadable: "{{host}} reads no `model`, because this frontmatter is not valid YAML. Correct its syntax.",
    modelOverLimit: "This frontmatter cannot be checked for a `model`: {{reason}}. Make it smaller.",
    missingModel:
      "This agent has no `model`, so it runs on whatever its caller runs on. Add one, such as `{{example}}`.",
    modelCutOff:
      "This `---` ends the frontmatter before `model`, so the agent runs on whatever its caller runs on. Remove it.",
    modelNotAName:
      "`model` is {{actual}}, which {{host}} ignores, so this agent runs on whatever its caller runs on. Name one model.",
    unknownModel:
      "The API is asked for the model {{actual}} and refuses, so this agent cannot start. Use an alias such as `sonnet`, or a `claude-…` id.",
    failingDefaultModel:
      "This agent takes `{{model}}` from the settings, {{problem}}, so it cannot start. Correct the setting, or pin a model here.",
    unchosenModel: EXPLAINED,
    unusableModel: EXPLAINED,
  },
  suggestions: { pin: PIN },
});
