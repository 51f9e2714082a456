import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow harness settings that load and are never read",
  severity: "warn",
  faults: {
    unreadKey: "The harness never reads `{{name}}.{{key}}`. It reads only {{accepted}} there.",
    globalOnly: "The harness reads `{{name}}` only from the global file, so here it does nothing. Move it there.",
    modeNotSet: "A chain uses `{{name}}` only when {{condition}}, which {{scope}}.",
    fallbackPassedOver:
      "The supervisor passes over `{{agent}}` without {{permissions}}, so this fallback is never used.",
  },
});
