import type { Folders, ScannedKind } from "./project/places.js";

export const NAMESPACE = "agent-config";

/**
 * What the presets tell the rules through `settings`. Sets are objects, because ESLint merges those where it would
 * replace a list, and so presets can be combined.
 */
export interface Settings {
  readonly folders?: Partial<Record<keyof Folders, Record<string, true>>>;
  readonly required?: Partial<Record<ScannedKind, true>>;
  /** False on an ESLint config that is not the one in use. */
  readonly isAnchor?: boolean;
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
