// Hooks in settings, in a plugin's hooks file and in a manifest.
import type { Value } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../../document/values.js";
import { nameOf, normalizePath } from "../../../project/paths.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { checkEvents, EVENT_FAULTS, type HookOptions } from "../hooks/check.js";
import { GUARD_EVENTS } from "../hooks/events.js";
import {
  findFatalConfigHooks,
  findFatalEvents,
  findMalformedHooks,
  findStrayGuardsWithin,
  type Malformed,
} from "../hooks/shape.js";
import { pluginSite, projectSite, type HookSite } from "../hooks/site.js";
import { sharedSettingsBeside, type ConfigFile } from "./files.js";
import { FILE_IS_LOST } from "./values.js";

const TYPES = [...EVENT_FAULTS, "fatalConfigHook"] as const;
const PLUGIN_IS_LOST = "the whole plugin fails to load";

function* refuse(malformed: readonly Malformed[], outcome: string): Faults<typeof TYPES> {
  for (const { range, problem } of malformed) {
    yield { type: "fatalConfigHook", range, data: { problem, outcome }, isFatal: true };
  }
}

function* checkWrapped(root: Value, site: HookSite, outcome: string, options: HookOptions): Faults<typeof TYPES> {
  const fatal = findFatalConfigHooks(root);
  yield* refuse(fatal, outcome);
  const hooks = entryAt(root, "hooks");
  if (hooks?.value.type === "mapping") yield* checkEvents(hooks.value, site, options);
  else if (hooks && fatal.length === 0) {
    for (const { range, problem } of findMalformedHooks(hooks)) {
      yield { type: "malformedHook", range, data: { problem } };
    }
  }
}

export const checkSettingsHooks = defineCheck(TYPES, function* (file: ConfigFile, options: HookOptions) {
  const { root } = file.json;
  if (root?.type !== "mapping") return;
  const site = projectSite(file, [root, sharedSettingsBeside(file)], GUARD_EVENTS);
  yield* checkWrapped(root, site, FILE_IS_LOST, options);
});

export const checkHooksFile = defineCheck(
  [...TYPES, "unwrappedHooks"],
  function* (file: ConfigFile, options: HookOptions) {
    const { root } = file.json;
    if (!root) return;
    const isWrapped = valueAt(root, "hooks")?.type === "mapping" || valueAt(root, "modules") !== undefined;
    if (isWrapped || findFatalConfigHooks(root).length > 0) {
      yield* checkWrapped(root, pluginSite(file.text, file.root, GUARD_EVENTS), PLUGIN_IS_LOST, options);
    } else {
      const range = (entryAt(root, "hooks") ?? entriesOf(root)[0])?.keyRange ?? root.range;
      yield { type: "unwrappedHooks", range, isFatal: true };
    }
  },
);

/** Each plugin that a manifest describes, with its folder if that is in the repository. */
function pluginsIn({ json, path, root }: ConfigFile): [plugin: Value | undefined, folder?: string][] {
  if (nameOf(path) === "plugin.json") return [[json.root, root]];
  return itemsOf(valueAt(json.root, "plugins")).map((entry) => {
    const source = stringOf(valueAt(entry, "source"));
    return [entry, source?.startsWith(".") ? normalizePath(source, root).replace(/\/$/u, "") : undefined];
  });
}

export const checkInlineHooks = defineCheck(TYPES, function* (file: ConfigFile, options: HookOptions) {
  for (const [plugin, folder] of pluginsIn(file)) {
    const strays = entriesOf(plugin).filter(({ key }) => GUARD_EVENTS.includes(key));
    yield* refuse(strays.flatMap(findStrayGuardsWithin), PLUGIN_IS_LOST);
    const value = valueAt(plugin, "hooks");
    // The other items are the paths of hooks files.
    for (const hooks of [value, ...itemsOf(value)].filter((item) => item?.type === "mapping")) {
      yield* refuse(findFatalEvents(hooks), PLUGIN_IS_LOST);
      yield* checkEvents(hooks, pluginSite(file.text, folder, GUARD_EVENTS), options);
    }
  }
});
