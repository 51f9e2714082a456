// A model that is named and does not run, or soon will not.
import type { Range } from "../../../../parsers/tree.js";
import type { DataText } from "../../../document/nested-edits.js";
import { defineCheck, type Check, type Fault, type Suggestion } from "../../shared/check.js";
import { replaceModel, type ListedModels, type ReplaceOption } from "../../shared/models.js";
import type { Definition } from "../files.js";
import { suggestModels } from "../model-suggestions.js";
import { isListedModel, parseModel, successorOf, tierOf, type Model, type ModelFacts } from "../models.js";
import { resolve } from "../resolve.js";
import { FORCE_VARIABLE, forcedModel, isVetoed, settingsFor, vetoedForcedModel, type Settings } from "../settings.js";

type Options = ListedModels & ReplaceOption;

/** A model that a file names, and that no other setting replaces. */
export interface Pin {
  readonly model: Model;
  readonly range: Range;
  /** What runs on it. */
  readonly kind: string;
  readonly settings: Settings;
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

export function retirementCheck<File extends DataText>(pinOf: (file: File) => Pin | undefined): Check<File> {
  return defineCheck(["retiredModel", "swappedModel", "listedAsRetired"], function* (file: File, options: Options) {
    const pin = pinOf(file);
    const standing = standingOf(pin, options);
    if (!pin || !standing || !("name" in pin.model)) return;
    if (standing.retired) {
      const { name } = pin.model;
      const successor = successorOf(name);
      const isWanted = options.replace && !isVetoed(parseModel(successor), pin.settings);
      yield {
        type: standing.isSwapped ? "swappedModel" : "retiredModel",
        ...standing.describe({ date: standing.retired, successor }),
        fix: isWanted ? replaceModel(file, pin.range, name, successor) : undefined,
      };
    } else if (standing.isListed) yield { type: "listedAsRetired", ...standing.describe({}) };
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
  return {
    model,
    range: entry.value.range,
    kind: file.kind,
    settings: settingsFor(file),
    suggest: (likeliest) => suggestModels(file, likeliest),
  };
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
