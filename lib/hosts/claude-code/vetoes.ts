// The models that a project's `availableModels` rules out.
import type { JsonFile } from "../../model/host.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { vetoOfSession } from "./config/model.js";
import { DEFINITIONS, type DefinitionFile } from "./files.js";
import { describeModel, resolve } from "./resolve.js";
import { settingsFor, vetoedForcedModel } from "./settings.js";

const MESSAGES = {
  unchosen: {
    vetoedModel:
      "`availableModels` in `.claude/settings.json` rules out `{{model}}`, so this {{kind}} runs on {{fallback}}. Allow it there, or pin one that is allowed.",
    forcedVetoed:
      "`.claude/settings.json` forces `{{model}}` and its `availableModels` rules that out, so this {{kind}} runs on its caller's model. Allow it there, or stop forcing it.",
  },
};

function* checkDefinition(file: DefinitionFile): Faults<typeof MESSAGES> {
  const { kind } = file;
  const { entry, declared, effective, cause } = resolve(file).model;
  if (!entry || !("name" in declared)) return;
  const { range } = entry.value;
  if (cause === "vetoed") {
    yield { id: "vetoedModel", range, data: { model: declared.name, kind, fallback: describeModel(effective) } };
  } else if (cause === "forcedVetoed") {
    yield { id: "forcedVetoed", range, data: { model: vetoedForcedModel(settingsFor(file)), kind } };
  }
}

function* checkSession(file: JsonFile): Faults<typeof MESSAGES> {
  const veto = vetoOfSession(file);
  if (!veto) return;
  const { name: model, range } = veto;
  yield { id: "vetoedModel", range, lost: range, data: { model, kind: "session", fallback: "the default model" } };
}

export const claudeVetoes = defineOddity(
  [...DEFINITIONS, "claude-code/settings"],
  MESSAGES,
  (file: DefinitionFile | JsonFile) => ("json" in file ? checkSession(file) : checkDefinition(file)),
);
