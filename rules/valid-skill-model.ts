import { defineRule, EXPLAINED, names, PIN } from "./rule.js";

export default defineRule({
  description: "Require a usable `model` in a skill or command that sets one",
  severity: "error",
  options: { allow: names("Model names that your gateway accepts.") },
  faults: {
    skillModelNotAName:
      "`model` is {{actual}}, which Claude Code ignores, so this {{kind}} runs on the session's model. Name one model, or remove the key.",
    unknownSkillModel:
      "The API is asked for the model {{actual}} and refuses, so this {{kind}} fails. Use an alias such as `sonnet`, or a `claude-…` id.",
    unusableSkillModel: EXPLAINED,
  },
  suggestions: { pin: PIN },
});
