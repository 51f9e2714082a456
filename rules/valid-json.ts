import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require JSON that its host can parse",
  severity: "error",
  fixable: "code",
  faults: {
    bom: "{{host}} refuses the invisible byte order mark that starts this file, so {{outcome}}. Save it as UTF-8 without a BOM.",
    jsonComment: "{{host}} refuses comments, so {{outcome}}. Remove this one.",
    trailingComma: "{{host}} refuses a trailing comma, so {{outcome}}. Remove it.",
    singleQuotes: "{{host}} refuses single quotes, so {{outcome}}. Use double quotes.",
    unquotedKey: "{{host}} refuses an unquoted key, so {{outcome}}. Put it in double quotes.",
    emptyJson: "{{host}} refuses an empty file, so {{outcome}}. Write `{}` at least.",
    jsonNotUtf8: "This file is binary or UTF-16, so {{outcome}}. Save it as UTF-8.",
    invalidJson: "{{host}} refuses this file as invalid JSON ({{reason}}), so {{outcome}}.",
    jsonOverLimit: "This file cannot be checked: {{reason}}.",
  },
  suggestions: {
    removeComment: "Remove the comment.",
    keepBackslashes: "Use double quotes, and keep each backslash as text.",
  },
});
