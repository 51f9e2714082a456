// A file that looks like one of a host's, and lies where the host never opens it.
import type { Format } from "../../parsers/format.js";
import type { Frontmatter } from "../../parsers/frontmatter/index.js";
import { sourceOfPath } from "../document/wildcards.js";
import { exists, isSameFile, readText } from "../project/disk.js";
import { parentOf, relativeTo } from "../project/paths.js";
import type { FileKind, FrontmatterFile } from "./host.js";
import type { Misplaced } from "./nodes.js";
import type { Location, Place } from "./place.js";

export interface MisplacedPlace extends Place, Pick<Misplaced, "because" | "advice"> {
  readonly kind: "misplaced";
  /** Its name alone shows what it is meant to be. Otherwise only its keys tell it from notes. */
  readonly isCertain?: boolean;
}

/** A file that is found only on a disk that ignores letter case. It is checked as it is read there. */
export interface Miscased {
  /** The part of its path that differs, as the host spells it. */
  readonly spelling?: string;
}

/** A path that people invent, or take over from another host. */
export interface UnreadPath {
  /** From the project's folder. `*` stands for part of a name, and `**` for any folders or none. */
  readonly at: string;
  /** Where the host reads such a thing, from the project's folder. */
  readonly home?: string;
  /** For where more is needed than to move it there. */
  readonly advice?: string;
  /** What the text must hold, where the path does not tell. */
  readonly holds?: RegExp;
  readonly unless?: (location: Location) => boolean;
}

/** A plugin may keep a part at any path that one of these names. */
const PLUGIN_MANIFESTS = [".", ".claude-plugin", ".codex-plugin", ".github/plugin"].map((one) => `${one}/plugin.json`);

const TELLING_KEYS = ["description", "model", "tools"];

export function misplaced(location: Location, because: string, advice: string, isCertain = false): MisplacedPlace {
  return { ...location, kind: "misplaced", because, advice, isCertain };
}

export function misplacedKind(format: Format<Frontmatter>): FileKind {
  return {
    format,
    read({ because, advice, isCertain, frontmatter }: MisplacedPlace & FrontmatterFile) {
      const isDefinition = isCertain === true || TELLING_KEYS.some((key) => frontmatter.root.entries.has(key));
      return isDefinition ? [{ type: "Misplaced", because, advice }] : [];
    },
  };
}

/** Advises to move a file to `target` in `folder`, unless something else is there. */
export function adviseMove(path: string, folder: string, target: string, advice = `Move it to \`${target}\`.`): string {
  const isTaken = exists(`${folder}/${target}`) && !isSameFile(path, `${folder}/${target}`);
  return isTaken ? `Merge it into \`${target}\`, or delete it.` : advice;
}

function isPutToUse({ path, root }: Location, home: string | undefined): boolean {
  if (home !== undefined && isSameFile(path, `${root}/${home}`)) return true;
  return PLUGIN_MANIFESTS.some((name) => readText(`${root}/${name}`).content?.includes(relativeTo(root, path)));
}

/** A `locate` for the paths that a host never reads. */
export function unreadLocator(rows: readonly UnreadPath[]): (path: string) => Place | undefined {
  const patterns = rows.map((row) => ({ ...row, pattern: new RegExp(`/${sourceOfPath(row.at)}$`, "u") }));
  return (path) => {
    const row = patterns.find(({ pattern }) => pattern.test(path));
    if (!row) return undefined;
    const { pattern, home, holds, unless } = row;
    const location = { path, folder: parentOf(path), root: path.slice(0, path.search(pattern)) };
    if (unless?.(location) || isPutToUse(location, home)) return undefined;
    if (holds && !holds.test(readText(path).content ?? "")) return undefined;
    const advice = row.advice ?? adviseMove(path, location.root, home ?? "");
    return misplaced(location, `does not look for \`${relativeTo(location.root, path)}\``, advice, true);
  };
}
