// One folder that several hosts read, as when `.opencode/agents` is a link to `.claude/agents`.
import { remember } from "../project/cache.js";
import { exists, locationOf, realPathOf } from "../project/disk.js";
import { isInside } from "../project/paths.js";
import { classify, STANDARD_FOLDERS, type Located } from "./classify.js";

/** A project's standard folders that are there, each with where it really lies. */
const foldersOf = remember((root) =>
  Object.values(STANDARD_FOLDERS)
    .map((name) => `${root}/${name}`)
    .filter(exists)
    .map((folder) => ({ folder, real: realPathOf(folder) })),
);

/** What a file is to the other hosts of its project. A skill has one judge, since hosts differ in which keys it may have. */
export function placesForOtherHosts({ path, root, kind, type }: Located): Located[] {
  const folders = foldersOf(root);
  if (kind === "skill" || folders.length < 2) return [];
  const location = locationOf(path);
  return folders.flatMap(({ folder, real }) => {
    const place = isInside(location, real) ? classify(folder + location.slice(real.length)) : undefined;
    return place?.type.counts && place.type.host !== type.host ? place : [];
  });
}
