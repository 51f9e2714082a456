// A model that is named and does not run, or soon will not.
import { defineCheck, type Fault } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { suggestModels } from "../model-suggestions.js";
import { isListedModel, tierOf, type ModelFacts } from "../models.js";
import { resolve } from "../resolve.js";
import { FORCE_VARIABLE, forcedModel, settingsFor, vetoedForcedModel } from "../settings.js";

interface Options {
  readonly additionalModels?: readonly string[];
}

interface Pin extends ModelFacts {
  readonly isListed: boolean;
  readonly describe: (data: Fault["data"]) => Omit<Fault, "type">;
}

/** The model that the file names, unless the settings put another in its place. */
function pinOf(file: Definition, { additionalModels = [] }: Options): Pin | undefined {
  const { entry, declared, cause } = resolve(file).model;
  if (!entry || cause || !("facts" in declared)) return undefined;
  return {
    isListed: isListedModel(declared, additionalModels),
    describe: (data) => ({
      range: entry.value.range,
      data: { model: declared.name, kind: file.kind, ...data },
      suggest: suggestModels(file, tierOf(declared.name)),
    }),
    ...declared.facts,
  };
}

export const checkRetirement = defineCheck(
  ["retiredModel", "swappedModel", "listedAsRetired"],
  function* (file: Definition, options: Options) {
    const pin = pinOf(file, options);
    if (pin?.retired) {
      yield { type: pin.isSwapped ? "swappedModel" : "retiredModel", ...pin.describe({ date: pin.retired }) };
    } else if (pin?.isListed) yield { type: "listedAsRetired", ...pin.describe({}) };
  },
);

export const checkDeprecation = defineCheck(["deprecatedModel"], function* (file: Definition, options: Options) {
  const pin = pinOf(file, options);
  if (!pin || pin.retired || !(pin.deprecated ?? pin.isListed)) return;
  yield { type: "deprecatedModel", ...pin.describe({ when: pin.due ? `, which is due on ${pin.due}` : "" }) };
});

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
