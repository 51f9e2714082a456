import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require frontmatter that the host reads whole and accepts",
  severity: "error",
  fixable: "code",
  faults: {
    emptyFile: "This file is empty, so it defines nothing. Write the definition, or delete the file.",
    notUtf8: "This file is binary or UTF-16, so {{outcome}}. Save it as UTF-8.",
    noFrontmatter: "This file has no frontmatter, so {{outcome}}. Start it with a `---` block.",
    blankLines: "White space before the opening `---` hides the frontmatter, so {{outcome}}. Remove it.",
    displaced: "Text before the opening `---` hides the frontmatter, so {{outcome}}. Move the block to the first line.",
    malformedFence: "Only a line of exactly `---` opens frontmatter, so {{outcome}}.",
    missingFence: "These keys have no `---` line above them, so {{outcome}}. Add one.",
    carriageReturns:
      "Lines that end in a lone carriage return hide the frontmatter, so {{outcome}}. Save the file with LF or CRLF.",
    unterminated: "This `---` is never closed, so {{outcome}}. End the frontmatter with another `---` line.",
    closedLate:
      "This `---` is not closed before the prompt, which is read as YAML up to the next `---`, so {{outcome}}. Add a `---` line below the keys.",
    swallowsPrompt:
      "The frontmatter is not closed above this line, so Claude Code reads the prompt as YAML up to the next `---` and drops that part. Add a `---` line below the keys.",
    directiveAboveBlock:
      "Above the opening `---`, this directive disables nothing and hides the frontmatter from {{host}}. Write it as a `#` comment inside the block.",
    directiveInBlock:
      "YAML has no `//` or `/* */` comments, so this directive disables nothing and corrupts the frontmatter. Write it as a `#` comment.",
    runsOn:
      "The description runs on into this line, which is not indented. No key is read, so {{outcome}}. Write `description: |-` and indent all of its text below that.",
    cutsSetting:
      "Claude Code ends the frontmatter at this `---`, so it never reads the rest of `{{key}}`. Remove the dashes.",
    cutsKeys: "Claude Code ends the frontmatter at this `---`, so it never reads {{keys}}. Remove the dashes.",
    cutsValue:
      "Claude Code ends the frontmatter at this `---`, in the middle of a value, so {{outcome}}. Remove the dashes.",
    missingSpace: "YAML needs a space after this key's colon. Without it no key is read, so {{outcome}}.",
    needsQuotes: "YAML cannot read this value unquoted. No key is read, so {{outcome}}. Quote it.",
    invalidYaml: "The frontmatter is not valid YAML ({{reason}}). No key is read, so {{outcome}}.",
    overLimit: "This frontmatter cannot be checked: {{reason}}.",
    corrupted:
      "The block is not valid YAML, and Claude Code's repair of it turns `{{key}}` into the literal text {{actual}}{{consequence}}. Make the block valid.",
    refusedKey: "{{host}} does not know `{{key}}`, so {{outcome}}. {{advice}}",
    refusedKeyValue: "`{{name}}` must be {{expected}}, not {{actual}}, so {{outcome}}.",
    missingKey: "`{{name}}` has no `{{key}}`, so {{outcome}}. Add it.",
    refusedFrontmatter: EXPLAINED,
  },
  suggestions: {
    remove: REMOVE,
    replace: REPLACE,
    useBlockScalar: "Write the description as a block scalar.",
    quote: "Quote what YAML cannot read.",
  },
});
