import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow prose that is cut short before the model sees it",
  severity: "warn",
  faults: {
    lostComment: "YAML takes this for a comment, so {{host}} never sees it in `{{key}}`. Quote the value.",
    lostPrefix: "YAML takes this word for a tag or an anchor, so {{host}} never sees it in `{{key}}`. Quote the value.",
    lostAfterDashes:
      "Claude Code ends the frontmatter at this `---`, so the rest of the value spills into the prompt. Remove the dashes.",
    cutFromListing:
      "Claude is shown only {{limit}} characters of `description` and `when_to_use` together, and these have {{excess}} more. Shorten them.",
    lostExample:
      "This line is not indented, so YAML takes it for a key and Claude Code never sees it in `description`. Write `description: |-` and indent all of its text below that.",
  },
  suggestions: { useBlockScalar: "Write the description as a block scalar.", quote: "Quote the whole value." },
});
