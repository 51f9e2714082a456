import type { Folders, ScannedKind } from "./project/places.js";

export const NAMESPACE = "agent-config";

/** What the presets tell the rules through `settings`. ESLint merges these, so presets can be combined. */
export interface Settings {
  readonly folders?: Partial<Record<keyof Folders, Record<string, true>>>;
  readonly required?: Partial<Record<ScannedKind, true>>;
  /** False on an ESLint config that is not the one in use. */
  readonly isAnchor?: boolean;
}

export function settingsIn(shared: Record<string, unknown>): Settings {
  return shared[NAMESPACE] ?? {};
}

export function ownFoldersIn({ folders = {} }: Settings): Folders {
  return Object.fromEntries(Object.entries(folders).map(([kind, names]) => [kind, Object.keys(names)]));
}
