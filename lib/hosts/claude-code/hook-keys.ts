// The keys of a well-formed hook that do not do what they say, as of Claude Code 2.1.358.
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { anything, checkEntry, listOf, string, type Shape } from "../../document/shape.js";
import { entriesOf, itemsOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { nearMiss } from "../../near-miss.js";
import type { DefinitionKind } from "../../project/places.js";
import { listNames } from "../../text.js";
import { HANDLERS, type HookEvent } from "./hook-events.js";

export interface HookKeyFault {
  readonly type:
    | "misspeltKey"
    | "misplacedKey"
    | "handlerType"
    | "ifWithoutTool"
    | "severalRules"
    | "onceInAgent"
    | "unlistedVariable";
  readonly entry: Entry;
  readonly isInValue?: true;
  /** The key that was meant, if the value is right for it. */
  readonly rename?: string;
  readonly data?: Readonly<Partial<Record<string, string>>>;
}

const GROUP_KEYS = new Map([
  ["matcher", string],
  ["hooks", listOf(anything)],
]);
const SEVERAL_RULES = /^\w+(?:\([^()]*\))?\s*[|&,]/u;
/** Far above any real header. Aliases could repeat a longer one thousands of times. */
const MAX_HEADER_LENGTH = 1000;
const VARIABLE = /\$\{?([A-Z_][A-Z\d_]*)/gu;

function handlerKeys(type: string): ReadonlyMap<string, Shape> {
  return HANDLERS.get(type)?.fields ?? new Map();
}

/** Where a key is read, if anywhere in a hook. */
function placeOfKey(key: string): string | undefined {
  if (key === "matcher") return "beside the inner `hooks` list";
  const types = [...HANDLERS.keys()].filter((type) => handlerKeys(type).has(key));
  if (types.length === 0) return undefined;
  return types.length === HANDLERS.size ? "on a handler" : `on a handler of type ${listNames(types)}`;
}

function* findUnreadKeys(holder: Mapping, known: ReadonlyMap<string, Shape>): Generator<HookKeyFault> {
  for (const [key, entry] of holder.entries) {
    // `id` is one letter from `if`, and a label in its own right.
    if (known.has(key) || key === "id") continue;
    const place = placeOfKey(key);
    const meant = nearMiss(key, known.keys());
    if (place !== undefined) yield { type: "misplacedKey", entry, data: { key, place } };
    else if (meant !== undefined) {
      const [fault] = checkEntry(entry, known.get(meant) ?? anything);
      yield { type: "misspeltKey", entry, data: { key, meant }, rename: fault ? undefined : meant };
    }
  }
}

function* findUnlistedVariables(handler: Mapping): Generator<HookKeyFault> {
  const listed = new Set(itemsOf(valueAt(handler, "allowedEnvVars")).map(stringOf));
  for (const entry of entriesOf(valueAt(handler, "headers"))) {
    const header = stringOf(entry.value) ?? "";
    if (header.length > MAX_HEADER_LENGTH) continue;
    const names = Array.from(header.matchAll(VARIABLE), (match) => match[1]);
    const name = names.find((candidate) => !listed.has(candidate));
    if (name !== undefined) yield { type: "unlistedVariable", entry, isInValue: true, data: { name } };
  }
}

export function findGroupFaults(group: Mapping): Iterable<HookKeyFault> {
  return findUnreadKeys(group, GROUP_KEYS);
}

export function* findHandlerFaults(
  handler: Mapping,
  event: string,
  { handlers, matches }: HookEvent,
  kind: DefinitionKind,
): Generator<HookKeyFault> {
  const type = stringOf(valueAt(handler, "type")) ?? "";
  yield* findUnreadKeys(handler, handlerKeys(type));
  if (type === "http") yield* findUnlistedVariables(handler);
  for (const [key, entry] of handler.entries) {
    if (key === "type" && !handlers.includes(type)) {
      yield { type: "handlerType", entry, isInValue: true, data: { event, type, accepted: listNames(handlers) } };
    } else if (key === "if" && matches !== "tool") {
      yield { type: "ifWithoutTool", entry, data: { event } };
    } else if (key === "if" && SEVERAL_RULES.test(stringOf(entry.value) ?? "")) {
      yield { type: "severalRules", entry, isInValue: true };
    } else if (key === "once" && kind === "agent" && scalarOf(entry.value) === true) {
      yield { type: "onceInAgent", entry };
    } else if (key === "shell" && type === "command" && handler.entries.has("args")) {
      yield { type: "misplacedKey", entry, data: { key, place: "where there is no `args`" } };
    }
  }
}
