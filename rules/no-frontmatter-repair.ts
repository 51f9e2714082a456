import { defineRule, EXPLAINED } from "./rule.js";

export default defineRule({
  description: "Disallow frontmatter that loads only where it is read leniently",
  severity: "warn",
  fixable: "code",
  faults: {
    repairedValue:
      "YAML cannot read this value, so the block loads only through Claude Code's repair pass, which can corrupt other lines. Quote it, or if this line belongs to the prompt, add a `---` line below the keys.",
    repairedYaml:
      "This is not valid YAML ({{reason}}), so the block loads only through Claude Code's repair pass, which can corrupt other lines.",
    readLeniently: EXPLAINED,
  },
  suggestions: { mend: "Make the block valid YAML." },
});
