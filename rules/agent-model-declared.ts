import { documentIn, exampleIn } from "../lib/document/files.js";
import { describe, valueRange } from "../lib/document/values.js";
import { codexDefaults } from "../lib/hosts/codex/index.js";
import { findMissedOpening } from "../lib/model/frontmatter/opening.js";
import { findSwallowedPrompt } from "../lib/model/frontmatter/swallowed-prompt.js";
import type { File } from "../lib/model/host.js";
import { identifyFor, isFailing, type Catalogue } from "../lib/model/models/catalogue.js";
import { isUndeclared, type ModelChoice } from "../lib/model/models/nodes.js";
import { pinTo, suggestModels, suggestPins } from "../lib/model/models/pinning.js";
import { defineVisitor, type FaultIn, type Faults, type Unplaced } from "../lib/model/visitor.js";
import { isReadable } from "../parsers/frontmatter/index.js";
import { defineRule, names, PIN_OPTION } from "./rule.js";

const MESSAGES = {
  unchosen: {
    missingModel:
      "This agent has no `model`, so it runs on whatever its caller runs on. Add one, such as `{{example}}`.",
    modelWithoutBlock:
      "This agent declares no model, because it has no frontmatter. Start the file with a `---` block that has `model`.",
    modelNotOpened:
      "{{reader}} reads no `model`, because it does not see this frontmatter. Make the file's first line exactly `---`.",
    modelNotClosed:
      "{{reader}} reads no `model`, because this frontmatter is not closed. Add a `---` line below the keys.",
    modelUnreadable: "{{reader}} reads no `model`, because this frontmatter is not valid YAML. Correct its syntax.",
    modelOverLimit: "This frontmatter cannot be checked for a `model`: {{reason}}. Make it smaller.",
    modelNotRead: "{{reader}} finds no `model` for this agent, because {{because}}. {{advice}}",
    modelNotAName: "`model` is {{actual}}, so no model is chosen for this agent. Name one, such as `{{example}}`.",
  },
  cannotStart: {
    failingDefaultModel:
      "This agent takes `{{model}}` from the settings, {{problem}}, so it cannot start. Correct the setting, or pin a model here.",
  },
  inert: {
    ignoredModel: "`model` is {{actual}}, which {{reader}} ignores. Name one model, or remove the key.",
  },
};

interface Options {
  readonly allowUnpinned?: boolean;
  readonly pin?: string;
}

function usualModel({ usual, examples: [first = ""] }: Catalogue): string {
  return usual ?? first;
}

/** Why no key at all is read. */
function explainNoKeys(file: File): Unplaced<typeof MESSAGES> {
  const { status, fault } = documentIn(file);
  if (status === "absent") return { id: findMissedOpening(file.text) ? "modelNotOpened" : "modelWithoutBlock" };
  if (fault?.isOverLimit) return { id: "modelOverLimit", data: { reason: fault.reason } };
  if ("toml" in file && fault) {
    return { id: "modelNotRead", data: { because: "the file is not valid TOML", advice: "Correct it." } };
  }
  if (!("frontmatter" in file) || isReadable(file.frontmatter)) return undefined;
  return { id: status === "unterminated" || findSwallowedPrompt(file) ? "modelNotClosed" : "modelUnreadable" };
}

function explainMissing(choice: ModelChoice, file: File, pin: string | undefined): FaultIn<typeof MESSAGES> {
  const { hidden, missingRange: range, models } = choice;
  if (hidden) {
    return {
      id: "modelNotRead",
      range: hidden.range ?? range,
      data: { because: hidden.because, advice: hidden.advice },
    };
  }
  const noKeys = explainNoKeys(file);
  if (noKeys) return { range, ...noKeys };
  const data = { example: exampleIn(file, "model", usualModel(models)) };
  return { id: "missingModel", range, data, suggest: suggestPins(file, choice), ...pinTo(pin, file, choice) };
}

function* checkGiven(
  { given = "", entry, named, word, missingRange, models, definition, isGivenUnchecked }: ModelChoice,
  file: File,
): Faults<typeof MESSAGES> {
  const range = entry ? valueRange(entry) : missingRange;
  const model = identifyFor(file.team, models, given);
  if (isFailing(model)) {
    const data = { model: given, problem: model.standing === "retired" ? "which is retired" : "which does not exist" };
    yield { id: "failingDefaultModel", range, lost: definition.extent, data, isEcho: !isGivenUnchecked };
  } else if (entry && isGivenUnchecked && (named ?? word) === undefined) {
    yield { id: "ignoredModel", range, data: { actual: describe(entry.value) } };
  }
}

export const declaredModels = defineVisitor({
  messages: MESSAGES,
  visit: {
    *ModelChoice(choice, file) {
      const { definition, entry, given, models } = choice;
      const { allowUnpinned, pin }: Options = file.team.options["agent-model-declared"] ?? {};
      if (definition.kind !== "agent") return;
      if (given !== undefined) yield* checkGiven(choice, file);
      if (!isUndeclared(choice)) return;
      if (entry && !choice.hidden) {
        const data = { actual: describe(entry.value), example: usualModel(models) };
        yield { id: "modelNotAName", range: valueRange(entry), data, suggest: suggestPins(file, choice) };
        return;
      }
      const fault = explainMissing(choice, file, pin);
      if (!allowUnpinned || entry || fault.fix) yield fault;
    },
  },
});

/** `valid-skill-model` takes those of skills and commands. */
export const unknownModels = defineVisitor({
  messages: { cannotStart: { unknownModel: "There is no model `{{model}}`, so {{outcome}}. {{advice}}" } },
  visit: {
    *ModelName(node, file) {
      const { name, range, user, models, loss } = node;
      const model = identifyFor(file.team, models, name);
      if (!loss || (model.standing !== "unknown" && model.standing !== "impossible")) return;
      const data = { model: name, advice: model.advice ?? models.advice };
      const topic = user === "agent" || user === "session" ? undefined : "skill";
      yield { id: "unknownModel", range, ...loss, topic, data, suggest: suggestModels(file, node, model.meant) };
    },
  },
});

export default defineRule({
  description: "Require every agent to say which model it runs on",
  severity: "error",
  fixable: "code",
  options: {
    allow: names("Model names that your gateway accepts."),
    allowUnpinned: { type: "boolean", description: "Whether an agent may have no `model` at all." },
    pin: PIN_OPTION,
  },
  hasSuggestions: true,
  reports: [declaredModels, unknownModels, codexDefaults],
});
