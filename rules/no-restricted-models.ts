import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow models that a team has ruled out",
  severity: "off",
  faults: {},
});
