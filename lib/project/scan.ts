import { classify } from "./classify.js";
import { isInside } from "./paths.js";
import type { Folders, Place } from "./places.js";
import { walk, type Found } from "./walk.js";

/** What a folder that a host opens would hold. A link to any other folder could lead anywhere, and is not followed. */
const PROBES = [
  "*.md",
  "SKILL.md",
  "*/SKILL.md",
  "agents/*.md",
  "agent-harness.json",
  "harness.json",
  "*/harness.json",
];

function placeWithin(folder: string): Place | undefined {
  return PROBES.map((probe) => classify(`${folder}/${probe}`)).find((place) => place && place.kind !== "misplaced");
}

export interface Scanned extends Omit<Found, "path"> {
  readonly place: Place;
}

/** Every file of ours under a folder, found as the hosts find them. `skips` is not asked about a host's folder. */
export function* scan(root: string, ownFolders: Folders = {}, skips?: (folder: string) => boolean): Generator<Scanned> {
  const ownRoots = Object.values(ownFolders as Record<string, string[]>).flatMap((names) =>
    names.map((name) => `${root}/${name}`),
  );
  const isOpened = (folder: string): boolean =>
    ownRoots.some((ownRoot) => isInside(ownRoot, folder) || isInside(folder, ownRoot)) ||
    placeWithin(folder) !== undefined;
  const route = { follows: isOpened, skips: skips && ((folder: string) => skips(folder) && !isOpened(folder)) };
  for (const { path, problem, isBehindLink } of walk(root, route)) {
    const folders = ownRoots.some((ownRoot) => isInside(path, ownRoot)) ? ownFolders : undefined;
    const place = classify(path, folders) ?? (problem === undefined ? undefined : placeWithin(path));
    if (place) yield { place, problem, isBehindLink };
  }
}
