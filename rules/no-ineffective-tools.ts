import { defineRule, EXPLAINED, names, REMOVE, REPLACE } from "./rule.js";

/** It does not quote the rule, because a command can hold a secret. */
export const MEND_RULE = "Respell the rule, so that it takes effect.";

export default defineRule({
  description: "Disallow entries in tool lists that do not do what they say",
  severity: "warn",
  options: { additionalTools: names("Tools that a newer host has.") },
  faults: {
    unknownTool: "Claude Code has no tool `{{name}}`, so it drops the name. {{advice}}",
    unknownDenied: "Claude Code has no tool `{{name}}`, so this takes nothing away. {{advice}}",
    removedTool: "Claude Code no longer has `{{name}}`, so it drops the name. {{advice}}",
    wrongCaseTool: "Tool names are case-sensitive, so Claude Code drops `{{name}}`. {{advice}}",
    serverGlob: "A wildcard in the server's name grants nothing. Name each server, as in `mcp__server__*`.",
    toolGlob:
      "In `tools`, a wildcard in a part of a tool's name grants nothing. Name each tool, or the whole server as in `mcp__server__*`.",
    shortServerName:
      "The tools of a plugin's server have the plugin's name too, so `{{name}}` misses them. Use `{{meant}}`.",
    foregroundTool: "With `background: true` an agent does not get `{{name}}`. Remove one of the two.",
    withheldTool: "No subagent gets `{{name}}`{{unless}}, so listing it does nothing. Remove it.",
    inBothLists:
      "`{{name}}` is also in `disallowedTools`, which wins, so the agent does not get it. Remove it from one list.",
    redundantSpecifier: "In `tools` a specifier does nothing, and all of `{{name}}` is granted already. Remove it.",
    deniesWholeTool:
      "In `disallowedTools` a specifier is ignored, so this takes away all of `{{name}}`. Use a permission rule to deny a part.",
    detachedDenial: "A space cuts the specifier off, so this takes away all of `{{name}}`. Remove the space.",
    noTools:
      "`tools` is {{actual}}, so this agent gets no tool at all. List the names, or write `[]` if that is meant.",
    toolNotAName: "This item of `tools` is {{actual}}, so it grants nothing. Write a tool's name alone.",
    pathIgnored: "Claude Code never consults a path on `{{name}}`, so this approves nothing. Use `{{meant}}`.",
    deadAllowRule: "{{problem}}, so this rule {{outcome}}. {{advice}}",
    redundantRule: "{{problem}}, so this rule does nothing, and {{other}} does its job. Remove it.",
    outrankedRule:
      "{{other}} covers all of this rule, and `{{winner}}` beats `{{list}}`, so it never applies. Narrow that rule, or remove this one.",
    deadException: "An exception works only {{condition}}, so this one excepts nothing. Write it that way.",
    ineffectiveTool: EXPLAINED,
  },
  suggestions: { mendRule: MEND_RULE, remove: REMOVE, replace: REPLACE },
});
