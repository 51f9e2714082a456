import { isReadable } from "../parsers/frontmatter/index.js";
import { createRule, namesOption, NO_NAMES } from "../lib/create-rule.js";
import { describe, valueRange } from "../lib/document/values.js";
import { findCut, missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { PIN_MESSAGE, suggestModels } from "../lib/hosts/claude-code/model-suggestions.js";
import { nearestModel, readModel } from "../lib/hosts/claude-code/models.js";
import { findMissedOpening } from "../lib/hosts/claude-code/opening.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import { findSwallowedPrompt } from "../lib/hosts/claude-code/swallowed-prompt.js";
import type { Definition } from "../lib/linted-file.js";
import { nearMiss } from "../lib/near-miss.js";
import type { Finding } from "../lib/report.js";

/** Why no key is read, for a file that has no readable block. */
function describeNoKeys(
  agent: Definition,
): Pick<Finding<"noBlock" | "notOpened" | "notClosed" | "unreadable" | "overLimit">, "messageId" | "data"> {
  const { text, frontmatter } = agent;
  if (frontmatter.status === "absent") return { messageId: findMissedOpening(text) ? "notOpened" : "noBlock" };
  if (!("fault" in frontmatter) || findSwallowedPrompt(agent)) return { messageId: "notClosed" };
  const { isOverLimit, reason } = frontmatter.fault;
  return isOverLimit ? { messageId: "overLimit", data: { reason } } : { messageId: "unreadable" };
}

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
      noBlock:
        "This agent declares no model, because it has no frontmatter. Start the file with a `---` block that has `model`.",
      notOpened:
        "Claude Code reads no `model`, because it does not see this frontmatter. Make the file's first line exactly `---`.",
      notClosed:
        "Claude Code reads no `model`, because this frontmatter is not closed. Add a `---` line below the keys.",
      unreadable: "Claude Code reads no `model`, because this frontmatter is not valid YAML. Correct its syntax.",
      overLimit: "This frontmatter cannot be checked for a `model`: {{reason}}. Make it smaller.",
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
        context.report({ range, ...describeNoKeys(agent) });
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
