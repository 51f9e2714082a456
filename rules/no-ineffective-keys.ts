import { defineRule, EXPLAINED, names, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow keys that look like settings and do nothing",
  severity: "warn",
  options: { allow: names("Keys that another tool of yours reads.") },
  faults: {
    misspeltKey: "{{host}} does not know `{{key}}`, so it does nothing. Use `{{meant}}`.",
    inventedKey: "{{host}} has no `{{key}}` setting, so it does nothing. Remove it.",
    keyWithoutSpace:
      "With no space after `{{meant}}:`, YAML takes all of this for a key, which does nothing. Add the space.",
    experimental: "At the top level `{{key}}` does nothing. Write it as `cacheTtl` under `experimental`.",
    otherKind: "Claude Code reads `{{key}}` only in {{readers}}, so in this {{kind}} it does nothing. Remove it.",
    agentTools:
      "Claude Code reads `tools` only in agents, so in this {{kind}} it does nothing. Use `allowed-tools` to approve these tools, or remove it.",
    commandName:
      "A command is named after its file, so this one is `/{{actual}}` whatever `name` says. Rename the file, or remove the key.",
    ignoredInPlugin:
      "Plugin agents ignore `{{key}}`, so it does nothing here. Remove it, or move the agent to `.claude/agents`.",
    needsFork: "`{{key}}` does nothing without `context: fork`. Add that, or remove this.",
    modelNeedsUser:
      "Only Claude can invoke this {{kind}}, and `model` applies only when the user does. Add `context: fork`, or remove `model`.",
    nobodyInvokes:
      "With `user-invocable: false` and `disable-model-invocation: true`, nobody can invoke this skill. Remove one of the two.",
    sharedSkillName: "`{{other}}` is also named `{{name}}`, so that name runs only one of the two. Rename this skill.",
    ineffectiveKey: EXPLAINED,
  },
  suggestions: {
    approve: "Change it to `allowed-tools`, which lets these tools run without asking.",
    addFork: "Add `context: fork`.",
    remove: REMOVE,
    replace: REPLACE,
  },
});
