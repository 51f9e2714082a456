// The models that a file names. Each host lists them, and the checks on a team's own lists read that.
import type { Entry, Range } from "../../../parsers/tree.js";
import { stringOf } from "../../document/values.js";

export interface Pin {
  readonly model: string;
  /** For an alias, each model that it may run. */
  readonly standsFor?: readonly string[];
  readonly range: Range;
  /** A reason stands above the key, which may be on an earlier line than the name. */
  readonly keyRange?: Range;
  /** What runs on it, such as `agent`. */
  readonly kind: string;
}

/** The pin in an entry, or one for each name in its list. */
export function pinsIn(entry: Entry | undefined, kind: string): Pin[] {
  if (!entry) return [];
  const { value, keyRange } = entry;
  return (value.type === "list" ? value.items : [value]).flatMap((item) => {
    const model = stringOf(item)?.trim();
    return model ? { model, range: item.range, keyRange, kind } : [];
  });
}
