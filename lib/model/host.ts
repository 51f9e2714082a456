// What a host is: where its files lie, and how it reads each into nodes.
import type { Format } from "../../parsers/format.js";
import type { Frontmatter } from "../../parsers/frontmatter/index.js";
import type { JsonFormat } from "../../parsers/json/index.js";
import type { Value } from "../../parsers/tree.js";
import type { DataText, FrontmatterText, JsonText, TomlText } from "../document/files.js";
import type { Loader } from "./instructions/nodes.js";
import type { Catalogue } from "./models/catalogue.js";
import type { Node } from "./nodes.js";
import type { Folders, Place } from "./place.js";
import type { Team } from "./team.js";

/** One program. Most hosts are one, and GitHub Copilot is two. */
export interface Reader {
  readonly name: string;
  /** It is not known to refuse anything, so what the others refuse counts as refused by all. */
  readonly isLenient?: boolean;
}

export interface Source {
  /** Less any byte order mark. */
  readonly text: string;
  readonly hasBom: boolean;
  readonly cwd: string;
  readonly ownFolders: Folders;
  readonly team: Team;
  readonly reader: Reader;
  readonly format: Format;
  /** Whether the project uses the reader's host. A few files are read for a host that it may not. */
  readonly isInUse: () => boolean;
  /** Another file as its own host reads it. Absent if that cannot be opened. */
  readonly open: (path: string) => Reading | undefined;
}

/** A file as one reader has it. */
export type File = Place & Source & DataText;
export type FrontmatterFile = Place & Source & FrontmatterText & { readonly format: Format<Frontmatter> };
export type JsonFile = Place & Source & JsonText & { readonly format: JsonFormat };
export type TomlFile = Place & Source & TomlText;

export function isFrontmatterFile(file: File): file is FrontmatterFile {
  return "frontmatter" in file;
}

/** What one reader makes of a file. */
export interface Reading {
  readonly file: File;
  readonly nodes: readonly Node[];
}

export interface FileKind {
  readonly format: Format;
  /** It is another host's file, and this host takes it as that one reads it. */
  readonly usesOwnersFormat?: true;
  /** Set for a kind that counts as something to check. */
  readonly counts?: { readonly noun: string; readonly example: string };
  /** It is not the kind `agent`, but may define agents too. */
  readonly holdsAgents?: true;
  /** Which of the host's programs read a file. Defaults to the host itself. */
  readersOf?(file: File): readonly Reader[];
  read(file: File): Iterable<Node>;
  /** Whether an edit that suits the file's other readers does harm to this one. */
  readonly isSpoiltBy?: (before: Value | undefined, after: Value | undefined) => boolean;
}

export interface Host<Id extends string = string> extends Reader {
  /** Names its preset. */
  readonly id: Id;
  readonly files: Readonly<Record<string, FileKind>>;
  /** The kind without which its preset has nothing to check. */
  readonly mainKind: string;
  /** A project that has one of these paths uses the host. */
  readonly signs: readonly string[];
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
  /** How it loads instruction files. */
  readonly loader?: Loader;
  /** For `--pin`, which has no project to go by. */
  readonly models?: Catalogue;
}

export function defineHost<const Id extends string>(host: Host<Id>): Host<Id> {
  return host;
}
