// The models that an agent or the settings name.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, valueAt } from "../../../document/values.js";
import type { JsonSource, Place } from "../../shared/host.js";
import { pinsIn, type Pin } from "../../shared/pins.js";
import type { Definition } from "../files.js";
import { modelsBehind } from "../models.js";
import { modelOf, resolveModel, settingsOf } from "../resolve.js";
import { UNCHOSEN } from "../schema.js";

const ALIAS_KEYS = ["aliases", "customAliases"];

function resolvePins(pins: readonly Pin[], settings: Value | undefined): Pin[] {
  return pins.flatMap((pin) => {
    const model = pin.model.replace(/^models\//u, "");
    const custom = ALIAS_KEYS.map((key) => valueAt(settings, "modelConfigs", key, model, "modelConfig", "model"));
    const target = custom.map(modelOf).findLast(Boolean) ?? model;
    return UNCHOSEN.test(model) ? [] : { ...pin, model, standsFor: modelsBehind(target) ?? [target] };
  });
}

export function pinsOfAgent(file: Definition): Pin[] {
  const { entry, declared, override } = resolveModel(file);
  return declared && !override ? resolvePins(pinsIn(entry, "agent"), settingsOf(file)) : [];
}

export function pinsOfSettings({ json: { root } }: Place & JsonSource): Pin[] {
  const configs = [
    ...entriesOf(valueAt(root, "agents", "overrides")).map(({ value }) => value),
    ...ALIAS_KEYS.flatMap((key) => entriesOf(valueAt(root, "modelConfigs", key))).map(({ value }) => value),
    ...["overrides", "customOverrides"].flatMap((key) => itemsOf(valueAt(root, "modelConfigs", key))),
  ];
  const ofAgents = configs.flatMap((config) => pinsIn(entryAt(config, "modelConfig", "model"), "agent"));
  return resolvePins([...pinsIn(entryAt(root, "model", "name"), "session"), ...ofAgents], root);
}
