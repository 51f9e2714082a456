import type { Entry, Range, Value } from "../../../../parsers/tree.js";
import {
  anything,
  checkEntry,
  checkShape,
  listOf,
  objectOf,
  oneOf,
  string,
  type ShapeFault,
} from "../../../document/shape.js";
import {
  describe,
  entriesOf,
  entryAt,
  isNull,
  itemsOf,
  stringOf,
  valueAt,
  valueRange,
} from "../../../document/values.js";
import { GUARD_EVENT, HANDLERS } from "./events.js";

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
    return [{ range, problem: `\`${name}\` must be ${fault.shape.expected}, not ${describe(fault.value)}` }];
  }
  if (fault.type !== "missing") return [];
  return [
    { range, problem: `\`${name}\` has no ${fault.key === "hooks" ? "inner `hooks` list" : `\`${fault.key}\``}` },
  ];
}

export function handlersOf(group: Value): readonly Value[] {
  return itemsOf(valueAt(group, "hooks"));
}

/** The faults in the shape of one event: `[{ matcher, hooks: [handler] }]`. */
export function findMalformed(event: Entry): Malformed[] {
  if (isNull(event.value)) return [];
  const inHandlers = itemsOf(event.value).flatMap((group, groupIndex) =>
    handlersOf(group).flatMap((handler, index) => {
      const shape = HANDLERS.get(stringOf(valueAt(handler, "type")) ?? "") ?? TYPED;
      return [...checkShape(handler, shape, `${event.key}[${String(groupIndex)}].hooks[${String(index)}]`)];
    }),
  );
  return [...checkEntry(event, GROUPS), ...inHandlers].flatMap(toMalformed);
}

/** Faults in the `hooks` value as a whole. */
export function findMalformedHooks(hooks: Entry): Malformed[] {
  const { value } = hooks;
  if (value.type === "mapping" || isNull(value)) return [];
  return [{ range: valueRange(hooks), problem: `\`hooks\` must map event names to lists, not be ${describe(value)}` }];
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
