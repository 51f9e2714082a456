import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a ceiling that a stage's agent cannot report against",
  severity: "warn",
  faults: {
    unreported:
      "`{{name}}` cannot stop {{stages}}, where no {{measure}} is reported. Use an agent that reports it, or rely on `timeout` instead.",
    undercounted:
      "`{{name}}` will rarely stop {{stages}}, where most tokens pass through the cache and are not counted. Use a cost ceiling instead.",
    inheritedUnreported:
      "`{{agent}}` reports no {{measure}}, so the global {{names}} cannot stop `{{stage}}` in this change. Use an agent that reports it, or give the change a `budget` that fits.",
    inheritedUndercounted:
      "`{{agent}}` passes most tokens through the cache uncounted, so the global {{names}} will rarely stop `{{stage}}` in this change. Give the change a cost ceiling instead.",
  },
});
