// What a path is to each host.
import { posix } from "node:path";
import { splitWords } from "../document/text.js";
import type { FileKind, Host } from "../model/host.js";
import { misplaced, type Miscased } from "../model/misplaced.js";
import type { Folders, Place } from "../model/place.js";
import { remember } from "../project/cache.js";
import { exists, isSameFile } from "../project/disk.js";
import { parentOf } from "../project/paths.js";
import { textLinkAt } from "../project/text-links.js";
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

/** What the hosts' folders hold. */
export const PROBES = [...new Set(HOSTS.flatMap(({ probes }) => probes))];

/** A project, its innermost name that starts with a dot with any next step, and the rest. */
const HOST_FOLDER = /^(.*)\/(\.[^/]+(?:\/[^/]+)?)(.*)$/su;
/** In one of these, a link that was checked out as text would pass, or be taken for bad syntax. */
const OFTEN_LINKED = splitWords("agent command hooks instructions mcp mode outputStyle prompt rule settings skill");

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

function askHosts(path: string, ownFolders: Folders): Located[] {
  return hostsToAsk(path).flatMap((host) => locatedAs(host, host.locate(path, ownFolders)) ?? []);
}

/** Whether a host is known to open a place. */
export function isOpenedPlace({ kind, role }: Place): boolean {
  return kind !== "misplaced" && role !== "possible";
}

/** What a path such as `.claude/Agents/a.md` is on a disk that ignores letter case. */
function inOtherCase(path: string, ownFolders: Folders): (Located & Miscased)[] {
  const [, root = "", written = "", rest = ""] = HOST_FOLDER.exec(path) ?? [];
  const spelling = written.toLowerCase();
  if (spelling === written) return [];
  const meant = `${root}/${spelling}${rest}`;
  if (exists(meant) && !isSameFile(path, meant)) return [];
  return askHosts(meant, ownFolders)
    .filter((place) => isOpenedPlace(place) && place.root === root)
    .map((place) => ({ ...place, path, folder: path.slice(0, place.folder.length), spelling }));
}

/** The places that are lost, if the path is a link that git wrote as text. `places` are those of the path itself. */
function behindTextLink(path: string, places: readonly Located[], ownFolders: Folders): Located[] {
  const mayBeFile = places.some(({ kind }) => OFTEN_LINKED.includes(kind));
  const mayBeFolder = places.length === 0 && path.includes("/.") && posix.extname(path) === "";
  const link = mayBeFile || mayBeFolder ? textLinkAt(path) : undefined;
  if (!link) return [];
  const lost = link === "file" ? places : PROBES.flatMap((probe) => askHosts(`${path}/${probe}`, ownFolders));
  const because = "finds only the text that git writes in the place of a link when `core.symlinks` is off";
  const advice = "Turn that setting on and check this path out again, or commit a copy.";
  return lost.filter(isOpenedPlace).flatMap(({ type, root, role }) => {
    const location = { path, folder: parentOf(path), root, role };
    return locatedAs(type.host, misplaced(location, because, advice, true)) ?? [];
  });
}

function locate(path: string, ownFolders: Folders): Located[] {
  const asWritten = askHosts(path, ownFolders);
  const found = asWritten.length > 0 ? asWritten : inOtherCase(path, ownFolders);
  const lost = behindTextLink(path, found, ownFolders);
  const places = byClaim(lost.length > 0 ? lost : found);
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
