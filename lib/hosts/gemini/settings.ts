// Reads `.gemini/settings.json`.
import type { Value } from "../../../parsers/tree.js";
import { anything, recordOf } from "../../document/shape.js";
import { entriesOf, entryAt, valueAt } from "../../document/values.js";
import { DOES_NOT_START } from "../../model/fault.js";
import type { JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { ModelName } from "../../model/models/nodes.js";
import type { Node } from "../../model/nodes.js";
import { choice, command, guard, mode, readSettings } from "../../model/settings.js";
import { readSettingsHooks } from "./hooks.js";
import { chosenIn, ENDLESS_RETRIES, matchedOverridesIn, modelsUnder } from "./models.js";
import { readOverrides } from "./overrides.js";
import { readServers } from "./servers.js";
import { readSettingsKeys } from "./settings-keys.js";
import { readToolSettings } from "./tool-settings.js";

const MEANINGS = {
  "general.defaultApprovalMode": mode({ plan: -1, default: 0, auto_edit: 1, yolo: 2 }),
  "model.name": choice,
  "tools.sandbox": guard,
  "tools.discoveryCommand": command,
  "tools.callCommand": command,
};

/** The session's model, and the one in each `modelConfig`. */
function* readModels(root: Value): Generator<ModelName> {
  const models = modelsUnder(root);
  yield* chosenIn(entryAt(root, "model", "name"), { user: "session", models });
  const sections = [
    valueAt(root, "agents", "overrides"),
    valueAt(root, "modelConfigs", "aliases"),
    valueAt(root, "modelConfigs", "customAliases"),
  ];
  const holders = [...sections.flatMap(entriesOf).map(({ value }) => value), ...matchedOverridesIn(root)];
  for (const holder of holders) {
    const loss = { ...ENDLESS_RETRIES, lost: holder.range };
    yield* chosenIn(entryAt(holder, "modelConfig", "model"), { user: "agent", models, loss });
  }
}

export function* readGeminiSettings(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: DOES_NOT_START };
  if (!root) return;
  yield topKeys(file, root, recordOf(anything), { loss: DOES_NOT_START });
  yield* readOverrides(file);
  yield* readModels(root);

  yield* readSettings(root, MEANINGS);
  yield* readToolSettings(file);
  yield* readSettingsHooks(file);
  yield* readServers(file);
  if (root.type === "mapping") yield* readSettingsKeys(file, root);
}
