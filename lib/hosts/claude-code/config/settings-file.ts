// Reads `.claude/settings.json` and `.claude/settings.local.json`.
import type { Value } from "../../../../parsers/tree.js";
import { checkShape, isStray, type ShapeFault } from "../../../document/shape.js";
import { entriesOf } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import { keysUnder, topKeys, type Remedy } from "../../../model/keys/key-set.js";
import { readStrayKeys, type SettingsDialect } from "../../../model/keys/strays.js";
import type { Node } from "../../../model/nodes.js";
import { findStrayHooksIn } from "../hooks/loading.js";
import { readJsonHooks } from "../hooks/read.js";
import { settingsSite, whyHooksAreOff } from "../hooks/site.js";
import { sharedSettingsBeside } from "./files.js";
import { LENIENT, MARKETPLACE_SOURCE, MISPLACED_LIMITS, settingsShape } from "./keys.js";
import { holdsLimit, isSwitchedOn } from "./limits.js";
import { findBadValues, findFatalValues, isForgiven, LOSES_SETTINGS, marketplaceSourcesIn } from "./loading.js";
import { readSessionModels } from "./model.js";
import { powersOfSettings } from "./powers.js";
import { readOutputStyleName, readSessionAgent } from "./references.js";
import { findUnreadKeys, isReadFrom } from "./unread-keys.js";

const SETTINGS_KEYS: SettingsDialect = {
  shape: settingsShape,
  isLimit(path, value) {
    if (path === "sandbox.enabled") return isSwitchedOn(value);
    return holdsLimit({ key: path.slice(path.lastIndexOf(".") + 1), value });
  },
};

/** A key that holds a guard loses the file, and that is the fault. */
function isUnexplained(fault: ShapeFault): boolean {
  return isStray(fault) && !MISPLACED_LIMITS.has(fault.entry.key) && findStrayHooksIn(fault.entry).length === 0;
}

function* readKeys(file: JsonFile, settings: Value): Generator<Node> {
  const shape = settingsShape();
  const found = [...checkShape(settings, shape, "")];
  const faults = [...found.filter(({ type, name }) => type === "invalid" && !name), ...findFatalValues(settings)];
  yield topKeys(file, settings, shape, { faults, loss: LOSES_SETTINGS });

  const ignored = entriesOf(settings)
    .filter((entry) => isReadFrom(file, entry))
    .flatMap((entry) => findBadValues(entry).filter((fault) => LENIENT.includes(entry.key) || isForgiven(fault)));
  yield topKeys(file, settings, shape, { faults: ignored });
  if (settings.type === "mapping") yield* readStrayKeys(file, settings, found.filter(isUnexplained), SETTINGS_KEYS);

  for (const { name, source } of marketplaceSourcesIn(settings)) {
    if (source.value.type !== "scalar") continue;
    const loss: Loss = { effect: "inert", does: "ignores this marketplace", lost: source.range };
    const remedy = (): Remedy => ({ advice: 'Write it as `{ "source": "github", "repo": "owner/name" }`.' });
    yield keysUnder(source, MARKETPLACE_SOURCE, { loss, remedy }, name);
  }
}

export function* readSettingsFile(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: LOSES_SETTINGS, holdsLimit };
  if (!root) return;
  const layers = [sharedSettingsBeside(file), root];
  yield* findUnreadKeys(file, root);
  yield* readKeys(file, root);
  yield* powersOfSettings(root);
  yield* readJsonHooks(root, settingsSite(file, layers), LOSES_SETTINGS, whyHooksAreOff(layers));
  yield* readSessionAgent(file);
  yield* readOutputStyleName(file);
  yield* readSessionModels(file, root);
}
