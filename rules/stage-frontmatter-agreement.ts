import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require each PHARN stage's model and effort to equal its command's frontmatter",
  severity: "error",
  faults: {
    commandDiffers:
      "This command {{actual}}, but `pharn.config.json` holds it to the {{field}} `{{expected}}`, from {{source}}. Change one of the two.",
    blockDiffers:
      "`{{stage}}` resolves to the {{field}} `{{expected}}`, from {{source}}, but `{{command}}` {{actual}} and runs on its own frontmatter. Change one of the two.",
    misread:
      "PHARN's check reads this file line by line and finds {{found}}, so it fails. Write `{{field}}: {{expected}}` alone on one line.",
    noFrontmatterHere:
      "This command has no readable frontmatter, but `pharn.config.json` holds it to `{{model}}` at `{{effort}}`, from {{source}}. Declare both here.",
    noFrontmatterThere:
      "`{{stage}}` resolves to `{{model}}` at `{{effort}}`, from {{source}}, but `{{command}}` has no readable frontmatter. Declare both there.",
    unmappedHere:
      "No PHARN stage maps to this command, so nothing holds its `{{key}}` and PHARN's check fails. Remove it.",
    unmappedThere:
      "`{{command}}` sets `{{key}}`, but no stage maps to it, so PHARN's check fails. Remove the key there.",
    missingCommand:
      "The `{{stage}}` stage has no `.claude/commands/{{command}}`, so PHARN's check fails. Restore the command.",
    unreadableCommand:
      "The `{{stage}}` stage cannot be checked against `.claude/commands/{{command}}`, because {{reason}}.",
    noCommands:
      "`.claude/commands` holds no PHARN command, so this block governs nothing and PHARN's check fails. Install the commands.",
  },
  suggestions: {
    followBlock: "Set `{{field}}: {{expected}}` in this command.",
    followCommand: "Set the {{field}} of `{{stage}}` to `{{value}}`.",
    removePins: "Remove `model` and `effort`.",
  },
});
