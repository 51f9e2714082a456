import { lineStart, startsLine } from "../lib/document/edits.js";
import { documentIn } from "../lib/document/files.js";
import { listNames } from "../lib/document/text.js";
import type { File } from "../lib/model/host.js";
import { isNamedBy } from "../lib/model/models/approvals.js";
import type { ModelName } from "../lib/model/models/nodes.js";
import { restrictionOn, type Policy } from "../lib/model/models/policy.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule, names } from "./rule.js";

const REASON = /^\s*model-reason:.*\p{L}/iu;

/** Only other comments and blank lines may stand between the reason and the key. */
function hasReason(file: File, { keyRange }: ModelName): boolean {
  const { text } = file;
  let below = lineStart(text, keyRange[0]);
  const above = documentIn(file).comments.filter(({ range }) => range[1] <= below);
  for (const { range, text: comment } of above.toReversed()) {
    if (text.slice(range[1], below).trim() !== "" || !startsLine(text, range[0])) return false;
    if (REASON.test(comment)) return true;
    below = range[0];
  }
  return false;
}

const restrictedModels = defineVisitor({
  messages: {
    harmless: {
      restrictedModel: "`{{model}}` is not among the models that this project allows. {{advice}}",
      modelNeedsReason:
        "This project allows `{{model}}` only with a reason. Use another model, or say why in a `# model-reason: <reason>` comment on the line above.",
      modelNeedsEntry:
        "This project allows `{{model}}` only with a reason. Use another model, or say why in this rule's `justified` option.",
    },
  },
  visit: {
    *ModelName(node, file) {
      const policy: Policy = file.team.options["no-restricted-models"] ?? {};
      if (!policy.allow && !policy.allowWithReason) return;
      const { name, range, models } = node;
      const model = models.identify(name);
      const restriction = restrictionOn(name, model, policy);
      const isJustified = policy.justified?.some(
        (entry) => restrictionOn(name, model, { allow: [entry.model] }) === undefined && isNamedBy(entry.file, file),
      );
      if (restriction === "ruledOut") {
        const advice = policy.allow?.length ? `Use ${listNames(policy.allow)}.` : "Remove it, or have it added.";
        yield { id: "restrictedModel", range, data: { model: name, advice } };
      } else if (restriction && !hasReason(file, node) && !isJustified) {
        yield { id: "json" in file ? "modelNeedsEntry" : "modelNeedsReason", range, data: { model: name } };
      }
    },
  },
});

export default defineRule({
  description: "Disallow models that a team has ruled out",
  severity: "off",
  options: {
    allow: names("The only models that may be named, apart from those in `allowWithReason`."),
    allowWithReason: names("Models that may be named only with a written reason."),
    justified: {
      type: "array",
      items: {
        type: "object",
        properties: {
          file: { type: "string", minLength: 1, description: "The file's path, relative to the config." },
          model: { type: "string", minLength: 1, description: "The model that the reason is for." },
          why: { type: "string", pattern: "\\S", description: "The reason." },
        },
        required: ["file", "model", "why"],
        additionalProperties: false,
      },
      description: "The reasons for files that cannot hold a comment.",
    },
  },
  reports: [restrictedModels],
});
