import type { Folders, Place, ScannedKind } from "./project/places.js";

export const NAMESPACE = "agent-config";

/**
 * What the presets tell the rules through `settings`. Sets are objects, because ESLint merges those where it would
 * replace a list, and so presets can be combined.
 */
export interface Settings {
  readonly folders?: Partial<Record<keyof Folders, Record<string, true>>>;
  readonly required?: Partial<Record<ScannedKind, true>>;
  /** The kinds of file that the presets in use cover. */
  readonly kinds?: Partial<Record<Place["kind"], true>>;
  /** False on an ESLint config that is not the one in use. */
  readonly isAnchor?: boolean;
  /** Set on every file that a preset keeps out of ESLint's cache, which is every file of ours. */
  readonly cacheKey?: object;
  /** The command decides itself which fixes to write, and says why it leaves one. */
  readonly guardsItsWrites?: true;
}

export function settingsIn(shared: Record<string, unknown>): Settings {
  return shared[NAMESPACE] ?? {};
}

export function toFolderSettings(folders: Folders): Settings["folders"] {
  const toSet = (names: string[]): Record<string, true> => Object.fromEntries(names.map((name) => [name, true]));
  const lists = Object.entries(folders as Record<string, string[]>);
  return Object.fromEntries(lists.map(([kind, names]) => [kind, toSet(names)]));
}

export function ownFoldersIn({ folders = {} }: Settings): Folders {
  return Object.fromEntries(Object.entries(folders).map(([kind, names]) => [kind, Object.keys(names)]));
}
