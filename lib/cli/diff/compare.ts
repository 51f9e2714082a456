// Pairs the items of two statuses, and says what differs.
import { distinctBy, groupBy } from "../../document/groups.js";
import { coversTool, type GrantedTools } from "../../model/definition.js";
import { KINDS } from "../status/kinds.js";
import { excerptChange } from "./excerpts.js";
import { DEFINITIONS, type Item } from "./items.js";

export interface FieldChange {
  readonly field: string;
  readonly before: string | null;
  readonly after: string | null;
  /** What changed may be a secret, so both values are null. */
  readonly hidden: boolean;
}

export interface Change {
  readonly kind: string;
  readonly name: string;
  readonly owner: string | null;
  readonly file: string;
  readonly change: "added" | "removed" | "changed" | "stopped" | "started";
  /** Something can now be done that could not be before. */
  readonly gain: boolean;
  /** It is a new hook that can stop a tool call. It runs a command too, so it is also a gain. */
  readonly guard: boolean;
  /** Why it does not work now. */
  readonly problem: string | null;
  readonly fields: readonly FieldChange[];
}

export type Pair = readonly [before: Item | undefined, after: Item | undefined];

/** The same for two values that differ only in the order of their keys. */
function canonical(value: unknown): string {
  return JSON.stringify([value], (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

function addressOf({ kind, file, owner, name, identity }: Item): unknown[] {
  return [kind, file, owner, name, identity];
}

function wholeOf(item: Item): string {
  return canonical([addressOf(item), item.details, item.hidden, item.problem === undefined]);
}

/** Ways to know an item again, from the surest to the loosest. */
const KEYS: readonly ((item: Item) => unknown)[] = [
  wholeOf,
  (item) => [addressOf(item), item.details?.runs, item.details?.action],
  addressOf,
  // It has moved to another file.
  ({ kind, scope, owner, name, identity }) => name && [kind, scope, owner, name, identity],
  // A hook has another matcher.
  ({ kind, file, owner, name, hidden, runsCode }) =>
    runsCode && [kind, file, owner, name, { ...hidden, matcher: null }],
  // A definition that is renamed, or so broken that it has lost its name.
  ({ kind, file }) => DEFINITIONS.includes(kind) && file.endsWith(".md") && [kind, file],
];

export function pairUp(before: readonly Item[], after: readonly Item[]): Pair[] {
  // To write a rule twice changes nothing.
  const [unpaired, current] = [new Set(distinctBy(before, wholeOf)), distinctBy(after, wholeOf)];
  const partners = new Map<Item, Item>();
  for (const keyOf of KEYS) {
    const candidates = groupBy([...unpaired].filter(keyOf), (item) => canonical(keyOf(item)));
    for (const item of current.filter((one) => !partners.has(one))) {
      const partner = candidates.get(canonical(keyOf(item)))?.shift();
      if (!partner) continue;
      partners.set(item, partner);
      unpaired.delete(partner);
    }
  }
  return [
    ...current.map((item): Pair => [partners.get(item), item]),
    ...Array.from(unpaired, (item): Pair => [item, undefined]),
  ];
}

function keysIn(...objects: readonly (object | undefined)[]): string[] {
  return [...new Set(objects.flatMap((object) => Object.keys(object ?? {})))];
}

function shownChanges(before: Item | undefined, after: Item | undefined): FieldChange[] {
  const [old, current] = [before, after].map((item): Item["details"] => ({
    ...(before && after && { name: item?.name }),
    ...item?.details,
  }));
  const orNull = (text: string | undefined): string | null => (text === "" ? null : (text ?? null));
  return keysIn(old, current)
    .map((field) => ({ field, before: orNull(old?.[field]), after: orNull(current?.[field]), hidden: false }))
    .filter((change) => change.before !== change.after);
}

function fieldChanges(before: Item, after: Item): FieldChange[] {
  const shown = shownChanges(before, after);
  const hidden = keysIn(before.hidden, after.hidden)
    .filter((field) => !shown.some((change) => change.field === field))
    .filter((field) => canonical(before.hidden?.[field]) !== canonical(after.hidden?.[field]));
  const describeHidden = (field: string): FieldChange => {
    const excerpt = excerptChange(field, before.hidden?.[field], after.hidden?.[field]);
    return excerpt ?? { field, before: null, after: null, hidden: true };
  };
  return [...shown, ...hidden.map(describeHidden)];
}

function deniedIn(tools: GrantedTools): readonly string[] {
  return "only" in tools ? (tools.except ?? []) : tools.allExcept;
}

function has(tools: GrantedTools, name: string): boolean {
  const isIn = (names: readonly string[]): boolean => names.some((wide) => coversTool(wide, name));
  return (!("only" in tools) || isIn(tools.only)) && !isIn(deniedIn(tools));
}

function hasNewTool(before: GrantedTools | undefined, after: GrantedTools | undefined): boolean {
  if (!before || !after) return before !== after;
  if ("only" in before && !("only" in after)) return true;
  const candidates = [...("only" in after ? after.only : []), ...deniedIn(before)];
  return candidates.some((name) => has(after, name) && !has(before, name));
}

/** Takes only what works: an item that does not counts as absent. */
function isGain(before: Item | undefined, after: Item | undefined): boolean {
  if (after?.runsCode || (after?.power ?? 0) > (before?.power ?? 0)) return true;
  return before !== undefined && after !== undefined && hasNewTool(before.tools, after.tools);
}

function working(item: Item | undefined): Item | undefined {
  return item?.problem === undefined ? item : undefined;
}

function judge([before, after]: Pair): Pick<Change, "change" | "fields"> | undefined {
  const [old, current] = [working(before), working(after)];
  if (after?.kind === KINDS.unreadFiles.noun) return before ? undefined : { change: "stopped", fields: [] };
  if (!before) return { change: "added", fields: shownChanges(undefined, after) };
  if (!old) return current && { change: "started", fields: shownChanges(undefined, current) };
  if (!current) return { change: after ? "stopped" : "removed", fields: shownChanges(old, undefined) };
  const fields = fieldChanges(old, current);
  return fields.length > 0 ? { change: "changed", fields } : undefined;
}

/** A message quotes a value that the host refuses, which may be a secret. What it puts in backticks is a name or advice. */
function withoutValues(problem: string): string {
  return problem.replace(/(`[^`]*`)|"(?:\\.|[^"\\])*"?/gu, (_, name?: string) => name ?? '"…"');
}

/** A change, with the items that it is about. */
export interface Listed {
  readonly change: Change;
  readonly pair: Pair;
}

export function compare(pairs: readonly Pair[]): Listed[] {
  // A limit that comes or goes with its owner has limited nothing else.
  const goneOwners = new Set(
    pairs.flatMap(([old, current]) =>
      old && DEFINITIONS.includes(old.kind) && !working(current) ? canonical([old.file, old.name]) : [],
    ),
  );
  return pairs.flatMap((pair) => {
    const [old, current] = pair;
    const [item, verdict] = [current ?? old, judge(pair)];
    if (!item || !verdict) return [];
    const { kind, name, owner = null, file } = item;
    const goesWithOwner = !item.hasBuiltInOwner && goneOwners.has(canonical([file, owner]));
    const gain = !goesWithOwner && isGain(working(old), working(current));
    const { change, fields } = verdict;
    const problem = current?.problem === undefined ? null : withoutValues(current.problem);
    const guard = gain && !working(old) && item.isGuard === true;
    return { change: { kind, name, owner, file, change, gain, guard, problem, fields }, pair };
  });
}
