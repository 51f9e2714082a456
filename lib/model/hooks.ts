// Hooks, as `{ event: [{ matcher, hooks: [handler] }] }` or `{ event: [handler] }`.
import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import { nearMiss } from "../document/near-miss.js";
import {
  anything,
  checkShape,
  isRefusal,
  isStray,
  listOf,
  oneOf,
  openObject,
  string,
  type Shape,
  type ShapeFault,
  type StrayKey,
} from "../document/shape.js";
import { listNames } from "../document/text.js";
import { entriesOf, isNull, itemsOf, mappingOf, scalarOf, stringOf, valueAt } from "../document/values.js";
import type { Thing } from "./definition.js";
import type { Loss } from "./fault.js";
import type { DeadKey, KeySet, Remedy } from "./keys/key-set.js";
import type { CommandSite } from "./shell/scripts.js";

export interface EventFacts {
  /** The types of handler that it runs. */
  readonly handlers: readonly string[];
  /** What its matcher is compared with. Only events on a `tool` take `if`. */
  readonly matches: "tool" | "file" | "other" | "nothing";
  /** Every value that its matcher is compared with, where they are known. */
  readonly sources?: readonly string[];
}

/** One host's hooks. */
export interface HookDialect {
  readonly events: ReadonlyMap<string, EventFacts>;
  /** The events on which a hook can stop a tool call. The first comes before every call. */
  readonly guards: readonly string[];
  /** The shape of each type of handler. */
  readonly handlers: ReadonlyMap<string, Shape>;
  /** Keys that hooks do not have. With the value `harmless`, a key says nothing untrue. */
  readonly inventedKeys: ReadonlyMap<string, { result: string; advice: string; harmless?: boolean }>;
}

export interface HookSite extends CommandSite {
  readonly dialect: HookDialect;
  /** What follows from a malformed hook under an event, where that is worse than that it never fires. */
  readonly refusals: ReadonlyMap<string, Loss>;
  readonly honoursOnce?: boolean;
}

export interface HookEvent {
  readonly type: "HookEvent";
  readonly entry: Entry;
  readonly parent: Mapping;
  readonly site: HookSite;
  /** Its hooks can stop a tool call, or are meant to. */
  readonly isGuard: boolean;
}

/** One handler, under its event and its matcher. */
export interface Hook extends Thing {
  readonly type: "Hook";
  readonly event: string;
  /** The handler itself, if that is in no group. */
  readonly group: Value;
  readonly handler: Value;
  readonly isGuard: boolean;
  /** Absent where the hook is only listed: it is malformed, or we do not check this host's. */
  readonly site?: HookSite;
}

const GROUP = openObject({ matcher: string, hooks: listOf(anything) }, "hooks");

/** With a fault, a hook does not do its job. That is graver in a guard. */
export function lossOf({ isGuard }: Pick<Hook, "isGuard">, lost?: Range): Loss {
  return { effect: isGuard ? "limitLost" : "inert", does: "never runs this hook", lost };
}

export function handlersOf(group: Value): readonly Value[] {
  return itemsOf(valueAt(group, "hooks"));
}

function hooksUnder({ key: event, value }: Entry, isGuard: boolean): Hook[] {
  return itemsOf(value).flatMap((group) => {
    const inner = valueAt(group, "hooks");
    const handlers = inner?.type === "list" ? inner.items : [group];
    return handlers.map((handler) => ({ type: "Hook", event, group, handler, isGuard, extent: handler.range }));
  });
}

/** The hooks of a host whose own are not checked. */
export function listHooks(events: Value | undefined, guards: readonly string[], owner?: string): Hook[] {
  return entriesOf(events)
    .flatMap((entry) => hooksUnder(entry, guards.includes(entry.key)))
    .map((hook) => ({ ...hook, owner }));
}

function shapeOfHandler(handler: Value, { handlers }: HookDialect): Shape {
  return (
    handlers.get(stringOf(valueAt(handler, "type")) ?? "") ?? openObject({ type: oneOf([...handlers.keys()]) }, "type")
  );
}

