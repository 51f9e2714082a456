import { nearMiss } from "../lib/document/near-miss.js";
import { listNames } from "../lib/document/text.js";
import { stringOf } from "../lib/document/values.js";
import { opencodeEfforts } from "../lib/hosts/opencode/index.js";
import { suggestRemoving, suggestReplacing } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

export const efforts = defineVisitor({
  messages: {
    cannotStart: { refusedEffort: "{{model}} has no effort `{{asked}}`, so {{outcome}}. Use {{levels}}." },
    inert: {
      effortDropped:
        "{{model}} has no effort levels, so `{{key}}` does nothing. Remove it, or use a model that has them.",
      effortLowered:
        "{{model}} has no `{{asked}}` effort, so it runs at `{{sent}}`. Write `{{sent}}`, or use a model that has `{{asked}}`.",
      unknownEffort: "{{model}} has no effort `{{asked}}`, so {{reader}} cannot apply it. Use {{levels}}.",
    },
  },
  visit: {
    *Effort({ entry, parent, asked, model, levels, fallback, loss }, file) {
      if (levels.includes(asked)) return;
      const { key, value } = entry;
      const { range } = value;
      const data = {
        key,
        asked,
        model: model === undefined ? "The model" : `\`${model}\``,
        levels: listNames(levels),
        sent: fallback,
      };
      // A level may be only a part of the value.
      const meant = stringOf(value) === asked || fallback ? (fallback ?? nearMiss(asked, levels)) : undefined;
      const suggest = suggestReplacing(file.text, range, meant);
      const edits = meant === asked.toLowerCase() ? { fix: suggest[0]?.fix } : { suggest };
      if (levels.length === 0) {
        yield { id: "effortDropped", range, lost: range, data, suggest: suggestRemoving(file, parent, key) };
      } else if (loss) yield { id: "refusedEffort", range, ...loss, data, ...edits };
      else yield { id: fallback ? "effortLowered" : "unknownEffort", range, data, suggest };
    },
  },
});

export default defineRule({
  description: "Disallow an effort that is ignored or lowered for the chosen model",
  severity: "warn",
  hasSuggestions: true,
  reports: [efforts, opencodeEfforts],
});
