/** Offsets into the whole file, less any byte order mark. */
export type Range = readonly [start: number, end: number];

export interface Scalar {
  readonly type: "scalar";
  readonly value: string | number | boolean | null;
  readonly range: Range;
  /** Claude Code's repair pass took the rest of the line as text. */
  readonly isRepaired?: boolean;
  /** Where a leading `!tag` or `&anchor` starts. YAML leaves it out of the value. */
  readonly prefixStart?: number;
}

export interface List {
  readonly type: "list";
  readonly items: readonly Value[];
  readonly range: Range;
}

export interface Mapping {
  readonly type: "mapping";
  /** What the host sees: the last of two equal keys, and keys merged in with `<<`. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** What the file says, in order. */
  readonly written: readonly Entry[];
  readonly range: Range;
}

export interface Entry {
  readonly key: string;
  readonly keyRange: Range;
  readonly value: Value;
  readonly range: Range;
}

/** A YAML or JSON node reduced to what it means and where it stands, so one rule can read either. */
export type Value = Scalar | List | Mapping;

export function createMapping(written: readonly Entry[], range: Range, merged: readonly Entry[] = []): Mapping {
  const entries = new Map<string, Entry>();
  for (const entry of merged) entries.set(entry.key, entry);
  for (const entry of written) entries.set(entry.key, entry);
  return { type: "mapping", entries, written, range };
}
