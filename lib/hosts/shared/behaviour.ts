// What a host does with its files.
import type { Check } from "./check.js";
import type { Place } from "./host.js";
import type { Finding, Part } from "./parts.js";
import type { Availability } from "./pinning.js";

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

export interface FileBehaviour<File extends Place = Place> {
  readonly checks: readonly Check<File>[];
  /** One file may define several agents. */
  agentsIn?(file: File, additions?: Additions): Agent[];
  /** What else it sets up, such as a skill, hooks or servers. */
  partsIn?(file: File, context: FileContext): Part[];
  readonly status?: StatusView;
}

export interface Behaviour<Kind extends string = string> {
  readonly files: Readonly<Record<Kind, FileBehaviour>>;
  /** Its checks on each kind of file that it `visits`. */
  readonly visits?: Readonly<Record<string, readonly Check<Place>[]>>;
  /** For `--pin`: whether it has a model. */
  readonly availabilityOf?: (model: string) => Availability;
  /** The models that one of its aliases may run. */
  readonly modelsBehind?: (alias: string) => readonly string[] | undefined;
}
