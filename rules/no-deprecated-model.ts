import type { Fault } from "../lib/model/fault.js";
import { identifyFor, isOnTeamList } from "../lib/model/models/catalogue.js";
import { suggestModels } from "../lib/model/models/pinning.js";
import type { Data } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { unknownModels } from "./agent-model-declared.js";
import { retiredModels } from "./no-retired-model.js";
import { defineRule, names, select } from "./rule.js";

const doubtfulModels = defineVisitor({
  messages: {
    tolerated: {
      deprecatedModel:
        "`{{model}}` is deprecated, and this {{kind}} stops working when it is retired{{when}}. Move to a current model.",
      retiringModel: "`{{model}}` is reported to be retired{{when}}, so it may not be served. Move to a current model.",
      replacedModel:
        "{{reader}} no longer uses `{{model}}`, and runs `{{successor}}` in its place. Name the model that you want.",
      unlistedModel: "`{{model}}` is not among the models that {{reader}} lists, so it may not be served. {{advice}}",
    },
  },
  visit: {
    *ModelName(node, file) {
      const { name, range, user, models, loss } = node;
      const model = identifyFor(file.team, models, name);
      const { date, successor, advice = models.advice } = model;
      if (model.standing === "retired") return;
      const isListed = isOnTeamList(name, model, file.team.deprecatedModels);
      // What a vendor has announced holds even where the host's own reaction is not known.
      const isJudged = loss !== undefined || (model.standing === "retiring" && user === "session");
      const standing = isListed ? "deprecated" : isJudged && model.standing;
      const found = (data: Data): Pick<Fault, "range" | "data" | "suggest"> => ({
        range,
        data: { model: name, ...data },
        suggest: suggestModels(file, node, model.meant),
      });
      if (standing === "deprecated") {
        yield { id: "deprecatedModel", ...found({ kind: user, when: date ? `, which is due on ${date}` : "" }) };
      } else if (standing === "retiring" && successor) {
        yield { id: "replacedModel", ...found({ successor }) };
      } else if (standing === "retiring") {
        yield { id: "retiringModel", ...found({ when: date ? ` since ${date}` : "" }) };
      } else if (standing === "unlisted") {
        yield { id: "unlistedModel", ...found({ advice }) };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a model that is deprecated, replaced or in doubt",
  severity: "warn",
  options: {
    allow: names("Ids that your provider serves, though the host does not know them."),
    additionalModels: names("Ids deprecated since this release."),
  },
  hasSuggestions: true,
  reports: [doubtfulModels, ...select({ effect: "inert" }, unknownModels, retiredModels)],
});
