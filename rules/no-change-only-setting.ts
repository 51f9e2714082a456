import { changeOnlySettingsIn } from "../lib/hosts/openspec/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

const changeOnlySettings = defineVisitor({
  only: ["openspec"],
  messages: {
    notLoaded: {
      changeOnly:
        "The harness refuses this file: `{{setting}}` cannot be set for the whole project. Move it to the `harness.json` of each change that needs it.",
    },
  },
  visit: {
    *HarnessConfig({ root, change }) {
      if (change !== undefined) return;
      for (const { path, value, entry } of changeOnlySettingsIn(root)) {
        const name = path.join(".");
        yield value === undefined
          ? { id: "changeOnly", range: entry.keyRange, data: { setting: name } }
          : { id: "changeOnly", range: entry.value.range, data: { setting: `${name}: ${String(value)}` } };
      }
    },
  },
});

export default defineRule({
  description: "Disallow settings in the global harness file that are allowed only in a change's file",
  severity: "error",
  reports: [changeOnlySettings],
});
