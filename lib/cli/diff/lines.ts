// The line on which a change stands.
import { contains, positionsIn } from "../../document/positions.js";
import { withoutBom } from "../../document/text.js";
import { findEntries } from "../../document/values.js";
import { WHOLE_FILE } from "../../model/fault.js";
import { derive, remember } from "../../project/cache.js";
import { readText } from "../../project/disk.js";
import { COMMAND_KEYS, URL_KEYS } from "../status/parts.js";
import type { Listed } from "./compare.js";
import { meaningOf } from "./meaning.js";
import type { Side, Sides } from "./side.js";

/** The keys that set a field, where they have other names. */
const KEYS_OF_FIELD: Readonly<Partial<Record<string, readonly string[]>>> = {
  runs: [...COMMAND_KEYS, ...URL_KEYS],
  tools: ["tools", "disallowedTools"],
  effort: ["effort", "model_reasoning_effort", "reasoningEffort", "variant"],
};

/** A gain in power is in `tools`, and `runs` only sums up other fields. */
function byRelevance(fields: readonly string[]): string[] {
  const rank = (field: string): number => Number(field === "runs") - Number(field === "tools");
  return fields.toSorted((a, b) => rank(a) - rank(b));
}

const positionsOf = derive((side: Side) =>
  remember((file) => positionsIn(withoutBom(readText(`${side.folder}/${file}`).content ?? ""))),
);

/** In the working tree, or for what is removed in the commit. */
export function lineOf({ change, pair: [old, current] }: Listed, { before, after }: Sides): number {
  const [item, side] = current ? [current, after] : [old, before];
  const { kind, name = "", extent = WHOLE_FILE } = item ?? {};
  const fields = change.change === "changed" ? change.fields.map(({ field }) => field) : [];
  const keys = kind === "stage" ? [[name]] : byRelevance(fields).map((field) => KEYS_OF_FIELD[field] ?? [field]);
  const entries = keys.flatMap((some) => findEntries(meaningOf(side, change.file).keys, some));
  const [offset] = entries.find(({ range }) => contains(extent, range))?.keyRange ?? extent;
  return positionsOf(side)(change.file)(offset).line;
}
