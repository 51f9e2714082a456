import { defineRule, names, REPLACE } from "./rule.js";

export default defineRule({
  description: "Disallow hooks that never fire, or not when they say",
  severity: "warn",
  options: { additionalEvents: names("Events that a newer Claude Code has.") },
  faults: {
    unknownEvent: "Claude Code has no hook event `{{event}}`, so this never fires. Use {{meant}}.",
    strayEvent: "Claude Code reads `{{event}}` only under `hooks`, so this never fires. Move it there.",
    malformedHook:
      "This hook never fires: {{problem}}. The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.",
    misspeltHookKey: "A hook ignores `{{key}}`. Use `{{meant}}`.",
    misplacedHookKey: "Claude Code reads `{{key}}` only {{place}}, so here it does nothing.",
    matcherIgnored: "`{{event}}` ignores a matcher, so it narrows nothing. Remove it.",
    permissionRule:
      "A matcher sees only a tool's name, so `{{name}}` never matches. Use `{{meant}}`, and put the rule in the handler's `if`.",
    wrongCaseMatcher: "Matchers are case-sensitive, so `{{name}}` never matches. Use `{{meant}}`.",
    wholeServer: "`{{name}}` is compared as a whole name, so it matches none of the server's tools. Use `{{meant}}`.",
    misspeltMatcher: "Claude Code has no tool `{{name}}`, so it never matches. Use `{{meant}}`.",
    removedToolMatcher: "Claude Code no longer has a tool that `{{name}}` matches, so this hook never fires.",
    invalidPattern: "`{{name}}` is not a valid regular expression, so this hook never fires.",
    handlerType: "`{{event}}` never runs a `{{type}}` handler. Use {{accepted}}.",
    ifWithoutTool: "`{{event}}` has no tool call to test, so a handler with `if` never runs. Remove it.",
    severalRules: "`if` takes exactly one rule, so it does not test these. Give each rule a handler of its own.",
    unlistedVariable: "`{{name}}` is not in `allowedEnvVars`, so the header is sent without its value. List it there.",
    onceInAgent: "Only skills honour `once`, so in an agent this hook fires every time. Remove it.",
  },
  suggestions: { replace: REPLACE },
});
