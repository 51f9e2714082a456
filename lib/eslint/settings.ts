import type { Folders } from "../model/place.js";
import type { OwnedType } from "../run/classify.js";

export const NAMESPACE = "agent-config";

/**
 * What the presets tell the rules through `settings`. Sets are objects, because ESLint merges those where it would
 * replace a list, and so presets can be combined.
 */
export interface Settings {
  readonly folders?: Record<string, Record<string, true>>;
  /** The ids of the file types that must exist. */
  readonly required?: Record<string, true>;
  /** The ids of the file types that the presets in use cover. */
  readonly kinds?: Record<string, true>;
  /** The ids of the hosts whose own presets are in use. */
  readonly hosts?: Record<string, true>;
  /** False on an ESLint config that is not the one in use. */
  readonly isAnchor?: boolean;
  /** Set on every file that a preset keeps out of ESLint's cache, which is every file of ours. */
  readonly cacheKey?: object;
  /** Ties the cached result of a script that may stand in for the ESLint config to the files that a run misses. */
  readonly standInKey?: object;
  /** Set on a file that other plugins may lint as Markdown. */
  readonly isMarkdown?: true;
  /** The command decides itself which fixes to write, and says why it leaves one. */
  readonly guardsItsWrites?: true;
}

export function settingsIn(shared: Record<string, unknown>): Settings {
  return shared[NAMESPACE] ?? {};
}

export function toSet(names: readonly string[] = []): Record<string, true> {
  return Object.fromEntries(names.map((name) => [name, true]));
}

export function fromSet(set: Record<string, true> = {}): string[] {
  return Object.keys(set);
}

/** Makes a test of whether a kind of file is among those with these ids. */
export function coversKinds(ids: readonly string[]): (type: OwnedType) => boolean {
  return ({ id }) => ids.includes(id);
}

export function toFolderSettings(folders: Folders): Settings["folders"] {
  return Object.fromEntries(Object.entries(folders).map(([option, names]) => [option, toSet(names)]));
}

export function ownFoldersIn({ folders = {} }: Settings): Folders {
  return Object.fromEntries(Object.entries(folders).map(([kind, names]) => [kind, fromSet(names)]));
}
