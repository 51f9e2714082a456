import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow the old format of PHARN's `models` setting",
  severity: "error",
  fixable: "code",
  faults: {
    oldDefault:
      "An old PHARN wrote these `models`, and a current one refuses them. Replace them with PHARN's current defaults.",
    oldFormat:
      "`models` is in PHARN's old format, which no longer takes effect. Put `default` inside `stages`, and write models as `opus`, `sonnet`, `fable` or `haiku`.",
    partlyConvertible:
      "`models` is in PHARN's old format, which no longer takes effect. Convert it with `--fix`, then correct these yourself: {{parts}}.",
    leftoverDefault:
      "PHARN reads only the `default` inside `stages`, so this one does nothing. Put the values that you want in `stages.default`, and remove this one.",
  },
  suggestions: { remove: "Remove this `default`." },
});
