import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require each PHARN stage's model and effort to equal its command's frontmatter",
  severity: "error",
  faults: {
    commandDiffers:
      "This command {{actual}}, but `pharn.config.json` gives it the {{field}} `{{expected}}`, from {{source}}. Make the two agree.",
    blockDiffers:
      "`{{stage}}` gets the {{field}} `{{expected}}` from {{source}}, but `{{command}}` {{actual}}, and its frontmatter decides when you run it. Make the two agree.",
    misread:
      "PHARN's check reads this file line by line and finds {{found}}, so it fails. Write `{{field}}: {{expected}}` alone on one line.",
    noFrontmatterHere:
      "This command has no readable frontmatter, but `pharn.config.json` gives it the model `{{model}}` and the effort `{{effort}}`, from {{source}}. Write both in its frontmatter.",
    noFrontmatterThere:
      "`{{stage}}` gets the model `{{model}}` and the effort `{{effort}}` from {{source}}, but `{{command}}` has no readable frontmatter. Write both in that file's frontmatter.",
    unmappedHere:
      "PHARN's check fails if a `pharn-` command that is not one of its stages sets `{{key}}`. Remove the key, or give the file a name that does not start with `pharn-`.",
    unmappedThere:
      "`{{command}}` sets `{{key}}` but is not one of PHARN's stages, so PHARN's check fails. Remove the key from that file.",
    missingCommand:
      "The `{{stage}}` stage needs `.claude/commands/{{command}}`, which is missing, so PHARN's check fails. Restore that file.",
    unreadableCommand:
      "The `{{stage}}` stage cannot be checked against `.claude/commands/{{command}}`, because {{reason}}.",
    noCommands:
      "There is no PHARN command in `.claude/commands`, so these stages apply to nothing and PHARN's check fails. Install PHARN's commands.",
  },
  suggestions: {
    followBlock: "Set `{{field}}: {{expected}}` in this command.",
    followCommand: "Set the {{field}} of `{{stage}}` to `{{value}}`.",
    removePins: "Remove `model` and `effort`.",
  },
});
