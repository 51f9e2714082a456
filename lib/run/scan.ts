import type { Folders } from "../model/place.js";
import { isInside } from "../project/paths.js";
import { walk, type Found } from "../project/walk.js";
import { classify, holdsCopies, isOpenedPlace, PROBES, type Located } from "./classify.js";

/** What a folder would hold, if a host opens it. A link to any other folder could lead anywhere, and is not followed. */
function placeWithin(folder: string, ownFolders?: Folders): Located | undefined {
  return PROBES.map((probe) => classify(`${folder}/${probe}`, ownFolders)).find(
    (place) => place && isOpenedPlace(place),
  );
}

export interface Scanned extends Omit<Found, "path"> {
  readonly place: Located;
}

/**
 * Every file of ours under a folder, found as the hosts find them. `skips` has no say over a host's own folders.
 * `onOther` hears of all else that the walk comes upon, a linked folder that it does not enter included.
 */
export function* scan(
  root: string,
  ownFolders: Folders = {},
  skips?: (folder: string) => boolean,
  onOther?: (found: Found) => void,
): Generator<Scanned> {
  const ownRoots = Object.values(ownFolders).flatMap((names = []) => names.map((name) => `${root}/${name}`));
  const isOpened = (folder: string): boolean =>
    ownRoots.some((ownRoot) => isInside(ownRoot, folder) || isInside(folder, ownRoot)) ||
    placeWithin(folder) !== undefined;
  const isSkipped = (folder: string): boolean => holdsCopies(folder) || (skips?.(folder) === true && !isOpened(folder));

  function follows(link: string): boolean {
    if (isOpened(link)) return true;
    onOther?.({ path: link });
    return false;
  }

  for (const found of walk(root, { follows, skips: isSkipped })) {
    const { path, problem, isBehindLink } = found;
    const folders = ownRoots.some((ownRoot) => isInside(path, ownRoot)) ? ownFolders : undefined;
    const place = classify(path, folders) ?? (problem === undefined ? undefined : placeWithin(path, folders));
    if (place) yield { place, problem, isBehindLink };
    else onOther?.(found);
  }
}
