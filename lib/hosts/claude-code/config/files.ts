import type { Mapping } from "../../../../parsers/tree.js";
import type { Place } from "../../../model/place.js";
import { settingsFor } from "../settings.js";

export function isLocal({ path }: Place): boolean {
  return /\.local\.json$/iu.test(path);
}

/** The local file is judged with the shared one, and never the other way round. */
export function sharedSettingsBeside(file: Place): Mapping | undefined {
  return isLocal(file) ? settingsFor({ root: file.root }) : undefined;
}
