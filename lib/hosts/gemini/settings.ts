// Reads `.gemini/settings.json`. What it says about agents and models is checked, and the rest is only listed.
import type { Value } from "../../../parsers/tree.js";
import { anything, recordOf } from "../../document/shape.js";
import { entriesOf, entryAt, stringsOf, valueAt } from "../../document/values.js";
import { DOES_NOT_START } from "../../model/fault.js";
import { listHooks } from "../../model/hooks.js";
import type { JsonFile } from "../../model/host.js";
import { topKeys } from "../../model/keys/key-set.js";
import type { ModelName } from "../../model/models/nodes.js";
import type { Node } from "../../model/nodes.js";
import { outlineRule } from "../../model/outline.js";
import { serverAt } from "../../model/servers.js";
import { choice, command, guard, limit, mode, readSettings, rulesIn } from "../../model/settings.js";
import { chosenIn, ENDLESS_RETRIES, matchedOverridesIn, modelsUnder } from "./models.js";
import { readOverrides } from "./overrides.js";

const GUARDS = ["BeforeTool"];

const MEANINGS = {
  "general.defaultApprovalMode": mode({ plan: -1, default: 0, auto_edit: 1, yolo: 2 }),
  "model.name": choice,
  "tools.core": limit(outlineRule),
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
  yield* rulesIn(valueAt(root, "tools", "exclude"), "deny");
  yield* rulesIn(valueAt(root, "tools", "allowed"), "allow");
  yield* listHooks(valueAt(root, "hooks"), GUARDS).filter(({ handler }) => handler.type === "mapping");
  const excluded = stringsOf(valueAt(root, "mcp", "excluded"));
  for (const entry of entriesOf(valueAt(root, "mcpServers"))) {
    yield serverAt(entry, { offBecause: excluded.includes(entry.key) ? "`mcp.excluded` names it" : undefined });
  }
}
