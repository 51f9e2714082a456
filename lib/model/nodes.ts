// Hosts read files into nodes. Rules visit nodes. `status` and `diff` print the same nodes.
import type { Entry, Range } from "../../parsers/tree.js";
import type { Word } from "../document/words.js";
import type { Read } from "../project/disk.js";
import type { Definition } from "./definition.js";
import { WHOLE_FILE, type Effect, type Loss, type Topic } from "./fault.js";
import type { TakesLiterally } from "./frontmatter/mends.js";
import type { Globs } from "./globs.js";
import type { Hook, HookEvent } from "./hooks.js";
import type { DeadKey, KeySet } from "./keys/key-set.js";
import type { Effort, ModelChoice, ModelName } from "./models/nodes.js";
import type { DeadRule } from "./permissions.js";
import type { Pipeline } from "./pipeline.js";
import type { Place } from "./place.js";
import type { Server } from "./servers.js";
import type { PermissionRule, Setting } from "./settings.js";
import type { Edits, Suggestion } from "./suggestions.js";

/** Every type of node. The harness, PHARN and the run as a whole add theirs. */
export interface Nodes {
  /** Every file has one, which a host's oddities visit. */
  File: { readonly type: "File" };
  Misplaced: Misplaced;
  Syntax: Syntax;
  Sibling: Sibling;
  Inclusion: Inclusion;
  Definition: Definition;
  KeySet: KeySet;
  DeadKey: DeadKey;
  Override: Override;
  OldName: OldName;
  Reference: Reference;
  ModelChoice: ModelChoice;
  ModelName: ModelName;
  Effort: Effort;
  ToolList: ToolList;
  Globs: Globs;
  HookEvent: HookEvent;
  Hook: Hook;
  Server: Server;
  PermissionRule: PermissionRule;
  DeadRule: DeadRule;
  Setting: Setting;
  Pipeline: Pipeline;
}

export type Node = Nodes[keyof Nodes];

/** The reader never opens this file. */
export interface Misplaced {
  readonly type: "Misplaced";
  /** Follows the reader's name, as "looks in no subfolder for agents" does. */
  readonly because: string;
  readonly advice: string;
  /** Defaults to where a fault of the whole file goes. */
  readonly range?: Range;
  /** The setting that should name it has the finding. */
  readonly isEcho?: boolean;
}

/** The file's text, and what follows if the reader cannot read it. */
export interface Syntax {
  readonly type: "Syntax";
  readonly loss: Loss;
  /** The file needs frontmatter. */
  readonly isRequired?: boolean;
  /** The host has its own account of why the block is not read. */
  readonly isExplained?: boolean;
  /** No line closes the block, though the parser has found an end for it. */
  readonly isUnclosed?: boolean;
  /** What follows if a byte order mark hides the frontmatter from this reader. */
  readonly ifBom?: Loss;
  /** Whether the host's repair of a broken block takes a key's value for text. */
  readonly takesLiterally?: TakesLiterally;
  /** In frontmatter, of two equal keys the last one counts, as it always does in JSON. */
  readonly lastKeyWins?: boolean;
  /** Whether an entry is this host's business, where the rest of the file belongs to other tools. */
  readonly isOwn?: (entry: Entry) => boolean;
  /** Whether an entry denies or guards something. */
  readonly holdsLimit?: (entry: Entry) => boolean;
}

/** Another file, without which this one cannot be judged. */
export interface Sibling {
  readonly type: "Sibling";
  readonly path: string;
  readonly read: Read<unknown>;
}

/** A file that the host reads as part of this one, and that is not linted by itself. Its faults are reported here. */
export interface Inclusion {
  readonly type: "Inclusion";
  readonly place: Place;
  /** Where it is named. */
  readonly range: Range;
  /** The part of this file that is lost with it. */
  readonly extent: Range;
}

/** A setting that another takes the place of. */
export interface Override {
  readonly type: "Override";
  /** Names what gives way, as a key in backticks does. */
  readonly what: string;
  readonly range: Range;
  /** Names the other setting and its file. */
  readonly by: string;
  /** Completes "so …". Defaults to "it does nothing here". */
  readonly result?: string;
  /** For where it would do harm to remove the other. */
  readonly advice?: string;
  /** For where more is lost than a setting. */
  readonly effect?: Effect;
  readonly topic?: Topic;
  readonly lost?: Range;
  readonly suggest?: readonly Suggestion[];
}

export function overridden({ key, keyRange, range }: Entry, by: string, result?: string): Override {
  return { type: "Override", what: `\`${key}\``, range: keyRange, by, result, lost: range };
}

/** A setting that leaves no way to start an agent. */
export function shutOut({ range, extent = WHOLE_FILE }: Definition, by: string): Override {
  return { type: "Override", what: "this agent", range, by, result: "it can never be started", lost: extent };
}

/** A key or a name that the host still takes. */
export interface OldName {
  readonly type: "OldName";
  readonly old: string;
  readonly range: Range;
  /** What to write in its place, if that is one name. Otherwise `advice` says. */
  readonly current?: string;
  readonly advice?: string;
  readonly fix?: Edits;
  readonly suggest?: readonly Suggestion[];
}

/** A name that leads to nothing in the project. The user may still have such a thing. */
export interface Reference {
  readonly type: "Reference";
  /** Defaults to `agent`. */
  readonly noun?: string;
  readonly name: string;
  readonly range: Range;
  /** The name that was probably meant. */
  readonly meant?: string;
  /** For where none was meant, if the usual advice would mislead. */
  readonly advice?: string;
  /** What follows if nobody has it. */
  readonly loss: Loss;
}

/** A list of the tools that a definition may use. */
export interface ToolList {
  readonly type: "ToolList";
  readonly names: readonly Word[];
  /** Tools that no subagent gets, each with the setting under which it would. */
  readonly withheld?: readonly (Word & { readonly needs?: string })[];
  /** Absent for a name that the reader has, or may have. */
  readonly explain: (name: string) => UnknownTool | undefined;
  /** What follows from such a name. */
  readonly loss: Loss;
  /** Writes names in the place of one. */
  readonly replace: (word: Word, names: readonly string[]) => Edits;
}

export interface UnknownTool {
  /** The names to write instead. */
  readonly meant: readonly string[];
  /** For where there are none. */
  readonly advice: string;
}
