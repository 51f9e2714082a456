import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow the old format of PHARN's `models` block",
  severity: "error",
  fixable: "code",
  faults: {
    oldDefault:
      "This is the block that an old PHARN wrote, which a current one refuses. Replace it with the one that PHARN ships.",
    oldFormat:
      "This block is in PHARN's old format, which no longer takes effect. Move `default` into `stages`, and use aliases for the old ids.",
    partlyConvertible:
      "This block is in PHARN's old format, which no longer takes effect. Converting it leaves these for you to correct: {{parts}}.",
    leftoverDefault:
      "PHARN reads only `stages.default`, so this `default` does nothing, and there is no room to move it. Keep the one that you mean.",
  },
  suggestions: { remove: "Remove this `default`." },
});
