import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const oldNames = defineVisitor({
  messages: {
    tolerated: {
      legacyName: "`{{old}}` is an old name. Write `{{current}}`.",
      deprecated: "{{reader}} has deprecated `{{old}}`. {{advice}}",
    },
  },
  visit: {
    *OldName({ old, range, current, advice, fix, suggest }) {
      yield {
        id: current === undefined ? "deprecated" : "legacyName",
        range,
        data: { old, current, advice },
        fix,
        suggest,
      };
    },
  },
});

export default defineRule({
  description: "Disallow an old spelling that the host still accepts",
  severity: "warn",
  type: "suggestion",
  fixable: "code",
  hasSuggestions: true,
  reports: [oldNames],
});
