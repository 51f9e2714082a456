// Reads `.claude/settings.json` and `.claude/settings.local.json`.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { fold, nearMiss } from "../../../document/near-miss.js";
import { checkShape, isStray, openObject, type StrayKey } from "../../../document/shape.js";
import { entriesOf } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { JsonFile } from "../../../model/host.js";
import { keysUnder, topKeys, type KeySet, type Remedy } from "../../../model/keys/key-set.js";
import type { Node } from "../../../model/nodes.js";
import { findStrayHooksIn } from "../hooks/loading.js";
import { readJsonHooks } from "../hooks/read.js";
import { settingsSite, whyHooksAreOff } from "../hooks/site.js";
import { sharedSettingsBeside } from "./files.js";
import { MARKETPLACE_SOURCE, MISPLACED_LIMITS, SETTINGS } from "./keys.js";
import { holdsLimit, isSwitchedOn } from "./limits.js";
import { findBadValues, findFatalValues, LOSES_SETTINGS, marketplaceSourcesIn } from "./loading.js";
import { readSessionModels } from "./model.js";
import { powersOfSettings } from "./powers.js";
import { readOutputStyleName, readSessionAgent } from "./references.js";
import { findUnreadKeys, isReadFrom } from "./unread-keys.js";

const TOP_LEVEL = openObject(Object.fromEntries(Array.from(SETTINGS, ([key, { shape }]) => [key, shape])));

/** With a value of another kind, a similar word such as `agents` is the team's own key. */
function isMisspelt({ entry, fields }: StrayKey): boolean {
  const meant = nearMiss(entry.key, fields.keys());
  if (meant === undefined || MISPLACED_LIMITS.has(entry.key) || findStrayHooksIn(entry).length > 0) return false;
  return fold(entry.key) === fold(meant) || fields.get(meant)?.accepts(entry.value) === true;
}

function losesLimit({ value }: Entry, meant = ""): boolean {
  return meant === "enabled" ? isSwitchedOn(value) : holdsLimit({ key: meant, value });
}

function* readKeys(file: JsonFile, settings: Value): Generator<KeySet> {
  const own = [...checkShape(settings, TOP_LEVEL, "")].filter((fault) =>
    isStray(fault) ? isMisspelt(fault) : !fault.name,
  );
  const faults = [...own, ...findFatalValues(settings)];
  yield topKeys(file, settings, TOP_LEVEL, { faults, loss: LOSES_SETTINGS, losesLimit });

  const lenient = entriesOf(settings).filter((entry) => SETTINGS.get(entry.key)?.isLenient && isReadFrom(file, entry));
  yield topKeys(file, settings, TOP_LEVEL, { faults: lenient.flatMap(findBadValues) });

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
  yield* readKeys(file, root);
  yield* findUnreadKeys(file, root);
  yield* powersOfSettings(root);
  yield* readJsonHooks(root, settingsSite(file, layers), LOSES_SETTINGS, whyHooksAreOff(layers));
  yield* readSessionAgent(file);
  yield* readOutputStyleName(file);
  yield* readSessionModels(file, root);
}
