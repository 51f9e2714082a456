import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require frontmatter that the host can read in full and accepts",
  severity: "error",
  fixable: "code",
  faults: {
    emptyFile: "This file is empty, so it does nothing. Write its frontmatter and prompt, or delete it.",
    notUtf8: "This file is binary or UTF-16, so {{outcome}}. Save it as UTF-8.",
    noFrontmatter: "This file has no frontmatter, so {{outcome}}. Start it with its settings between two `---` lines.",
    blankLines: "White space before the opening `---` hides the frontmatter, so {{outcome}}. Remove it.",
    displaced:
      "Text before the opening `---` hides the frontmatter, so {{outcome}}. Move that text below the frontmatter.",
    malformedFence:
      "This line is not exactly `---` and does not start the frontmatter, so {{outcome}}. Write `---` alone on the line.",
    missingFence: "These keys have no `---` line above them, so {{outcome}}. Add one.",
    carriageReturns:
      "Lines that end in a lone carriage return hide the frontmatter, so {{outcome}}. Save the file with LF or CRLF.",
    unterminated: "This `---` is never closed, so {{outcome}}. End the frontmatter with another `---` line.",
    closedLate:
      "This `---` is not closed before the prompt, which is read as YAML up to the next `---`, so {{outcome}}. Add a `---` line below the keys.",
    swallowsPrompt:
      "The frontmatter is not closed above this line, so Claude Code reads the prompt as YAML up to the next `---` and drops that part. Add a `---` line below the keys.",
    directiveAboveBlock:
      "Above the opening `---`, this ESLint comment disables nothing and hides the frontmatter from {{host}}. Write it as a `#` comment inside the frontmatter.",
    directiveInBlock:
      "YAML has no `//` or `/* */` comments, so this ESLint comment disables nothing and corrupts the frontmatter. Write it as a `#` comment.",
    runsOn:
      "The description runs on into this line, which is not indented. No key is read, so {{outcome}}. Write `description: |-` and indent all of its text below that.",
    cutsSetting:
      "Claude Code ends the frontmatter at this `---`, so it never reads the rest of `{{key}}`. Remove the dashes.",
    cutsKeys: "Claude Code ends the frontmatter at this `---`, so it never reads {{keys}}. Remove the dashes.",
    cutsValue:
      "Claude Code ends the frontmatter at this `---`, in the middle of a value, so {{outcome}}. Remove the dashes.",
    missingSpace:
      "YAML needs a space after this key's colon. Without it no key is read, so {{outcome}}. Add the space.",
    needsQuotes: "YAML cannot read this value unquoted. No key is read, so {{outcome}}. Quote it.",
    invalidYaml: "The frontmatter is not valid YAML ({{reason}}). No key is read, so {{outcome}}.",
    overLimit: "This frontmatter cannot be checked: {{reason}}.",
    corrupted:
      "The frontmatter is not valid YAML, so Claude Code rewrites it before reading it, which turns `{{key}}` into the literal text {{actual}}{{consequence}}. Correct the invalid line, usually by quoting its value.",
    refusedKey: "{{host}} does not know `{{key}}`, so {{outcome}}. {{advice}}",
    refusedKeyValue: "`{{name}}` must be {{expected}}, not {{actual}}, so {{outcome}}.",
    missingKey: "`{{name}}` has no `{{key}}`, so {{outcome}}. Add it.",
    refusedFrontmatter: EXPLAINED,
  },
  suggestions: {
    remove: REMOVE,
    replace: REPLACE,
    useBlockScalar: "Write `description: |-`, with its text indented below.",
    quote: "Quote what YAML cannot read.",
  },
});
