import { isReadable } from "../parsers/frontmatter/index.js";
import { createRule, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { describe, valueRange } from "../lib/document/values.js";
import { findCut, missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { PIN_MESSAGE, suggestModels } from "../lib/hosts/claude-code/model-suggestions.js";
import { nearestModel, readModel } from "../lib/hosts/claude-code/models.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import { nearMiss } from "../lib/near-miss.js";

const NO_KEYS = { absent: "is missing", unterminated: "is never closed", unreadable: "cannot be read" };

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require every agent to say which model it runs on",
      severity: "error",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    hasSuggestions: true,
    schema: [namesOption("allow", "Model names that your gateway accepts.")],
    defaultOptions: [{ allow: NO_NAMES }],
    messages: {
      noKeys:
        "This agent declares no model, because its frontmatter {{state}}. Start the file with a `---` block that has `model`.",
      missing:
        "This agent has no `model`, so it runs on whatever its caller runs on. Add one, such as `model: sonnet`.",
      cutOff:
        "This `---` ends the frontmatter before `model`, so the agent runs on whatever its caller runs on. Remove it.",
      notAName:
        "`model` is {{actual}}, which Claude Code ignores, so this agent runs on whatever its caller runs on. Name one model.",
      unknown:
        "The API is asked for the model {{actual}} and refuses, so this agent cannot start. Use an alias such as `sonnet`, or a `claude-…` id.",
      pin: PIN_MESSAGE,
    },
  },
  create(context, agent) {
    const [{ allow }] = context.options;
    const { frontmatter } = agent;
    const entry = frontmatter.root.entries.get("model");
    if (!entry) {
      const range = missingKeyRange(agent);
      const cut = findCut(agent);
      if (cut?.lostKeys.includes("model")) context.report({ range, messageId: "cutOff" });
      else if (!isReadable(frontmatter)) {
        context.report({ range, messageId: "noKeys", data: { state: NO_KEYS[frontmatter.status] } });
      } else context.report({ range, messageId: "missing", suggest: suggestModels(agent) });
      return;
    }

    const model = readModel(entry.value);
    if (model.type === "none") {
      context.report({
        range: valueRange(entry),
        messageId: "notAName",
        data: { actual: describe(entry.value) },
        suggest: suggestModels(agent),
      });
    } else if (model.type === "unknown" && !allow.includes(model.name)) {
      const likeliest = nearestModel(model.name) ?? nearMiss(model.name, ["inherit"]);
      // Replacing a corrupted value would delete the comment that was folded into it.
      const suggest = isCorrupted(agent, entry) ? [] : suggestModels(agent, likeliest);
      context.report({
        range: valueRange(entry),
        messageId: "unknown",
        data: { actual: describe(entry.value) },
        suggest,
      });
    }
  },
});
