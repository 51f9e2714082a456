import { remember } from "../project/cache.js";
import { isToolFolder } from "../project/walk.js";
import { HOSTS } from "./index.js";
import { CLAIM, type FileType, type Folders, type Host, type Place } from "./shared/host.js";

/** One kind of one host's files. */
export interface OwnedType extends FileType {
  /** `host/kind`. */
  readonly id: string;
  readonly kind: string;
  readonly host: Host;
  readonly claim: number;
  /** The other hosts whose checks it also has. */
  readonly visitors: readonly Host[];
}

export interface Located extends Place {
  readonly type: OwnedType;
}

export const FILE_TYPES: readonly OwnedType[] = HOSTS.flatMap((host) =>
  Object.entries(host.files).map(([kind, type]) => {
    const id = `${host.id}/${kind}`;
    const visitors = HOSTS.filter(({ visits }) => visits?.includes(id));
    const claim = type.claim ?? (kind === "misplaced" ? CLAIM.misplaced : CLAIM.full);
    return { ...type, id, kind, host, claim, visitors };
  }),
);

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

/** A path has one owner: the first host that reads it, or else the first that knows it without reading it. */
function locate(path: string, ownFolders: Folders): Located | undefined {
  let unread: Located | undefined;
  for (const host of hostsToAsk(path)) {
    const place = host.locate(path, ownFolders);
    const type = place && FILE_TYPES.find((candidate) => candidate.host === host && candidate.kind === place.kind);
    if (type && type.claim > CLAIM.misplaced) return { type, ...place };
    unread ??= type && { type, ...place };
  }
  return unread;
}

const locateAsStandard = remember((path) => locate(path, {}));

/** What a normalized path is to its host, if it has one. */
export function classify(path: string, ownFolders?: Folders): Located | undefined {
  if (!couldBeOurs(path)) return undefined;
  const standard = locateAsStandard(path);
  if (!ownFolders || standard?.type.claim === CLAIM.full) return standard;
  const own = locate(path, ownFolders);
  // A team's own `skills` is not the one in `.agents/skills`.
  return !standard || (own && own.root.length <= standard.root.length) ? own : standard;
}
