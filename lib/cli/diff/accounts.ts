// Which changed values of a file the listed changes account for.
import type { Listed } from "./compare.js";
import { DEFINITIONS, type Item } from "./items.js";
import type { Leaf } from "./keys.js";

/** The keys that set what an agent, a skill or a stage shows. */
const SHOWN_KEYS = [
  ...["name", "model", "effort", "model_reasoning_effort", "reasoningEffort", "variant"],
  ...["tools", "disallowedTools", "agent", "customAgent", "autonomyLevel"],
];
const SHOWS_ITS_KEYS = [...DEFINITIONS, "stage"];
const BETWEEN_NAMES = /, | \/ |^all except | except /u;

/** Makes a test for the leaves of one file on one side. `items` are that file's, and `listed` the changes to them. */
export function accountsFor(
  side: Leaf["side"],
  items: readonly Item[],
  listed: readonly Listed[],
): (leaf: Leaf) => boolean {
  // An unchanged hook shifts in its list when another is added. One that does not work is compared with nothing.
  const kinds = new Set(listed.map(({ change }) => change.kind));
  const ranked = new Set(
    items.flatMap(({ kind, problem, source = [] }) => (kinds.has(kind) && problem === undefined ? source : [])),
  );

  // An agent or a stage comes from several files, so it is known by the values that its change shows.
  const shown = new Map<string, Set<string>>();
  let hasOtherTools = false;
  for (const { change, pair } of listed) {
    const item = pair[side === "before" ? 0 : 1];
    if (!item || item.problem !== undefined || !SHOWS_ITS_KEYS.includes(item.kind)) continue;
    const values = change.fields.flatMap((field) => field[side]?.split(BETWEEN_NAMES) ?? []);
    shown.set(item.name, new Set([item.name, ...values]));
    hasOtherTools ||= change.fields.some(({ field }) => field === "tools");
  }

  return ({ path, value }) => {
    if (value.type !== "scalar") return false;
    const key = path.at(-1) ?? "";
    // It is shown as the tools that it takes away.
    if (hasOtherTools && path.join() === "readonly") return true;
    const owners = path.length === 1 ? [...shown.keys()] : path.slice(-2);
    const isShown = (owner: string): boolean =>
      (SHOWN_KEYS.includes(key) || key === owner) && shown.get(owner)?.has(String(value.value)) === true;
    return ranked.has(value.range[0]) || owners.some(isShown);
  };
}
