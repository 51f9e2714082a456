import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow an injected command that does not run as meant",
  severity: "warn",
  faults: {
    injectionAsText:
      "Claude Code runs no injected command directly after `{{character}}`, so this one stays as text. Put a space before the `!`.",
    injectionInAgent:
      "Claude Code runs no injected command in an agent, so this one stays as text. Tell the agent to run it.",
    injectionSwitchedOff:
      "The project's settings have `disableSkillShellExecution`, so this command does not run. Tell Claude to run it.",
    unapprovedInjection:
      "No rule in this project permits `{{program}}`, so in the default permission mode the invocation aborts. Add a rule such as `Bash({{program}} *)` to `allowed-tools`.",
    unapprovedExample:
      "Claude Code runs an injected command in a code block too, and no rule in this project permits `{{program}}`, so in the default permission mode the invocation aborts. Permit it in `allowed-tools`, or if it is an example, put a space after the `!`.",
    nestedInjection:
      "Only a bare `Bash` rule permits a command with `$(…)`, so in the default permission mode the invocation aborts. Move the command into a script, and permit that.",
    preloadAborts:
      "The skill `{{name}}` injects a command that no rule in this project permits, so in the default permission mode this agent does not start. Permit the command in the skill's `allowed-tools`.",
  },
});
