import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow placeholders in a prompt that are not filled in as meant",
  severity: "warn",
  faults: {
    countedFromOne:
      "Claude Code counts arguments from 0, so `$1` is the second one, and stays as text if there is only one. Write `$0` for the first, or `\\$1` to keep the text.",
    argumentInCode:
      "Claude Code fills arguments into code too, so argument number {{position}} replaces this `{{text}}`. Write `\\{{text}}` to keep it.",
    misspeltArgument: "Claude Code does not fill in `{{text}}`, so it stays as text. Write `${{meant}}`.",
    misdeclaredArgument:
      "Claude Code takes a comma or a bracket in `arguments` for part of a name, so `{{text}}` stays as text. Declare it as plain `{{name}}`, with only spaces between the names.",
    dottedArgument:
      "Claude Code fills in all the arguments here, and leaves `.{{index}}` after them. Write `$ARGUMENTS[{{index}}]`.",
    argumentsInAgent:
      "An agent gets no arguments, so `$ARGUMENTS` stays as text. Refer to the task that the agent is given instead.",
    unfilledVariable:
      "Claude Code fills in this variable only in {{where}}, so `{{text}}` stays as text, and is empty in a shell. Write the path from the project's folder.",
    misspeltVariable:
      "Claude Code does not fill in `{{text}}`, and a shell has no such variable. Write exactly `{{meant}}`.",
  },
});
