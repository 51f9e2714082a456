import { MEND_RULE } from "./no-ineffective-tools.js";
import { defineRule, EXPLAINED, names, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow a limit on tools that limits nothing",
  severity: "error",
  options: { additionalTools: names("Tools that a newer host has.") },
  faults: {
    ignoredAllowList: "Agents ignore `{{key}}`, so this one gets {{granted}}. Use `tools`.",
    ignoredDenyList: "Claude Code ignores `{{key}}` in this {{kind}}, so no tool is taken away. Use `{{meant}}`.",
    denialNotAList: "`{{key}}` is {{actual}}, so no tool is taken away. Write a list of names.",
    denialNotAName: "This item of `{{key}}` is {{actual}}, so it takes nothing away. Write a tool's name alone.",
    ignoredSpecifier:
      "In `tools` a specifier limits nothing, so this agent gets all of `{{name}}`. Write that, and narrow it with permission rules or a hook.",
    detachedApproval: "A space cuts the specifier off, so this approves every use of `{{name}}`. Remove the space.",
    wrongCaseDenial: "Tool names are case-sensitive, so `{{name}}` takes nothing away. Use `{{meant}}`.",
    shortServerDenial:
      "The tools of a plugin's server have the plugin's name too, so `{{name}}` takes none of them away. Use `{{meant}}`.",
    memoryWrites:
      "`memory` adds {{names}} to this agent's `tools`, for files outside its memory too. Remove `memory`, or list them in `tools` if it may write.",
    forkNotIsolated:
      "A fork ignores the `isolation` of `{{name}}`, so this works in the main checkout. Remove `context: fork`, and have the prompt ask for that agent.",
    deadRestriction: "{{problem}}, so this rule {{outcome}}. {{advice}}",
    unreadRestriction: "Claude Code does not read `{{key}}` here, so it stops nothing. Use `{{meant}}`.",
    replacedRestriction:
      "`{{key}}` is set again further on, and only the last one counts, so the limits in this one are lost. Merge the two.",
    ineffectiveRestriction: EXPLAINED,
  },
  suggestions: { mendRule: MEND_RULE, remove: REMOVE, replace: REPLACE },
});
