import type { Format } from "../../../parsers/format.js";
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import type { JsonDocument } from "../../../parsers/json/index.js";
import type { Check } from "./check.js";
import type { Finding, Part } from "./parts.js";
import type { Availability } from "./pinning.js";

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
}

export interface FrontmatterSource extends Source {
  readonly frontmatter: Frontmatter;
}

export interface JsonSource extends Source {
  readonly json: JsonDocument;
}

export type GrantedTools =
  | { readonly allExcept: readonly string[] }
  | {
      readonly only: readonly string[];
      /** Tools that are taken out of a server in `only`. */
      readonly except?: readonly string[];
    };

/** What an agent will do. */
export interface Agent {
  readonly name: string;
  /** Why the host does not load it, as a clause. The rest is then absent. */
  readonly skipped?: string;
  readonly cannotStart?: string;
  /** `inherit` is the caller's. */
  readonly model?: string;
  readonly effort?: string;
  readonly tools?: GrantedTools;
  readonly inheritReason?: string;
  /** Why it differs from what its file says. */
  readonly notes?: readonly (string | undefined)[];
}

/** An agent's note, which a `justified` entry takes away. */
export const NO_REASON = "no reason for inherit in the file";

/** What a team's rule options say that its hosts have. */
export interface Additions {
  readonly allowedModels?: readonly string[];
  readonly additionalTools?: readonly string[];
}

/** A titled table in `status`. */
export interface Section {
  readonly title: string;
  readonly problem?: string | null;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly footer?: string;
}

export interface StatusContext {
  /** Why a host refuses one of its files, as a sentence: the message of its first fatal fault. */
  readonly whyRefused: (path: string) => string | undefined;
}

export interface FileContext extends StatusContext, Additions {
  /** The file's faults of some types, under the team's rule options. Pass a constant: results are kept by it. */
  readonly findingsOf: (types: readonly string[]) => readonly Finding[];
}

/** One stage of a pipeline, or the pipeline as a whole, for `diff` to compare. */
export type Step = Pick<Part, "name" | "problem" | "details" | "power">;

/** How `status` shows a kind of file that defines no agent. */
export interface StatusView<Location extends Place = Place, Item extends object = object> {
  /** Its list in `status --json`. */
  readonly key: string;
  describe(place: Location, context: StatusContext): Item;
  render(item: Item, file: string): Section;
  stepsOf(item: Item): Step[];
}

/** Where links or `createConfig` give one file several places, the strongest claim decides whose it is. */
export const CLAIM = { unowned: 0, misplaced: 1, oneReader: 2, severalReaders: 3, full: 4 } as const;

export interface FileType<File extends Place = Place> {
  readonly format: Format;
  /** Set for a kind that counts as something to check. */
  readonly counts?: { readonly noun: string; readonly example: string };
  readonly checks: readonly Check<File>[];
  /** One file may define several agents. */
  agentsIn?(file: File, additions?: Additions): Agent[];
  /** What else it sets up, such as a skill, hooks or servers. */
  partsIn?(file: File, context: FileContext): Part[];
  readonly status?: StatusView;
  /** One of `CLAIM`. Defaults to `full`. */
  readonly claim?: number;
  /** The ids of other hosts that read it. Their presets cover it too. */
  readonly alsoReadBy?: readonly string[];
}

/** A program that reads agent configuration. */
export interface Host<Id extends string = string> {
  /** Names its preset. */
  readonly id: Id;
  /** For messages. */
  readonly name: string;
  readonly files: Readonly<Record<string, FileType>>;
  /** For `--pin`: whether it has a model. */
  readonly availabilityOf?: (model: string) => Availability;
  /** The models that one of its aliases may run. */
  readonly modelsBehind?: (alias: string) => readonly string[] | undefined;
  /** The kind without which its preset has nothing to check. */
  readonly mainKind: string;
  /** Checks of its own on files that another host owns. */
  readonly visits?: ReadonlyMap<FileType, readonly Check<Place>[]>;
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
