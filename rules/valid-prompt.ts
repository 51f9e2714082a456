import { geminiPrompts } from "../lib/hosts/gemini/index.js";
import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require a prompt that the host can send",
  severity: "error",
  reports: [geminiPrompts],
});
