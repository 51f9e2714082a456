import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

export const namesakes = defineVisitor({
  messages: { notLoaded: { nameTaken: "{{rival}} is also named `{{name}}`, so {{outcome}}. Rename one." } },
  visit: {
    *Definition({ name, range, rival }) {
      if (!rival) return;
      const data = { name: rival.name ?? name, rival: rival.label };
      yield { id: "nameTaken", range, ...rival.loss, isUncertain: rival.isUncertain, data };
    },
  },
});

export default defineRule({
  description: "Disallow two agents, or a skill and a command, with one name",
  severity: "error",
  reports: [namesakes],
});
