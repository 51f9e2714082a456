// Keys and values, set against those that a reader accepts.
import type { Entry, Value } from "../../../parsers/tree.js";
import { missingKeyRange, type DataText } from "../../document/files.js";
import { nearMiss } from "../../document/near-miss.js";
import {
  checkEntry,
  checkShape,
  isStray,
  type MissingKey,
  type Shape,
  type ShapeFault,
  type StrayKey,
} from "../../document/shape.js";
import { derive, remember } from "../../project/cache.js";
import type { Fault, Loss, Topic } from "../fault.js";
import { suggestRemoving, type Edits, type Suggestion } from "../suggestions.js";
import { isOwnKey, synonymsOf } from "./vocabulary.js";

/** A host's own answer to a fault, where it has a better one than the usual. */
export interface Remedy extends Pick<Fault, "fix" | "suggest"> {
  readonly advice?: string;
}

export interface KeySet {
  readonly type: "KeySet";
  readonly value: Value;
  readonly shape: Shape;
  /** Where the value departs from the shape. */
  readonly faults: readonly ShapeFault[];
  /** What follows from a fault that is not an ignored key. Absent where the reader passes over them all. */
  readonly loss?: Loss;
  readonly topic?: Topic;
  /** Set for the keys of a definition, such as `agent`. Only there does a key of another program's mean anything. */
  readonly noun?: string;
  /** The keys by which an agent is known. */
  readonly identity?: readonly string[];
  /** Nobody keeps keys of their own here, so every stray one is a slip. */
  readonly isClosed?: boolean;
  /** Keys of other programs that read as settings here, folded. */
  readonly foreign?: readonly string[];
  /** Keys that the host reads in another kind of file, with the kinds. */
  readonly elsewhere?: ReadonlyMap<string, string>;
  /** The provider to which the host sends the keys that it does not know. */
  readonly forwardsTo?: string;
  /** Whether more is allowed than a stray key says. `meant` is the key that it was meant as. */
  readonly losesLimit?: (entry: Entry, meant: string | undefined) => boolean;
  /** How a limit is written, for one that cannot just be renamed. */
  readonly limitAdvice?: string;
  /** Whether a stray key's value would do under another key, beyond its shape. */
  readonly suits?: (entry: Entry, key: string) => boolean;
  readonly remedy?: (fault: ShapeFault) => Remedy | undefined;
}

/** A key that the host is known to pass over, and what comes of that. */
export interface DeadKey {
  readonly type: "DeadKey";
  readonly entry: Entry;
  /** Defaults to the entry's key. */
  readonly name?: string;
  /** Completes "ignores `key` …". */
  readonly where?: string;
  /** Completes "so …". Defaults to "it does nothing". */
  readonly result?: string;
  readonly advice: string;
  /** More is allowed than it says. */
  readonly isLimit?: boolean;
  readonly topic?: Topic;
  readonly fix?: Edits;
  readonly suggest?: readonly Suggestion[];
}

type Details = Omit<KeySet, "type" | "value" | "shape" | "faults"> & Partial<Pick<KeySet, "faults">>;

/** The keys at the top of a file. */
export function topKeys(file: DataText, value: Value, shape: Shape, details: Details): KeySet {
  const faults = details.faults ?? [...checkShape(value, shape, "", missingKeyRange(file))];
  return { type: "KeySet", value, shape, ...details, faults };
}

/** The keys under an entry, which messages call `name`. */
export function keysUnder(entry: Entry, shape: Shape, details: Details, name = entry.key): KeySet {
  const faults = details.faults ?? [...checkEntry(entry, shape, name)];
  return { type: "KeySet", value: entry.value, shape, ...details, faults };
}

/** A dead key that is offered for removal. */
export function removableKey(file: DataText, parent: Value, key: Omit<DeadKey, "type" | "suggest">): DeadKey {
  return { type: "DeadKey", ...key, suggest: suggestRemoving(file, parent, key.entry.key) };
}

/** A team has the same keys of its own in file after file. */
const nearMissAmong = derive((fields: StrayKey["fields"]) => remember((key) => nearMiss(key, fields.keys())));

/** The known key that a stray one was meant as. */
export function keyMeantBy({ entry: { key }, fields, parent }: StrayKey, keys: KeySet): string | undefined {
  const isOfDefinition = keys.noun !== undefined && parent === keys.value;
  const synonyms = isOfDefinition ? synonymsOf(key) : undefined;
  if (synonyms) return synonyms.find((synonym) => fields.has(synonym));
  const meant = nearMissAmong(fields)(key);
  // A host that refuses a key leaves no room for a team's own.
  return meant !== undefined && keys.shape.isOpen && isOwnKey(key, meant) ? undefined : meant;
}

/** The stray key that was meant as a missing one. */
export function misspellingIn(keys: KeySet, { key, parent }: MissingKey): StrayKey | undefined {
  return keys.faults.filter(isStray).find((stray) => stray.parent === parent && keyMeantBy(stray, keys) === key);
}
