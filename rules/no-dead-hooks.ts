import { START_PATH } from "./no-fragile-hooks.js";
import { MEND_RULE } from "./no-ineffective-tools.js";
import { defineRule, names, REPLACE } from "./rule.js";

/** The faults that `no-dead-guards` reports in a guard. */
export const DEAD_HOOKS = {
  unknownEvent: "Claude Code has no hook event `{{event}}`, so this never fires. Use {{meant}}.",
  malformedHook: "This hook never fires: {{problem}}. The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.",
  handlerType: "`{{event}}` never runs a `{{type}}` handler. Use {{accepted}}.",
  permissionRule:
    "A matcher sees only a tool's name, so `{{name}}` never matches. Use `{{meant}}`, and put the rule in the handler's `if`.",
  wrongCaseMatcher:
    "Matchers are case-sensitive, so `{{name}}` does not match the tool that it names. Use `{{meant}}`.",
  wholeServer: "`{{name}}` is compared as a whole name, so it matches none of the server's tools. Use `{{meant}}`.",
  pluginServer:
    "The tools of a plugin's server have the plugin's name too, so `{{name}}` misses them. Use `{{meant}}`.",
  misspeltMatcher: "Claude Code has no tool `{{name}}`, so it never matches. Use `{{meant}}`.",
  spacedNames: "A space does not separate names, so `{{name}}` never matches. Use `{{meant}}`.",
  removedToolMatcher: "Claude Code no longer has a tool that `{{name}}` matches, so this hook never fires.",
  invalidPattern: "`{{name}}` is not a valid regular expression, so this hook never fires.",
  expressionMatcher:
    "A matcher is a pattern for a tool's name, not an expression, so this hook never fires. Name the tool, and put the rest in the handler's `if`.",
  listInPattern:
    "This matcher is a regular expression, in which commas and spaces separate nothing, so it misses tools that it lists. Use `{{meant}}`.",
  notAToolName:
    "A matcher sees only a tool's name, and none fits this pattern, so this hook never fires. Name the tool, and put the path or command in the handler's `if`.",
  severalRules: "`if` takes exactly one rule, so it does not test these. Give each rule a handler of its own.",
  deadCondition: "{{problem}}, so this handler never runs. {{advice}}",
  excludedByMatcher: "The matcher leaves `{{tool}}` out, so this handler never runs. Add it there, or change `if`.",
  brokenScript: "This script {{problem}}, so {{outcome}}. {{advice}}",
  scriptOutsidePlugin:
    "A plugin's hook runs in the user's project, so this script is not found. Start the path with `\"${CLAUDE_PLUGIN_ROOT}\"`.",
  scriptInSkill:
    "A hook runs in the project's folder, not the skill's, so this script is not found. Start the path with `{{start}}`.",
  unexpandedVariable: "{{where}}, this `${{name}}` is not expanded, so the path is not found. Write `{{written}}`.",
  refusedVariable: "This hook has no `{{name}}`, so Claude Code does not run it. {{advice}}",
  emptyVariable:
    "Claude Code never fills in `{{name}}`, so the command does not get the hook's input. Read the JSON on stdin, as with `jq -r .tool_input.file_path`.",
  argumentsInProgram: "With `args`, `command` is one program's name, so this never starts. Move the rest to `args`.",
};

export default defineRule({
  description: "Disallow hooks that never fire, or not when they say",
  severity: "warn",
  options: { additionalEvents: names("Events that a newer Claude Code has.") },
  faults: {
    ...DEAD_HOOKS,
    strayEvent: "Claude Code reads `{{event}}` only under `hooks`, so this never fires. Move it there.",
    hooksInFork:
      "With `context: fork`, a {{kind}}'s own hooks never run. Move them to the agent that `agent` names, or remove `context`.",
    startInSkill:
      "A {{kind}}'s hooks count only once it is invoked, so this does not fire when a session starts. Move it to the settings or a plugin's `hooks.json`.",
    misspeltHookKey: "A hook ignores `{{key}}`. Use `{{meant}}`.",
    misplacedHookKey: "Claude Code reads `{{key}}` only {{place}}, so here it does nothing.",
    inventedHookKey: "A hook ignores `{{key}}`, so {{outcome}}. {{advice}}",
    matcherIgnored: "`{{event}}` ignores a matcher, so it narrows nothing. Remove it.",
    matchesAll:
      "A matcher is a pattern for a tool's name, in which `||` matches anything, so this hook fires for every tool. Write names such as `Edit|Write`.",
    unknownSource: "No session starts from `{{name}}`, so it never matches. Use {{meant}}.",
    ifWithoutTool: "`{{event}}` has no tool call to test, so a handler with `if` never runs. Remove it.",
    conditionMissesWrite:
      "In `if`, `Edit` does not cover Write, so this handler never runs for it. Add a handler with a `Write` rule.",
    unlistedVariable:
      "This names a variable that is not in `allowedEnvVars`, so the header is sent without its value. List it there.",
    onceInAgent: "Only skills honour `once`, so here this hook fires every time. Remove it.",
    milliseconds:
      "`timeout` is in seconds, so a hook that hangs is given {{minutes}} minutes. For milliseconds, write `{{seconds}}`.",
  },
  suggestions: { mendRule: MEND_RULE, replace: REPLACE, startPath: START_PATH },
});
