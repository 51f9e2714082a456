// What a path is to each host.
import type { FileKind, Host } from "../model/host.js";
import type { Folders, Place } from "../model/place.js";
import { remember } from "../project/cache.js";
import { isToolFolder } from "../project/walk.js";
import { HOSTS } from "./hosts.js";

/** One kind of one host's files. */
export interface OwnedType extends FileKind {
  /** `host/kind`. */
  readonly id: string;
  readonly kind: string;
  readonly host: Host;
}

export interface Located extends Place {
  readonly type: OwnedType;
}

export const FILE_TYPES: readonly OwnedType[] = HOSTS.flatMap((host) =>
  Object.entries(host.files).map(([kind, type]) => ({ ...type, id: `${host.id}/${kind}`, kind, host })),
);

const TYPE_BY_ID = new Map(FILE_TYPES.map((type) => [type.id, type]));

/** The kinds of file that count as something to check, each with its noun. */
export const COUNTED_KINDS = new Map(FILE_TYPES.flatMap(({ kind, counts }) => (counts ? [[kind, counts.noun]] : [])));

export const STANDARD_FOLDERS: Readonly<Record<string, string>> = Object.fromEntries(
  HOSTS.flatMap(({ folders = {} }) => Object.entries(folders)),
);

const HOSTS_BY_EXTENSION = new Map(
  HOSTS.flatMap(({ extensions }) => extensions).map((extension) => [
    extension,
    HOSTS.filter(({ extensions }) => extensions.includes(extension)),
  ]),
);

export const COPIES = HOSTS.flatMap(({ copies = [] }) => copies.map((folder) => `/${folder}`));

/** From the weakest claim on a file to the strongest. */
const CLAIMS = ["guest", "misplaced", "possible", "usual", "inventor", "owner"];

/** In lower case. Empty for a name without a dot. */
function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot === -1 || path.includes("/", dot) || path.includes("\\", dot) ? "" : path.slice(dot + 1).toLowerCase();
}

/** Rules out most files of a repository at once. */
export function couldBeOurs(path: string): boolean {
  return HOSTS_BY_EXTENSION.has(extensionOf(path));
}

export function holdsCopies(folder: string): boolean {
  return COPIES.some((copies) => folder.endsWith(copies));
}

export function isSkippedFolder(folder: string): boolean {
  return isToolFolder(folder) || holdsCopies(folder);
}

/** In a folder such as `.gemini`, a host also reports a file that was saved with another host's extension. */
function hostsToAsk(path: string): readonly Host[] {
  const extension = extensionOf(path);
  return extension !== "" && path.includes("/.") ? HOSTS : (HOSTS_BY_EXTENSION.get(extension) ?? []);
}

export function claimOf({ kind, role = "owner" }: Place): number {
  return CLAIMS.indexOf(kind === "misplaced" && role !== "guest" ? kind : role);
}

/** The strongest first. Of two that are equal, the earlier one stays ahead. */
export function byClaim(places: readonly Located[]): Located[] {
  return places.toSorted((a, b) => claimOf(b) - claimOf(a));
}

export function locatedAs(host: Host, place: Place | undefined): Located | undefined {
  const type = place && TYPE_BY_ID.get(`${host.id}/${place.kind}`);
  return type && { type, ...place };
}

function locate(path: string, ownFolders: Folders): Located[] {
  const places = byClaim(hostsToAsk(path).flatMap((host) => locatedAs(host, host.locate(path, ownFolders)) ?? []));
  // A guest alone makes no file ours.
  return places[0]?.role === "guest" ? [] : places;
}

const locateAsStandard = remember((path) => locate(path, {}));

/** What a normalized path is to each host that knows it, by the strength of their claims. */
export function placesAt(path: string, ownFolders: Folders = {}): readonly Located[] {
  if (!couldBeOurs(path)) return [];
  const standard = locateAsStandard(path);
  const [first] = standard;
  if (Object.keys(ownFolders).length === 0 || (first && claimOf(first) === CLAIMS.length - 1)) return standard;
  const own = locate(path, ownFolders);
  // A team's own `skills` is not the one in `.agents/skills`.
  return !first || (own[0] && own[0].root.length <= first.root.length) ? own : standard;
}

/** Whether a preset for some kinds checks a file. A host that only may read it does not make it so. */
export function isCoveredBy(covers: (type: OwnedType) => boolean, places: readonly Located[]): boolean {
  return places.some(
    ({ type, role }, index) => covers(type) && (index === 0 || (role !== "guest" && role !== "possible")),
  );
}

/** The strongest claim names and counts a file. */
export function classify(path: string, ownFolders?: Folders): Located | undefined {
  return placesAt(path, ownFolders)[0];
}
