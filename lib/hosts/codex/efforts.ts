// Codex refuses to start an agent with an effort that its model does not list.
import type { Value } from "../../../parsers/tree.js";
import { listNames } from "../../document/text.js";
import { entryAt, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { TomlFile } from "../../model/host.js";
import type { Effort } from "../../model/models/nodes.js";
import { defineVisitor } from "../../model/visitor.js";
import { configFor, defaultsIn, resolveAgent, type Resolved } from "./defaults.js";
import { CATALOGUE_EFFORTS, EFFORTS, effortsOf } from "./models.js";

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
      const { effort = "" } = resolved;
      const levels = effortsInsteadOf(resolved);
      // An effort that no model has is the config's fault.
      if (levels) {
        yield {
          id: "lacksEffort",
          range: model.range,
          data: { effort, levels: listNames(levels) },
          isEcho: !EFFORTS.includes(effort),
        };
      }
    },
  },
});
