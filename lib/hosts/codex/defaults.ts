// What an agent runs on where its own file does not say, and the models and efforts with which it cannot start.
import type { Mapping, Value } from "../../../parsers/tree.js";
import { listNames } from "../../document/text.js";
import { entryAt, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import type { Effort } from "../../model/models/nodes.js";
import type { Data } from "../../model/suggestions.js";
import { defineVisitor } from "../../model/visitor.js";
import { configOf } from "./files.js";
import { CATALOGUE_EFFORTS, EFFORTS, effortsOf, isListed, modelMeantBy } from "./models.js";
import { DEFAULT_EFFORT, DEFAULT_MODEL } from "./schema.js";

interface Resolved {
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
function configFor(file: TomlFile): Mapping | undefined {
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

/** The efforts that would do, if Codex refuses this one. */
export function effortsInsteadOf({ model, effort }: Resolved): string[] | undefined {
  if (effort === undefined) return undefined;
  if (model === undefined) return EFFORTS.includes(effort) ? undefined : CATALOGUE_EFFORTS;
  const efforts = effortsOf(model);
  return efforts?.includes(effort) ? undefined : efforts;
}

/** The effort under a key, for a model or for the caller's. */
export function readEffort(parent: Value | undefined, key: string, model: string | undefined, loss: Loss): Effort[] {
  const entry = entryAt(parent, key);
  const asked = stringOf(entry?.value);
  if (!parent || !entry || !asked) return [];
  const instead = effortsInsteadOf({ model, effort: asked });
  const levels = instead ?? (model === undefined ? CATALOGUE_EFFORTS : EFFORTS);
  return [{ type: "Effort", entry, parent, asked, model, levels, loss: instead && loss }];
}

export const codexEfforts = defineVisitor({
  only: ["codex/agent", "codex/settings"],
  messages: {
    cannotStart: {
      refusedDefaultEffort:
        "Codex refuses the default effort `{{effort}}`, so no agent can start. Correct it in `.codex/config.toml`.",
      lacksEffort:
        "This model lacks the effort `{{effort}}` that `.codex/config.toml` sets, so Codex refuses to start this agent. Set `model_reasoning_effort` here to {{levels}}.",
    },
  },
  visit: {
    *Definition({ range, extent }, file: TomlFile) {
      const config = configFor(file);
      const defaults = defaultsIn(config);
      if (effortsInsteadOf(defaults)) {
        yield { id: "refusedDefaultEffort", range, lost: extent, data: { effort: defaults.effort }, isEcho: true };
      }

      const { root } = file.toml;
      const model = valueAt(root, "model");
      if (file.kind !== "agent" || !model || entryAt(root, "model_reasoning_effort")) return;
      const resolved = resolveAgent(root, config);
      const levels = effortsInsteadOf(resolved);
      const data = { effort: resolved.effort ?? "", levels: listNames(levels ?? []) };
      // An effort that no model has is the config's fault.
      if (levels) yield { id: "lacksEffort", range: model.range, data, isEcho: !EFFORTS.includes(data.effort) };
    },
  },
});
