import { defineRule, EXPLAINED } from "./rule.js";

export default defineRule({
  description: "Disallow faulty frontmatter that loads only because a host forgives it",
  severity: "warn",
  fixable: "code",
  faults: {
    repairedValue:
      "This value is not valid YAML. Claude Code loads the file only by rewriting its frontmatter, which can corrupt other settings. Quote the value, or if this line belongs to the prompt, add a `---` line below the keys.",
    repairedYaml:
      "This is not valid YAML ({{reason}}). Claude Code loads the file only by rewriting its frontmatter, which can corrupt other settings. Correct the YAML here.",
    readLeniently: EXPLAINED,
  },
  suggestions: { mend: "Make the frontmatter valid YAML." },
});
