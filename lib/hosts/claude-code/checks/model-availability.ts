// A model that is named and does not run, or soon will not.
import type { Range } from "../../../../parsers/tree.js";
import { defineCheck, type Check, type Fault, type Suggestion } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { suggestModels } from "../model-suggestions.js";
import { isListedModel, tierOf, type Model, type ModelFacts } from "../models.js";
import { resolve } from "../resolve.js";
import { FORCE_VARIABLE, forcedModel, settingsFor, vetoedForcedModel } from "../settings.js";

interface Options {
  readonly additionalModels?: readonly string[];
}

/** A model that a file names, and that no other setting replaces. */
export interface Pin {
  readonly model: Model;
  readonly range: Range;
  /** What runs on it. */
  readonly kind: string;
  readonly suggest: (likeliest: string | undefined) => Suggestion[];
}

interface Standing extends ModelFacts {
  readonly isListed: boolean;
  readonly describe: (data: Fault["data"]) => Omit<Fault, "type">;
}

function standingOf(pin: Pin | undefined, { additionalModels = [] }: Options): Standing | undefined {
  if (!pin || !("facts" in pin.model)) return undefined;
  const { model, range, kind, suggest } = pin;
  return {
    isListed: isListedModel(model, additionalModels),
    describe: (data) => ({ range, data: { model: model.name, kind, ...data }, suggest: suggest(tierOf(model.name)) }),
    ...model.facts,
  };
}

export function retirementCheck<File>(pinOf: (file: File) => Pin | undefined): Check<File> {
  return defineCheck(["retiredModel", "swappedModel", "listedAsRetired"], function* (file: File, options: Options) {
    const pin = standingOf(pinOf(file), options);
    if (pin?.retired) {
      yield { type: pin.isSwapped ? "swappedModel" : "retiredModel", ...pin.describe({ date: pin.retired }) };
    } else if (pin?.isListed) yield { type: "listedAsRetired", ...pin.describe({}) };
  });
}

export function deprecationCheck<File>(pinOf: (file: File) => Pin | undefined): Check<File> {
  return defineCheck(["deprecatedModel"], function* (file: File, options: Options) {
    const pin = standingOf(pinOf(file), options);
    if (!pin || pin.retired || !(pin.deprecated ?? pin.isListed)) return;
    yield { type: "deprecatedModel", ...pin.describe({ when: pin.due ? `, which is due on ${pin.due}` : "" }) };
  });
}

function pinOfDefinition(file: Definition): Pin | undefined {
  const { entry, declared: model, cause } = resolve(file).model;
  if (!entry || cause) return undefined;
  return { model, range: entry.value.range, kind: file.kind, suggest: (likeliest) => suggestModels(file, likeliest) };
}

export const checkRetirement = retirementCheck(pinOfDefinition);
export const checkDeprecation = deprecationCheck(pinOfDefinition);

export const checkModelSettings = defineCheck(
  ["vetoedModel", "forcedVetoed", "overridden"],
  function* (file: Definition) {
    const { entry, declared, effective, cause } = resolve(file).model;
    if (!entry || !cause || declared.type === "none") return;
    const { kind } = file;
    const settings = settingsFor(file);
    const written = "name" in declared ? declared.name : "inherit";
    const runsOn = "name" in effective ? `\`${effective.name}\`` : "its caller's model";
    if (cause === "vetoed") {
      yield { type: "vetoedModel", range: entry.value.range, data: { model: written, kind, fallback: runsOn } };
    } else if (cause === "forcedVetoed" && "name" in declared) {
      yield { type: "forcedVetoed", range: entry.value.range, data: { model: vetoedForcedModel(settings), kind } };
    } else if (forcedModel(settings)?.toLowerCase() !== written.toLowerCase()) {
      const data = { key: "model", setting: `env.${FORCE_VARIABLE}`, outcome: `this ${kind} runs on ${runsOn}` };
      yield { type: "overridden", range: entry.keyRange, data };
    }
  },
);
