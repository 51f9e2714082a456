// The keys of a well-formed hook that do not do what they say, as of Claude Code 2.1.358.
import type { Mapping } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { anything, checkEntry, listOf, string, type Shape } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { entriesOf, itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import type { Faults } from "../../shared/check.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import type { DefinitionKind } from "../files.js";
import { HANDLERS, type HookEvent } from "./events.js";

const OF_HANDLERS = ["handlerType", "ifWithoutTool", "severalRules", "onceInAgent", "unlistedVariable"] as const;
export const HOOK_KEY_FAULTS = [...OF_HANDLERS, "misspeltHookKey", "misplacedHookKey"] as const;

type Found = Faults<typeof HOOK_KEY_FAULTS>;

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

function* findUnreadKeys(text: string, holder: Mapping, known: ReadonlyMap<string, Shape>): Found {
  for (const [key, entry] of holder.entries) {
    // `id` is one letter from `if`, and a label in its own right.
    if (known.has(key) || key === "id") continue;
    const place = placeOfKey(key);
    const meant = nearMiss(key, known.keys());
    if (place !== undefined) yield { type: "misplacedHookKey", range: entry.keyRange, data: { key, place } };
    else if (meant !== undefined) {
      const [fault] = checkEntry(entry, known.get(meant) ?? anything);
      const suggest = fault ? [] : suggestRenaming(text, holder, entry, meant);
      yield { type: "misspeltHookKey", range: entry.keyRange, data: { key, meant }, suggest };
    }
  }
}

function* findUnlistedVariables(handler: Mapping): Found {
  const listed = new Set(itemsOf(valueAt(handler, "allowedEnvVars")).map(stringOf));
  for (const entry of entriesOf(valueAt(handler, "headers"))) {
    const header = stringOf(entry.value) ?? "";
    if (header.length > MAX_HEADER_LENGTH) continue;
    const names = Array.from(header.matchAll(VARIABLE), (match) => match[1]);
    const name = names.find((candidate) => !listed.has(candidate));
    if (name !== undefined) yield { type: "unlistedVariable", range: entry.value.range, data: { name } };
  }
}

export function findGroupFaults(text: string, group: Mapping): Found {
  return findUnreadKeys(text, group, GROUP_KEYS);
}

export function* findHandlerFaults(
  text: string,
  handler: Mapping,
  { event, kind, handlers, matches }: HookEvent & { readonly event: string; readonly kind: DefinitionKind },
): Found {
  const type = stringOf(valueAt(handler, "type")) ?? "";
  yield* findUnreadKeys(text, handler, handlerKeys(type));
  if (type === "http") yield* findUnlistedVariables(handler);
  for (const [key, entry] of handler.entries) {
    if (key === "type" && !handlers.includes(type)) {
      yield { type: "handlerType", range: entry.value.range, data: { event, type, accepted: listNames(handlers) } };
    } else if (key === "if" && matches !== "tool") {
      yield { type: "ifWithoutTool", range: entry.keyRange, data: { event } };
    } else if (key === "if" && SEVERAL_RULES.test(stringOf(entry.value) ?? "")) {
      yield { type: "severalRules", range: entry.value.range };
    } else if (key === "once" && kind === "agent" && scalarOf(entry.value) === true) {
      yield { type: "onceInAgent", range: entry.keyRange };
    } else if (key === "shell" && type === "command" && handler.entries.has("args")) {
      yield { type: "misplacedHookKey", range: entry.keyRange, data: { key, place: "where there is no `args`" } };
    }
  }
}
