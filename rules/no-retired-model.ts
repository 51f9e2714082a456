import type { Edit } from "../lib/document/edits.js";
import { isGrave } from "../lib/model/fault.js";
import type { File } from "../lib/model/host.js";
import { isOnTeamList } from "../lib/model/models/catalogue.js";
import type { ModelName } from "../lib/model/models/nodes.js";
import { suggestModels } from "../lib/model/models/pinning.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule, names } from "./rule.js";

const MESSAGES = {
  cannotStart: {
    retiredModel: "`{{model}}` was retired{{when}}, so {{outcome}}. Use its successor, `{{successor}}`.",
    listedAsRetired: "`{{model}}` is listed as retired, so this {{kind}} cannot run on it. Use a current model.",
  },
  unchosen: {
    swappedModel: "`{{model}}` was retired{{when}}, so {{reader}} runs `{{successor}}` in its place. Name that one.",
  },
};

/** Changes the name alone, so that quotes and a suffix stay. Absent if it is not spelt out there, or may be shared. */
function replaceModel(file: File, { name, range: [start, end] }: ModelName, successor: string): Edit | undefined {
  const bare = name.replace(/:\w+=.*/su, "");
  const index = file.text.slice(start, end).lastIndexOf(bare);
  if (index === -1 || ("frontmatter" in file && file.frontmatter.usedAnchors.length > 0)) return undefined;
  return { range: [start + index, start + index + bare.length], text: successor };
}

export const retiredModels = defineVisitor({
  messages: MESSAGES,
  visit: {
    *ModelName(node, file) {
      const { name, range, user, models, loss } = node;
      const { replace }: { replace?: boolean } = file.team.options["no-retired-model"] ?? {};
      const model = models.identify(name);
      const { standing, date, successor, isSwapped, meant } = model;
      if (loss && standing === "retired" && successor !== undefined) {
        // A name that is passed over stays, or another model would run than does now.
        const isWanted = replace && isGrave(loss.effect) && models.whyRuledOut?.(successor) === undefined;
        yield {
          ...(isSwapped ? { id: "swappedModel" } : { id: "retiredModel", ...loss }),
          range,
          data: { model: name, when: date ? ` on ${date}` : "", successor },
          fix: isWanted ? replaceModel(file, node, successor) : undefined,
          suggest: suggestModels(file, node, meant),
        };
      } else if (isOnTeamList(name, model, file.team.retiredModels)) {
        const lost = loss ? loss.lost : range;
        yield {
          id: "listedAsRetired",
          range,
          lost,
          data: { model: name, kind: user },
          suggest: suggestModels(file, node, meant),
        };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a model that has been retired",
  severity: "error",
  fixable: "code",
  options: {
    additionalModels: names("Ids retired since this release."),
    replace: { type: "boolean", description: "Whether `--fix` moves a retired model to its successor." },
  },
  hasSuggestions: true,
  reports: [retiredModels],
});
