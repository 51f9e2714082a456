import { defineRule, EXPLAINED } from "./rule.js";

export default defineRule({
  description: "Disallow two agents, or a skill and a command, with one name",
  severity: "error",
  faults: {
    duplicateName:
      "`{{other}}` is also named `{{id}}`. Claude Code loads only one of the two, and which is arbitrary. Rename one.",
    shadowedCommand:
      "The skill `{{other}}` is also named `{{name}}`, and in a project the skill wins, so this command never runs. Rename or remove one.",
    shadowedSkill:
      "The command `{{other}}` is also named `{{name}}`, and in a plugin the command wins, so this skill is never invoked. Rename one, or give the command `disable-model-invocation: true`.",
    nameTaken: EXPLAINED,
  },
});
