/** Offsets into the whole file, less any byte order mark. */
export type Range = readonly [start: number, end: number];

interface Node {
  readonly range: Range;
  /** It is written as `*name`, and has its anchor's content. */
  readonly isAlias?: true;
}

export interface Scalar extends Node {
  readonly type: "scalar";
  readonly value: string | number | boolean | null;
  /** The dialect's repair took the rest of the line as text. */
  readonly isRepaired?: boolean;
  /** Where a leading `!tag` or `&anchor` starts. YAML leaves it out of the value. */
  readonly prefixStart?: number;
}

export interface List extends Node {
  readonly type: "list";
  readonly items: readonly Value[];
}

export interface Mapping extends Node {
  readonly type: "mapping";
  /** What the host sees: the last of two equal keys, and keys merged in with `<<`. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** What the file says, in order. */
  readonly written: readonly Entry[];
  /** The keys that are set more than once, if there are any. */
  readonly repeatedKeys?: ReadonlySet<string>;
}

export interface Entry {
  readonly key: string;
  readonly keyRange: Range;
  readonly value: Value;
  readonly range: Range;
}

/** A YAML or JSON node reduced to what it means and where it stands, so one rule can read either. */
export type Value = Scalar | List | Mapping;

/** Of written entries the last wins, and of merged ones the first. */
export function createMapping(written: readonly Entry[], range: Range, merged: readonly Entry[] = []): Mapping {
  const entries = new Map<string, Entry>();
  let repeatedKeys: Set<string> | undefined;
  for (const entry of written) {
    if (entries.has(entry.key)) (repeatedKeys ??= new Set()).add(entry.key);
    entries.set(entry.key, entry);
  }
  for (const entry of merged) if (!entries.has(entry.key)) entries.set(entry.key, entry);
  return { type: "mapping", entries, written, repeatedKeys, range };
}

/** Stands for a document that is absent or has no meaning. */
export const EMPTY_MAPPING = createMapping([], [0, 0]);
