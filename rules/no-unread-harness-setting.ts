import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow harness settings that load and are never read",
  severity: "warn",
  faults: {
    unreadKey: "The harness ignores `{{name}}.{{key}}`. Remove it, or use {{accepted}}.",
    globalOnly: "The harness reads `{{name}}` only from `agent-harness.json`, so here it does nothing. Move it there.",
    modeNotSet:
      "The harness uses `{{name}}` only when {{condition}}, which is not the case {{scope}}. Change that setting, or remove this one.",
    fallbackPassedOver:
      "The supervisor may not switch to `{{agent}}`, so this fallback is never used. Set {{permissions}} to `true` under the change's `supervisor`, or remove the fallback.",
  },
});
