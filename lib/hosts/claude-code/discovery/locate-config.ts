// Settings, and a plugin's files of hooks.
import { stringsOf, valueAt } from "../../../document/values.js";
import type { Place } from "../../../model/place.js";
import { normalizePath, parentOf } from "../../../project/paths.js";
import { readJson } from "../files.js";
import { manifestPath, pluginsAround } from "./plugins.js";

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
