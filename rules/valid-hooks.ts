import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow hooks in a shape that stops an agent, a settings file or a plugin from loading",
  severity: "error",
  faults: {
    fatalHook:
      "Claude Code skips this agent, because {{problem}}. Write hooks as `hooks: { PreToolUse: [{ matcher, hooks: [{ type, command }] }] }`.",
    fatalConfigHook:
      '{{problem}}, so {{outcome}}. Write hooks as `"hooks": { "PreToolUse": [{ "matcher": …, "hooks": [{ "type": …, "command": … }] }] }`.',
    unwrappedHooks:
      'This file has no `hooks` object, so none of its hooks loads. Put the events inside `{ "hooks": { … } }`.',
  },
});