/** An event's list, each of its groups and each of their handlers. */
export function keySetsOf({ key, keyRange, value }: Entry, dialect: HookDialect): KeySet[] {
  const toKeySet = (part: Value, shape: Shape, name: string, range?: Range): KeySet => {
    const faults = [...checkShape(part, shape, name, range)];
    return { type: "KeySet", value: part, shape, faults, topic: "hook" };
  };
  const inner = itemsOf(value).flatMap((group, groupIndex) => {
    const name = `${key}[${String(groupIndex)}]`;
    const handlers = handlersOf(group).map((handler, index) =>
      toKeySet(handler, shapeOfHandler(handler, dialect), `${name}.hooks[${String(index)}]`),
    );
    return [toKeySet(group, GROUP, name), ...handlers];
  });
  return isNull(value) ? [] : [toKeySet(value, listOf(anything), key, keyRange), ...inner];
}

export function isMalformed(event: Entry, dialect: HookDialect): boolean {
  return keySetsOf(event, dialect).some(({ faults }) => faults.some(isRefusal));
}

/** Where a key is read, if anywhere in a hook. */
function placeOfKey(key: string, { handlers }: HookDialect): string | undefined {
  if (key === "matcher") return "beside the inner `hooks` list";
  const types = [...handlers].flatMap(([type, { fields }]) => (fields?.has(key) ? type : []));
  if (types.length === 0) return undefined;
  return types.length === handlers.size ? "on a handler" : `on a handler of type ${listNames(types)}`;
}

function explainStray({ entry }: StrayKey, dialect: HookDialect): DeadKey[] {
  const invented = dialect.inventedKeys.get(entry.key);
  const place = placeOfKey(entry.key, dialect);
  const details = invented ?? (place === undefined ? undefined : { where: "here", advice: `It belongs ${place}.` });
  if (!details || (invented?.harmless !== undefined && scalarOf(entry.value) === invented.harmless)) return [];
  return [{ type: "DeadKey", entry, topic: "hook", ...details }];
}

function adviseOnShape({ name }: ShapeFault): Remedy | undefined {
  return name.includes(".")
    ? undefined
    : { advice: "The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`." };
}

function* readEvent(entry: Entry, site: HookSite, isGuard: boolean): Generator<KeySet | DeadKey | Hook> {
  const { dialect } = site;
  const sound = new Set<Value>();
  for (const keys of keySetsOf(entry, dialect)) {
    const isSound = !keys.faults.some(isRefusal);
    const faults = isSound ? keys.faults : keys.faults.filter(isRefusal);
    const loss = site.refusals.get(entry.key) ?? lossOf({ isGuard }, keys.value.range);
    yield { ...keys, faults, loss, remedy: adviseOnShape };
    yield* faults.filter(isStray).flatMap((stray) => explainStray(stray, dialect));
    if (isSound) sound.add(keys.value);
  }
  // Aliases could repeat one long matcher or command thousands of times.
  const seen = new Set<unknown>();
  for (const hook of hooksUnder(entry, isGuard)) {
    const { handler, group } = hook;
    const isChecked =
      handler !== group && handler.type === "mapping" && sound.has(handler) && !seen.has(handler.entries);
    seen.add(mappingOf(handler)?.entries);
    yield isChecked ? { ...hook, site } : hook;
  }
}

/** A leading underscore puts an event aside on purpose. */
function isMeantAsGuard(event: string, { events, guards }: HookDialect): boolean {
  return !event.startsWith("_") && guards.includes(events.has(event) ? event : (nearMiss(event, events.keys()) ?? ""));
}

export function readHooks(
  events: Value | undefined,
  site: HookSite,
  thing: Thing = {},
): (HookEvent | KeySet | DeadKey | Hook)[] {
  if (events?.type !== "mapping") return [];
  return entriesOf(events).flatMap((entry) => {
    const isGuard = isMeantAsGuard(entry.key, site.dialect);
    const parts = site.dialect.events.has(entry.key)
      ? [...readEvent(entry, site, isGuard)]
      : hooksUnder(entry, isGuard);
    return [
      { type: "HookEvent", entry, parent: events, site, isGuard },
      ...parts.map((part) => (part.type === "Hook" ? { ...part, ...thing } : part)),
    ];
  });
}
