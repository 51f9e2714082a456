import { defineRule, EXPLAINED, REMOVE, REPLACE } from "./rule.js";

export default defineRule({
  description: "Require keys and values that the host accepts in a JSON or TOML file",
  severity: "error",
  fixable: "code",
  faults: {
    refusedSettingKey: "{{host}} does not know `{{key}}`, so {{outcome}}. {{advice}}",
    refusedSettingValue: "`{{name}}` must be {{expected}}, not {{actual}}, so {{outcome}}.",
    missingSetting: "`{{name}}` has no `{{key}}`, so {{outcome}}. Add it.",
    refusedSetting: EXPLAINED,
  },
  suggestions: { remove: REMOVE, replace: REPLACE },
});
