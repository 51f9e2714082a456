// What an agent runs on, where its own file does not say.
import type { Mapping } from "../../../parsers/tree.js";
import { stringOf, valueAt } from "../../document/values.js";
import type { TomlFile } from "../../model/host.js";
import type { Data } from "../../model/suggestions.js";
import { defineVisitor } from "../../model/visitor.js";
import { configOf } from "./files.js";
import { isListed, modelMeantBy } from "./models.js";
import { DEFAULT_EFFORT, DEFAULT_MODEL } from "./schema.js";

export interface Resolved {
  /** Absent where it is the caller's. */
  readonly model?: string;
  readonly effort?: string;
}

export function defaultsIn(config: Mapping | undefined): Resolved {
  return {
    model: stringOf(valueAt(config, "agents", DEFAULT_MODEL)),
    effort: stringOf(valueAt(config, "agents", DEFAULT_EFFORT)),
  };
}

export function resolveAgent(agent: Mapping | undefined, config: Mapping | undefined): Resolved {
  const defaults = defaultsIn(config);
  // With a default model, that model's own effort takes the place of the caller's.
  const callers = defaults.model === undefined ? stringOf(valueAt(config, "model_reasoning_effort")) : undefined;
  const model = stringOf(valueAt(agent, "model")) ?? defaults.model;
  const effort = stringOf(valueAt(agent, "model_reasoning_effort")) ?? defaults.effort;
  return { model, effort: effort ?? (model === undefined ? undefined : callers) };
}

/** The project's config, which may be the file itself as it is being edited. */
export function configFor(file: TomlFile): Mapping | undefined {
  return file.kind === "settings" ? file.toml.root : configOf(file.root);
}

/** Codex looks the default up before it reads an agent's own model. */
function findUnlistedDefault(file: TomlFile): Data | undefined {
  const { model } = defaultsIn(configFor(file));
  if (model === undefined || isListed(model) || file.team.models.includes(model)) return undefined;
  return { model, meant: modelMeantBy(model) };
}

export const codexDefaults = defineVisitor({
  only: ["codex/agent", "codex/settings"],
  messages: {
    cannotStart: {
      unlistedDefault:
        "The default model `{{model}}` is not in Codex's catalogue, so no agent can start, even one with its own `model`. Use one that is, such as `{{meant}}`.",
    },
  },
  visit: {
    *File(_, file: TomlFile) {
      const range = valueAt(file.toml.root, "agents", DEFAULT_MODEL)?.range;
      const data = file.kind === "settings" && findUnlistedDefault(file);
      if (range && data) yield { id: "unlistedDefault", range, lost: range, data };
    },
    *Definition({ range, extent }, file: TomlFile) {
      const data = findUnlistedDefault(file);
      if (data) yield { id: "unlistedDefault", range, lost: extent, data, isEcho: true };
    },
  },
});
