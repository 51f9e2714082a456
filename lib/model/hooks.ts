// Hooks, as `{ event: [{ matcher, hooks: [handler] }] }` or `{ event: [handler] }`.
import type { Entry, Mapping, Range, Value } from "../../parsers/tree.js";
import {
  anything,
  checkShape,
  isRefusal,
  isStray,
  listOf,
  oneOf,
  openObject,
  type Shape,
  type ShapeFault,
  type StrayKey,
} from "../document/shape.js";
import { listNames } from "../document/text.js";
import { entriesOf, entryAt, isNull, itemsOf, mappingOf, scalarOf, stringOf, valueAt } from "../document/values.js";
import type { Thing } from "./definition.js";
import type { Loss } from "./fault.js";
import { eventMeantBy, type HookDialect } from "./hook-dialect.js";
import { keysUnder, type DeadKey, type KeySet, type Remedy } from "./keys/key-set.js";
import { foldersAbove } from "./place.js";

/** What a hook can rely on, by the place where it is written. */
export interface HookSite {
  readonly dialect: HookDialect;
  /** Absent in a plugin, which runs in any project. */
  readonly project?: string;
  /** The folders above the project from which a session also finds these hooks. */
  readonly outerProjects?: readonly string[];
  /** The folder that the dialect's `pluginVariable` stands for, where it is known. */
  readonly pluginRoot?: string;
  /** The folder of the skill that has the hooks. */
  readonly skillFolder?: string;
  /** The host does not run a command that has one of these. */
  readonly refusedVariables?: readonly string[];
  /** Those that the project's settings add. */
  readonly variables?: readonly string[];
  /** What follows from a malformed hook under an event, where that is worse than that it never fires. */
  readonly refusal?: (event: Entry, fault: ShapeFault) => Loss | undefined;
  /** A guard below an unknown event keeps the file from loading. */
  readonly refusesBuriedGuards?: boolean;
  /** What follows from an event that is written twice, where the last does not simply win. */
  readonly ifRepeated?: Loss;
  /** What follows from an unknown event, where that is worse than that it never fires. */
  readonly ifUnknown?: Loss;
  /** The setting that keeps all these hooks from running, and its file if that is another. */
  readonly switchedOffBy?: string;
  /** Another program that reads the file, with the refusals, the fields of the input and the `~` that only it has. */
  readonly otherReader?: { readonly name: string; readonly has: readonly string[] };
  readonly honoursOnce?: boolean;
  /** The names of the project's MCP servers. */
  readonly servers?: readonly string[];
  /** The name that the tools of a plugin's own server have for it. Absent for any other server. */
  readonly fullServerName?: (server: string) => string | undefined;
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

export const LOSES_HOOKS: Loss = { effect: "notLoaded", does: "loads none of these hooks" };

const EVENTS: Shape = { expected: "an object that maps event names to lists", accepts: isEventMapping };
const SHAPE_ADVICE = { advice: "The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`." };

export function groupWith(matcher: Shape): Shape {
  return openObject({ matcher, hooks: listOf(anything) }, "hooks");
}

export function orNull(shape: Shape): Shape {
  return { ...shape, accepts: (value) => isNull(value) || shape.accepts(value) };
}

export function isEventMapping(hooks: Value): boolean {
  return hooks.type === "mapping" || isNull(hooks);
}

/** Without a `refusal`, a value that is no mapping costs only the hooks. */
export function shapeOfHooks(hooks: Entry, refusal: Loss | undefined): KeySet {
  const loss = refusal ?? { effect: "inert", does: "runs none of these hooks", lost: hooks.range };
  return keysUnder(hooks, EVENTS, { topic: "hook", loss, remedy: () => SHAPE_ADVICE });
}

export function strayEvent(entry: Entry): DeadKey {
  const words = { where: "outside `hooks`", result: "this never fires", advice: "Move it there." };
  return { type: "DeadKey", entry, ...words, topic: "hook" };
}

/** The events at the top of a file. */
export function findStrayEvents(root: Value, { events, guards }: HookDialect): DeadKey[] {
  return entriesOf(root)
    .filter(({ key }) => events.has(key))
    .map((entry) => ({ ...strayEvent(entry), isLimit: guards.includes(entry.key) }));
}

/** Whether an item of an event's list is a handler that may stand there. */
export function isFlat(item: Value, { flatCommand }: HookDialect): boolean {
  return flatCommand !== undefined && !entryAt(item, "hooks");
}

export function typeOfHandler(handler: Value, { flatCommand }: HookDialect): string {
  return stringOf(valueAt(handler, "type")) ?? (flatCommand && !entryAt(handler, "type") ? "command" : "");
}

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

export function shapeOfHandler(handler: Value, dialect: HookDialect): Shape {
  const { handlers, flatCommand } = dialect;
  const type = typeOfHandler(handler, dialect);
  if (flatCommand && type === "command") return flatCommand(handler);
  return handlers.get(type) ?? openObject({ type: oneOf([...handlers.keys()]) }, "type");
}

/** An event's list, each of its groups and each of their handlers. */
function keySetsOf({ key, keyRange, value }: Entry, dialect: HookDialect): KeySet[] {
  const toKeySet = (part: Value, shape: Shape, name: string, range?: Range): KeySet => {
    const faults = [...checkShape(part, shape, name, range)];
    return { type: "KeySet", value: part, shape, faults, topic: "hook" };
  };
  const inner = itemsOf(value).flatMap((group, groupIndex) => {
    const name = `${key}[${String(groupIndex)}]`;
    if (isFlat(group, dialect)) return toKeySet(group, shapeOfHandler(group, dialect), name);
    const handlers = handlersOf(group).map((handler, index) =>
      toKeySet(handler, shapeOfHandler(handler, dialect), `${name}.hooks[${String(index)}]`),
    );
    return [toKeySet(group, dialect.group, name), ...handlers];
  });
  return isNull(value) && !dialect.refusesNull ? [] : [toKeySet(value, listOf(anything), key, keyRange), ...inner];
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

function adviseOn(fault: ShapeFault, { flatCommand }: HookDialect): Remedy | undefined {
  const isEmpty = fault.type === "invalid" && stringOf(fault.value) === "";
  if (isEmpty && fault.name.endsWith(".matcher")) return { advice: "To match everything, leave the key out." };
  return fault.name.includes(".") || (flatCommand && fault.type === "missing") ? undefined : SHAPE_ADVICE;
}

function* readEvent(entry: Entry, site: HookSite, isGuard: boolean): Generator<KeySet | DeadKey | Hook> {
  const { dialect } = site;
  const sound = new Set<Value>();
  for (const keys of keySetsOf(entry, dialect)) {
    const isSound = !keys.faults.some(isRefusal);
    const faults = isSound ? keys.faults : keys.faults.filter(isRefusal);
    const refusal = faults.map((fault) => site.refusal?.(entry, fault)).find(Boolean);
    const loss = refusal ?? lossOf({ isGuard }, keys.value.range);
    yield { ...keys, faults, loss, remedy: (fault) => adviseOn(fault, dialect) };
    yield* faults.filter(isStray).flatMap((stray) => explainStray(stray, dialect));
    if (isSound) sound.add(keys.value);
  }
  // Aliases could repeat one long matcher or command thousands of times.
  const seen = new Set<unknown>();
  for (const hook of hooksUnder(entry, isGuard)) {
    const { handler, group } = hook;
    const isChecked =
      (handler !== group || isFlat(group, dialect)) &&
      handler.type === "mapping" &&
      sound.has(handler) &&
      !seen.has(handler.entries);
    seen.add(mappingOf(handler)?.entries);
    yield isChecked ? { ...hook, site } : hook;
  }
}

/** A leading underscore puts an event aside on purpose. */
function isMeantAsGuard(event: string, dialect: HookDialect): boolean {
  const meant = dialect.events.has(event) ? event : eventMeantBy(event, dialect);
  return !event.startsWith("_") && dialect.guards.includes(meant ?? "");
}

export function readHooks(
  events: Value | undefined,
  place: HookSite,
  thing: Thing = {},
): (HookEvent | KeySet | DeadKey | Hook)[] {
  if (events?.type !== "mapping") return [];
  return entriesOf(events).flatMap((entry) => {
    if (place.dialect.otherKeys?.test(entry.key)) return [];
    const facts = place.dialect.events.get(entry.key);
    const site = facts?.dialect ? { ...place, dialect: { ...place.dialect, ...facts.dialect } } : place;
    const isGuard = isMeantAsGuard(entry.key, site.dialect);
    const parts = facts ? [...readEvent(entry, site, isGuard)] : hooksUnder(entry, isGuard);
    return [
      { type: "HookEvent", entry, parent: events, site, isGuard },
      ...parts.map((part) => (part.type === "Hook" ? { ...part, ...thing } : part)),
    ];
  });
}

/** The key `hooks` at the top of a file. `refusal` follows if that is no mapping. */
export function readHooksKey(root: Value, site: HookSite, refusal?: Loss): (HookEvent | KeySet | DeadKey | Hook)[] {
  const hooks = entryAt(root, "hooks");
  return hooks ? [shapeOfHooks(hooks, refusal), ...readHooks(hooks.value, site)] : [];
}

/** A project inside a repository may start its paths from the top of that. */
export function inRepository(project: string): Pick<HookSite, "project" | "outerProjects"> {
  return { project, outerProjects: foldersAbove(project).slice(-1) };
}
