import noDeadHooks, { DEAD_HOOKS } from "./no-dead-hooks.js";
import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a hook that is meant to guard tool calls and cannot",
  severity: "error",
  options: noDeadHooks.options,
  faults: {
    ...Object.fromEntries(Object.entries(DEAD_HOOKS).map(([type, message]) => [`${type}InGuard`, message])),
    guardInFork:
      "With `context: fork`, a {{kind}}'s own hooks never run, so every call goes ahead unchecked. Move them to the agent that `agent` names, or remove `context`.",
    asyncGuard:
      "Claude Code does not wait for an `async` hook, so the call goes ahead whatever it decides. Remove the key.",
    wrongExitCode: "Only exit code 2 blocks a call, so after `exit 1` it goes ahead. Use `exit 2`.",
  },
  suggestions: noDeadHooks.suggestions,
});
