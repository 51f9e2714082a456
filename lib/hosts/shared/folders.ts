import type { Folders } from "./host.js";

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
  for (const option of Object.keys(standard) as Option[]) {
    for (const name of [standard[option], ...(ownFolders[option] ?? [])]) {
      const index = path.lastIndexOf(`/${name}/`);
      if (index <= (innermost?.root.length ?? -1)) continue;
      const root = path.slice(0, index);
      innermost = { option, root, folder: `${root}/${name}` };
    }
  }
  return innermost;
}
