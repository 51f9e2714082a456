import { describe, valueRange } from "../lib/document/values.js";
import { suggestPins } from "../lib/model/models/pinning.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { unknownModels } from "./agent-model-declared.js";
import { defineRule, names, select } from "./rule.js";

const skillModels = defineVisitor({
  messages: {
    unchosen: {
      skillModelNotAName:
        "`model` is {{actual}}, which {{reader}} ignores, so this {{kind}} runs on the session's model. Name one model, or remove the key.",
    },
  },
  visit: {
    *ModelChoice(choice, file) {
      const { definition, entry, named, word, given } = choice;
      if (definition.kind === "agent" || !entry || (named ?? word ?? given) !== undefined) return;
      const data = { actual: describe(entry.value), kind: definition.kind };
      yield { id: "skillModelNotAName", range: valueRange(entry), data, suggest: suggestPins(file, choice) };
    },
  },
});

export default defineRule({
  description: "Require a usable `model` in a skill or command that sets one",
  severity: "error",
  options: { allow: names("Model names that your gateway accepts.") },
  hasSuggestions: true,
  reports: [skillModels, ...select({ effect: ["cannotStart", "unchosen"], topic: "skill" }, unknownModels)],
});
