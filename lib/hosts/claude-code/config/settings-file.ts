// Reads `.claude/settings.json` and `.claude/settings.local.json`.
import type { Mapping, Value } from "../../../../parsers/tree.js";
import { anything, isRefusal, isStray, type ShapeFault, type StrayKey } from "../../../document/shape.js";
import { entriesOf, entryAt, hasContent, mappingOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { strayEvent } from "../../../model/hooks.js";
import type { JsonFile } from "../../../model/host.js";
import { keysUnder, topKeys, type DeadKey, type Remedy } from "../../../model/keys/key-set.js";
import { readStrayKeys, type SettingsDialect } from "../../../model/keys/strays.js";
import type { Node } from "../../../model/nodes.js";
import { holdsDotFiles } from "../../../project/dot-files.js";
import { HOOK_EVENTS } from "../hooks/events.js";
import { findStrayHooksIn } from "../hooks/loading.js";
import { readJsonHooks, settingsSite, whyHooksAreOff } from "../hooks/read.js";
import { isLocal, sharedSettingsBeside } from "../settings.js";
import {
  DEPRECATED,
  FOR_THE_LOCAL_FILE,
  holdsLimit,
  LENIENT,
  MODES_NOT_FOR_PROJECTS,
  NOT_FOR_PROJECTS,
  OTHER_NAMES,
  SET_ELSEWHERE,
  settingsShape,
  VARIABLES_NOT_FOR_PROJECTS,
} from "./keys.js";
import {
  faultsIn,
  findFatalValues,
  isUnknownKindOfSource,
  liesIn,
  LOSES_SETTINGS,
  marketplaceFaultsIn,
} from "./loading.js";
import { readSessionModels } from "./model.js";
import { powersOfSettings } from "./powers.js";
import { readOutputStyleName, readSessionAgent } from "./references.js";

const SETTINGS_KEYS: SettingsDialect = {
  shape: settingsShape,
  otherNames: OTHER_NAMES,
  isLimit(path, value) {
    if (path === "sandbox.enabled") return scalarOf(value) === true;
    return holdsLimit({ key: path.slice(path.lastIndexOf(".") + 1), value });
  },
};

const IN_PROJECT = "in a project's settings";

/** The keys that Claude Code reads only from other settings than these, by their paths. */
function keysForOtherFiles(file: JsonFile, settings: Value): (DeadKey & { name: string })[] {
  if (holdsDotFiles(file.root)) return [];
  const unread = (paths: readonly string[], where: string, advice: string): (DeadKey & { name: string })[] =>
    paths.flatMap((name) => {
      const entry = entryAt(settings, ...name.split("."));
      return entry ? { type: "DeadKey", entry, name, where, advice } : [];
    });
  const mode = stringOf(valueAt(settings, "permissions", "defaultMode")) ?? "";
  const modes = MODES_NOT_FOR_PROJECTS.includes(mode) ? ["permissions.defaultMode"] : [];
  return [
    ...unread(NOT_FOR_PROJECTS, IN_PROJECT, "Move it to the user's or the managed settings."),
    ...unread(isLocal(file) ? [] : FOR_THE_LOCAL_FILE, "in the shared file", "Move it to `settings.local.json`."),
    ...unread(VARIABLES_NOT_FOR_PROJECTS, IN_PROJECT, "Set it in your shell or in `~/.claude/settings.json`."),
    ...unread(modes, IN_PROJECT, "Set it in `~/.claude/settings.json`.").map((key) => ({
      ...key,
      name: `"defaultMode": "${mode}"`,
    })),
  ];
}

/** A key has one finding: that its value loses the file, else that it is unread or old, else that its value is bad. */
function* readKnownKeys(file: JsonFile, settings: Value): Generator<Node> {
  const fatal = findFatalValues(settings);
  yield topKeys(file, settings, settingsShape(), { faults: fatal, loss: LOSES_SETTINGS });
  const isTolerated = (path: string): boolean => !fatal.some((fault) => liesIn(fault, path));

  const unread = keysForOtherFiles(file, settings).filter(({ name }) => isTolerated(name));
  yield* unread;
  for (const [old, advice] of DEPRECATED) {
    const range = entryAt(settings, old)?.keyRange;
    if (range && isTolerated(old)) yield { type: "OldName", old, range, advice };
  }

  const judged = [...unread.map(({ name }) => name), ...DEPRECATED.keys()];
  const isIgnored = (fault: ShapeFault): boolean =>
    isRefusal(fault) && LENIENT.some((path) => liesIn(fault, path) && !judged.includes(path));
  yield topKeys(file, settings, settingsShape(), { faults: faultsIn(settings).filter(isIgnored) });

  for (const { entry, faults } of marketplaceFaultsIn(settings)) {
    if (faults.some(isUnknownKindOfSource)) continue;
    const loss: Loss = { effect: "inert", does: "ignores this marketplace", lost: entry.range };
    const remedy = (): Remedy | undefined =>
      mappingOf(valueAt(entry.value, "source"))
        ? undefined
        : { advice: 'Write `"source": { "source": "github", "repo": "owner/name" }`.' };
    yield keysUnder(entry, anything, { faults, loss, remedy });
  }
}

function* readUnknownKeys(file: JsonFile, settings: Mapping): Generator<Node> {
  const others: StrayKey[] = [];
  for (const stray of faultsIn(settings).filter(isStray)) {
    const { entry, parent } = stray;
    // A key that holds a guard loses the file, and that is the fault.
    if (findStrayHooksIn(entry).length > 0) continue;
    // An empty list under a guessed name promises nothing.
    if ((OTHER_NAMES.has(entry.key) || entry.key === "ignorePatterns") && !hasContent(entry.value)) continue;
    const isLimit = holdsLimit(entry);
    const byKey = parent === settings || isLimit ? SET_ELSEWHERE.get(entry.key) : undefined;
    const home = byKey ?? SET_ELSEWHERE.get(`${stray.name}.${entry.key}`);
    if (home !== undefined) yield { type: "DeadKey", entry, advice: `Use ${home}.`, isLimit };
    else if (parent === settings && HOOK_EVENTS.has(entry.key)) yield strayEvent(entry);
    else others.push(stray);
  }
  yield* readStrayKeys(file, settings, others, SETTINGS_KEYS);
}

function* readPluginNames(settings: Value): Generator<DeadKey> {
  for (const entry of entriesOf(valueAt(settings, "enabledPlugins"))) {
    if (/.@./u.test(entry.key) || scalarOf(entry.value) !== true) continue;
    const advice = `Write \`${entry.key.replace(/@.*/su, "") || "name"}@marketplace\`.`;
    yield { type: "DeadKey", entry, where: "without its marketplace", result: "the plugin stays off", advice };
  }
}

export function* readSettingsFile(file: JsonFile): Generator<Node> {
  const { root } = file.json;
  yield { type: "Syntax", loss: LOSES_SETTINGS, holdsLimit };
  if (!root) return;
  yield* readKnownKeys(file, root);
  if (root.type !== "mapping") return;
  const layers = [sharedSettingsBeside(file), root];
  yield* readUnknownKeys(file, root);
  yield* readPluginNames(root);
  yield* powersOfSettings(root);
  yield* readJsonHooks(root, settingsSite(file, layers), LOSES_SETTINGS, whyHooksAreOff(layers));
  yield* readSessionAgent(file);
  yield* readOutputStyleName(file);
  yield* readSessionModels(file, root);
}
