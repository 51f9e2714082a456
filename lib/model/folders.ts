import { parentOf } from "../project/paths.js";
import type { Folders, Place } from "./place.js";

export interface FoundFolder<Option> {
  readonly option: Option;
  readonly root: string;
  readonly folder: string;
}

/** The standard folder, or the team's own, that holds a path. Of folders inside one another, the innermost decides. */
export function findFolder<Option extends string>(
  path: string,
  standard: Readonly<Record<Option, string>>,
  ownFolders: Folders,
): FoundFolder<Option> | undefined {
  let innermost: FoundFolder<Option> | undefined;
  function consider(option: Option, name: string): void {
    // Most paths are ruled out here, before a string is built.
    const index = path.includes(name) ? path.lastIndexOf(`/${name}/`) : -1;
    if (index <= (innermost?.root.length ?? -1)) return;
    const root = path.slice(0, index);
    innermost = { option, root, folder: `${root}/${name}` };
  }
  for (const option in standard) {
    consider(option, standard[option]);
    for (const name of ownFolders[option] ?? []) consider(option, name);
  }
  return innermost;
}

/** Files that a host opens by name. */
export interface NamedFiles extends Pick<Place, "kind" | "role"> {
  /** From the project's folder. */
  readonly at: readonly string[];
}

export const CLAUDE_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];

export function findNamedFile(path: string, rows: readonly NamedFiles[]): Place | undefined {
  for (const { at, kind, role } of rows) {
    const name = at.find((one) => path.endsWith(`/${one}`));
    if (name) return { kind, role, path, folder: parentOf(path), root: path.slice(0, -name.length - 1) };
  }
  return undefined;
}
