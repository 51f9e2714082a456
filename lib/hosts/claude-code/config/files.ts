import type { Mapping } from "../../../../parsers/tree.js";
import { stringsOf, valueAt } from "../../../document/values.js";
import { normalizePath, parentOf } from "../../../project/paths.js";
import type { JsonSource, Place } from "../../shared/host.js";
import { manifestPath, pluginsAround } from "../discovery/plugins.js";
import { readJson } from "../files.js";
import { settingsFor, settingsPath } from "../settings.js";

/** For a plugin's file, `root` is the plugin's folder. */
export type ConfigFile = Place & JsonSource;

const PROJECT_SETTINGS = /\/\.claude\/settings(?:\.local)?\.json$/u;

function isHooksFile(path: string, root: string): boolean {
  const listed = stringsOf(valueAt(readJson(manifestPath(root)).content, "hooks"));
  return (
    path !== manifestPath(root) && ["hooks/hooks.json", ...listed].some((one) => normalizePath(one, root) === path)
  );
}

export function locateConfig(path: string): Place | undefined {
  if (!path.endsWith(".json")) return undefined;
  const folder = parentOf(path);
  if (PROJECT_SETTINGS.test(path)) return { kind: "settings", path, folder, root: parentOf(folder) };
  const plugin = pluginsAround(path).find(({ root }) => isHooksFile(path, root));
  return plugin && { kind: "hooks", path, folder, root: plugin.root };
}

export function isLocal({ path, root }: Place): boolean {
  return path !== settingsPath(root);
}

/** The local file is judged with the shared one, and never the other way round. */
export function sharedSettingsBeside(file: Place): Mapping | undefined {
  return isLocal(file) ? settingsFor({ root: file.root }) : undefined;
}
