// Which hosts count as the readers of a file.
import { groupBy } from "../document/groups.js";
import type { Folders, Role } from "../model/place.js";
import { remember } from "../project/cache.js";
import { exists } from "../project/disk.js";
import { nameOf, parentOf } from "../project/paths.js";
import { holds } from "../project/walk.js";
import type { Located } from "./classify.js";
import { HOSTS } from "./hosts.js";

const SIGNS = new Map(HOSTS.map(({ id, signs }) => [id as string, signs]));

/** In this very letter case, so that every disk gives the same answer. */
const hasSign = (path: string): boolean => exists(path) && holds(parentOf(path), nameOf(path));

/** The hosts that have a file in their own places. */
const hostsAt = remember(
  (root) => new Set([...SIGNS].flatMap(([id, signs]) => (signs.some((sign) => hasSign(`${root}/${sign}`)) ? id : []))),
);

/** The hosts that a config names, by its preset or by giving them folders. */
export function hostsNamedBy(presetHosts: readonly string[], ownFolders: Folders): string[] {
  const withFolders = HOSTS.filter(({ folders = {} }) =>
    Object.keys(folders).some((option) => ownFolders[option]?.length),
  );
  return [...presetHosts, ...withFolders.map(({ id }) => id)];
}

export function isHostInUse({ type: { host }, root }: Located, named: readonly string[]): boolean {
  return named.includes(host.id) || hostsAt(root).has(host.id);
}

/** Of what a file is to all hosts, the places of those that count. `named` are the hosts that the config names. */
export function countedPlaces(all: readonly Located[], named: readonly string[]): Located[] {
  const isRead = all.some(({ kind, role }) => kind !== "misplaced" && role !== "guest");
  const places = all.filter(({ kind, role = "owner", type }) => {
    // One host's own file is not misplaced for looking like another's.
    return type.host.id !== "skills" && !(isRead && kind === "misplaced" && role === "owner");
  });
  const withRole = (...roles: Role[]): Located[] => places.filter(({ role = "owner" }) => roles.includes(role));
  const isInUse = (place: Located): boolean => isHostInUse(place, named);
  const inUse = [...withRole("owner"), ...withRole("inventor", "usual").filter(isInUse)];
  const main =
    [inUse, withRole("inventor"), withRole("usual"), withRole("possible")].find(({ length }) => length > 0) ?? [];
  const counted = [...main, ...withRole("guest").filter(isInUse)];
  // A host may come upon one file by several ways.
  return Array.from(groupBy(counted, ({ type }) => type.host).values(), ([strongest]) => strongest);
}
