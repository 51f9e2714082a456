import { defineRule } from "./rule.js";

export default defineRule({
  description: "Disallow placeholders in a prompt that are not filled in as meant",
  severity: "warn",
  faults: {},
});
