import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow a budget limit on something that a stage's agent does not report",
  severity: "warn",
  faults: {
    unreported:
      "`{{name}}` cannot stop {{stages}}, because the harness gets no report of {{measure}} there. Use an agent that reports it, or set a `timeout` instead.",
    undercounted:
      "`{{name}}` will rarely stop {{stages}}, because most tokens there are cached, and cached tokens are not counted. Limit the cost with `maxCostUsd` instead.",
    inheritedUnreported:
      "`{{agent}}` reports no {{measure}}, so the global {{names}} cannot stop `{{stage}}` in this change. Use an agent that reports it, or give this change its own `budget`, limiting only what this agent reports.",
    inheritedUndercounted:
      "Most of the tokens that `{{agent}}` uses are cached and not counted, so the global {{names}} will rarely stop `{{stage}}` in this change. Set `budget.maxCostUsd` here instead.",
  },
});
