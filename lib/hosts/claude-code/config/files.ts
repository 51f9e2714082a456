import type { Mapping } from "../../../../parsers/tree.js";
import type { JsonSource, Place } from "../../shared/host.js";
import { settingsFor, settingsPath } from "../settings.js";

/** For a plugin's file, `root` is the plugin's folder. */
export type ConfigFile = Place & JsonSource;

export function isLocal({ path, root }: Place): boolean {
  return path !== settingsPath(root);
}

/** The local file is judged with the shared one, and never the other way round. */
export function sharedSettingsBeside(file: Place): Mapping | undefined {
  return isLocal(file) ? settingsFor({ root: file.root }) : undefined;
}
