// Whether an agent ends up on a model that somebody chose, and that exists.
import type { Range, Value } from "../../../../parsers/tree.js";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { nearMiss } from "../../../document/near-miss.js";
import { listNames } from "../../../document/text.js";
import { describe, valueRange } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { inheritanceCheck, type Choice } from "../../shared/inheritance.js";
import { explainNoModel, listedModelChecks, NO_MODEL, suggestPins } from "../../shared/models.js";
import { pinInFrontmatter, pinOption } from "../../shared/pinning.js";
import { FRONTMATTER, SETTINGS, type Definition } from "../files.js";
import { availabilityOf } from "../models.js";
import { isKnownModel, isRemote, resolveModel, settingsOf } from "../resolve.js";
import { ALIASES, REDIRECTS, UNCHOSEN } from "../schema.js";
import { pinsOfAgent, pinsOfSettings } from "./model-pins.js";

const TYPES = [...NO_MODEL, "unchosenModel", "unusableModel", "doubtfulModel", "overriddenElsewhere"] as const;

const withPin = pinOption(availabilityOf, (file: Definition, model) =>
  resolveModel(file).override ? "the settings override its model" : pinInFrontmatter(FRONTMATTER, file, model),
);

/** The faults of a model's name, in an agent or in the settings. */
export function* checkName(
  model: string,
  range: Range,
  settings: Value | undefined,
): Faults<["unusableModel", "doubtfulModel"]> {
  const redirect = REDIRECTS.get(model);
  if (redirect) {
    const data = {
      problem: `Gemini CLI no longer uses \`${model}\``,
      outcome: `it runs \`${redirect}\` in its place`,
      advice: "Name the model that you want.",
    };
    yield { type: "doubtfulModel", range, data };
  } else if (!isKnownModel(model, settings)) {
    const data = {
      problem: `The Gemini API has no model \`${model}\``,
      outcome: "Gemini CLI repeats the request without end",
      advice: `Use ${listNames(ALIASES)}, or a \`gemini-…\` id.`,
    };
    yield { type: "unusableModel", range, data, subject: model };
  }
}

function* checkOverride(range: Range, declared: string | undefined, override: string): Faults<typeof TYPES> {
  const problem = `\`${SETTINGS}\` gives this agent the model \`${override}\``;
  if (UNCHOSEN.test(override)) {
    const data = {
      problem,
      outcome: "it runs on a model that nobody chose",
      advice: "Name a model there, or remove the override.",
    };
    const type = declared === undefined ? "unchosenModel" : "unusableModel";
    if (!UNCHOSEN.test(declared ?? "")) yield { type, range, data, subject: override };
  } else if (declared !== undefined && declared !== override) {
    const data = { problem, outcome: "`model` does nothing here", advice: "Remove one of the two." };
    yield { type: "overriddenElsewhere", range, data };
  }
}

function* findModelFaults(file: Definition): Faults<typeof TYPES> {
  if (isRemote(file.frontmatter)) return;
  const { entry, declared, override } = resolveModel(file);
  const range = entry ? valueRange(entry) : missingKeyRange(file);
  if (override !== undefined) yield* checkOverride(range, declared, override);
  else if (!entry) yield explainNoModel(file, ALIASES);
  else if (declared === undefined) {
    const data = {
      problem: `\`model\` is ${describe(entry.value)}`,
      outcome: "no model is chosen",
      advice: "Name one, such as `flash`.",
    };
    yield { type: "unusableModel", range, data, suggest: suggestPins(file, ALIASES) };
  } else {
    const likeliest = REDIRECTS.get(declared) ?? nearMiss(declared, ALIASES) ?? ALIASES[0];
    for (const fault of checkName(declared, range, settingsOf(file))) {
      yield { ...fault, suggest: suggestPins(file, [likeliest, ...ALIASES]) };
    }
  }
}

export const checkModel = withPin(defineCheck(TYPES, findModelFaults));

function choiceOf(file: Definition): Choice | undefined {
  const { entry, declared, override } = resolveModel(file);
  if (!entry || declared === undefined) return undefined;
  const { range } = entry.value;
  if (!UNCHOSEN.test(declared)) {
    return isKnownModel(declared, settingsOf(file)) ? { range, pinned: declared } : undefined;
  }
  return UNCHOSEN.test(override ?? declared)
    ? { range, word: declared, suggestPins: () => suggestPins(file, ALIASES) }
    : undefined;
}

export const checkInheritance = withPin(inheritanceCheck(choiceOf));
export const checkListedModels = listedModelChecks(pinsOfAgent);
export const checkListedSettings = listedModelChecks(pinsOfSettings);
