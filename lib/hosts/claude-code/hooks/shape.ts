import type { Entry, Mapping, Range, Value } from "../../../../parsers/tree.js";
import {
  anything,
  checkEntry,
  checkShape,
  listOf,
  objectOf,
  oneOf,
  string,
  type Shape,
  type ShapeFault,
} from "../../../document/shape.js";
import { entriesOf, entryAt, isNull, itemsOf, stringOf, valueAt, valueRange } from "../../../document/values.js";
import { describeDiscreetly } from "../config/describe.js";
import { GUARD_EVENT, GUARD_EVENTS, HANDLERS, HOOK_EVENTS } from "./events.js";

const TYPED = objectOf({ type: oneOf([...HANDLERS.keys()]) }, { required: ["type"], isOpen: true });
const GROUPS = listOf(objectOf({ matcher: string, hooks: listOf(anything) }, { required: ["hooks"], isOpen: true }));

export interface Malformed {
  readonly range: Range;
  /** A clause that names the place and the fault. */
  readonly problem: string;
}

function toMalformed(fault: ShapeFault): Malformed[] {
  const { name, range } = fault;
  if (fault.type === "invalid") {
    return [
      {
        range,
        problem: `\`${name}\` must be ${fault.shape.expected}, not ${describeDiscreetly(fault.value, fault.shape)}`,
      },
    ];
  }
  if (fault.type !== "missing") return [];
  return [
    { range, problem: `\`${name}\` has no ${fault.key === "hooks" ? "inner `hooks` list" : `\`${fault.key}\``}` },
  ];
}

export function handlersOf(group: Value): readonly Value[] {
  return itemsOf(valueAt(group, "hooks"));
}

function shapeOf(handler: Value): Shape {
  return HANDLERS.get(stringOf(valueAt(handler, "type")) ?? "") ?? TYPED;
}

export function isSoundHandler(handler: Value): handler is Mapping {
  return [...checkShape(handler, shapeOf(handler), "")].flatMap(toMalformed).length === 0;
}

/** The faults in the shape of one event: `[{ matcher, hooks: [handler] }]`. */
export function findMalformed(event: Entry): Malformed[] {
  if (isNull(event.value)) return [];
  const inHandlers = itemsOf(event.value).flatMap((group, groupIndex) =>
    handlersOf(group).flatMap((handler, index) => {
      return [...checkShape(handler, shapeOf(handler), `${event.key}[${String(groupIndex)}].hooks[${String(index)}]`)];
    }),
  );
  return [...checkEntry(event, GROUPS), ...inHandlers].flatMap(toMalformed);
}

/** Faults in the `hooks` value as a whole. */
export function findMalformedHooks(hooks: Entry): Malformed[] {
  const { value } = hooks;
  if (value.type === "mapping" || isNull(value)) return [];
  return [
    {
      range: valueRange(hooks),
      problem: `\`hooks\` must map event names to lists, not be ${describeDiscreetly(value)}`,
    },
  ];
}

/** `PreToolUse` at the top level, or under another key than `hooks`. */
function findStrayGuards(root: Value): Malformed[] {
  const holders = [root, ...entriesOf(root).flatMap(({ key, value }) => (key === "hooks" ? [] : value))];
  return holders
    .flatMap((holder) => entryAt(holder, GUARD_EVENT) ?? [])
    .map(({ keyRange }) => ({ range: keyRange, problem: `\`${GUARD_EVENT}\` must be directly under \`hooks\`` }));
}

/** What makes Claude Code skip a project's agent. The second argument can leave its `hooks` out. */
export function findFatalHooks(root: Value, { hooks } = { hooks: entryAt(root, "hooks") }): Malformed[] {
  const guard = entryAt(hooks?.value, GUARD_EVENT);
  return [
    ...findStrayGuards(root),
    ...(hooks ? findMalformedHooks(hooks) : []),
    ...(guard ? findMalformed(guard) : []),
  ];
}

export function hasContent(value: Value): boolean {
  return value.type === "scalar" ? Boolean(value.value) : itemsOf(value).length + entriesOf(value).length > 0;
}

function isGuardKey({ key, value }: Entry): boolean {
  return GUARD_EVENTS.includes(key) && hasContent(value);
}

function toStray({ key, keyRange }: Entry): Malformed {
  return { range: keyRange, problem: `\`${key}\` must be directly under \`hooks\`` };
}

/** The entries in a value, at any depth, that are named for a guard's event. */
export function findGuardKeys(value: Value): Entry[] {
  const inEntries = entriesOf(value).flatMap((entry) => (isGuardKey(entry) ? entry : findGuardKeys(entry.value)));
  return [...inEntries, ...itemsOf(value).flatMap(findGuardKeys)];
}

/** Whether a value holds a group of handlers that is under no event's name, and so could be a guard. */
function holdsLooseGroup(value: Value): boolean {
  if (handlersOf(value).some((handler) => entryAt(handler, "type"))) return true;
  const inner = entriesOf(value).flatMap((entry) => (HOOK_EVENTS.has(entry.key) ? [] : entry.value));
  return [...inner, ...itemsOf(value)].some(holdsLooseGroup);
}

/** The guards in an entry that lies beside `hooks` in a JSON file. */
export function findStrayGuardsWithin(entry: Entry): Malformed[] {
  const { key, keyRange, value } = entry;
  const guards = isGuardKey(entry) ? [entry] : findGuardKeys(value);
  if (guards.length > 0) return guards.map(toStray);
  const isLoose = !HOOK_EVENTS.has(key) && holdsLooseGroup(value);
  return isLoose ? [{ range: keyRange, problem: `\`${key}\` contains a hook but is not under \`hooks\`` }] : [];
}

/** What is fatal in a JSON file's mapping of events. */
export function findFatalEvents(hooks: Value): Malformed[] {
  return entriesOf(hooks).flatMap((event) => {
    if (!HOOK_EVENTS.has(event.key)) return findGuardKeys(event.value).map(toStray);
    return GUARD_EVENTS.includes(event.key) ? findMalformed(event) : [];
  });
}

/** What makes Claude Code refuse a settings file, or the plugin that has a hooks file. */
export function findFatalConfigHooks(root: Value): Malformed[] {
  return entriesOf(root).flatMap((entry) => {
    if (entry.key !== "hooks") return entry.key === "env" ? [] : findStrayGuardsWithin(entry);
    const isListOfObjects = itemsOf(entry.value).some(({ type }) => type === "mapping");
    return isListOfObjects ? findMalformedHooks(entry) : findFatalEvents(entry.value);
  });
}
