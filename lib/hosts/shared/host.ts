import type { Format } from "../../../parsers/format.js";
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { JsonDocument } from "../../../parsers/json/index.js";
import type { Behaviour } from "./behaviour.js";

/** Folders by the `createConfig` option that names them, such as `agents`. Each is relative to its project. */
export type Folders = Readonly<Partial<Record<string, readonly string[]>>>;

/** What a path is to the host that reads it. */
export interface Place {
  /** Its key in the host's `files`. The kind `misplaced` is a would-be file that the host never opens. */
  readonly kind: string;
  readonly path: string;
  /** The folder that the host searches for this kind. */
  readonly folder: string;
  /** The project's folder. */
  readonly root: string;
}

export interface Source {
  /** Less any byte order mark. */
  readonly text: string;
  readonly hasBom: boolean;
  readonly cwd: string;
  readonly ownFolders: Folders;
  /** Only ESLint shows them. Otherwise a check may spare itself those that are costly. */
  readonly wantsSuggestions?: boolean;
}

export interface FrontmatterSource extends Source {
  readonly frontmatter: Frontmatter;
}

export interface JsonSource extends Source {
  readonly json: JsonDocument;
}

/** Where links or `createConfig` give one file several places, the strongest claim decides whose it is. */
export const CLAIM = { unowned: 0, misplaced: 1, oneReader: 2, severalReaders: 3, full: 4 } as const;

export interface FileType {
  readonly format: Format;
  /** Set for a kind that counts as something to check. */
  readonly counts?: { readonly noun: string; readonly example: string };
  /** It is not the kind `agent`, but may define agents too. */
  readonly holdsAgents?: true;
  /** One of `CLAIM`. Defaults to `full`. */
  readonly claim?: number;
  /** The ids of other hosts that read it. Their presets cover it too. */
  readonly alsoReadBy?: readonly string[];
}

/** A program that reads agent configuration: which files are its own, and where they lie. */
export interface Host<Id extends string = string, Kind extends string = string> {
  /** Names its preset. */
  readonly id: Id;
  /** For messages. */
  readonly name: string;
  readonly files: Readonly<Record<Kind, FileType>>;
  /** The kind without which its preset has nothing to check. */
  readonly mainKind: NoInfer<Kind>;
  /** Other hosts' kinds of file, as `host/kind`, on which it has checks of its own. */
  readonly visits?: readonly string[];
  /** What it does with its files. That is most of the code, which the command loads only for a host that is in use. */
  load(): Promise<{ readonly default: Behaviour<NoInfer<Kind>> }>;
  /** Every extension that `locate` may accept, in lower case. */
  readonly extensions: readonly string[];
  locate(path: string, ownFolders: Folders): Place | undefined;
  /** Its standard folders. Each key is also an option of `createConfig`, in which a dot stands for nesting. */
  readonly folders?: Readonly<Record<string, string>>;
  /** Further standard folders, for which `createConfig` has no option. */
  readonly otherFolders?: readonly string[];
  /** The folders that a project's own files tell it to open, as absolute paths. */
  listedFoldersOf?(root: string): string[];
  /** What its folders hold. A folder in which none of these could lie is none of its own. */
  readonly probes: readonly string[];
  /** The folders in which it keeps copies, which are not the team's to check. */
  readonly copies?: readonly string[];
  /** The folder in the user's home into which it installs things. No fix is written there. */
  readonly installsInto?: string;
}

export function defineHost<const Id extends string, Kind extends string>(host: Host<Id, Kind>): Host<Id> {
  return host;
}
