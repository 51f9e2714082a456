// The keys of a well-formed hook that do not do what they say, as of Claude Code 2.1.358.
import type { Entry, Mapping } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { anything, checkEntry, listOf, string, type Shape } from "../../../document/shape.js";
import { listNames } from "../../../document/text.js";
import { entriesOf, itemsOf, numberOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import type { Faults } from "../../shared/check.js";
import { suggestEdit, suggestRenaming } from "../../shared/suggestions.js";
import { HANDLERS, type HookEvent } from "./events.js";
import type { HookSite } from "./site.js";

const OF_HANDLERS = ["handlerType", "ifWithoutTool", "onceInAgent", "unlistedVariable", "milliseconds"] as const;
export const HOOK_KEY_FAULTS = [...OF_HANDLERS, "misspeltHookKey", "misplacedHookKey", "inventedHookKey"] as const;

type Found = Faults<typeof HOOK_KEY_FAULTS>;

const GROUP_KEYS = new Map([
  ["matcher", string],
  ["hooks", listOf(anything)],
]);
const SWITCH = { outcome: "the hook still runs", advice: "Remove the hook to switch it off." };
/** Keys that hooks do not have. With the value `harmless`, a key says nothing untrue. */
const INVENTED_KEYS = new Map<string, { outcome: string; advice: string; harmless?: boolean }>([
  ["disabled", { ...SWITCH, harmless: false }],
  ["enabled", { ...SWITCH, harmless: true }],
  ["env", { outcome: "these variables are not set", advice: "Set them in the command." }],
  ["cwd", { outcome: "the hook runs in the session's folder", advice: "Start the command with `cd`." }],
]);
const SECONDS_PER_HOUR = 3600;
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
    const invented = INVENTED_KEYS.get(key);
    if (invented) {
      const { outcome, advice, harmless } = invented;
      const isHarmless = harmless !== undefined && scalarOf(entry.value) === harmless;
      if (!isHarmless) yield { type: "inventedHookKey", range: entry.keyRange, data: { key, outcome, advice } };
    } else if (place !== undefined) yield { type: "misplacedHookKey", range: entry.keyRange, data: { key, place } };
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
    // What follows a `$` may be the rest of a password, so it is not repeated.
    const isUnlisted = [...header.matchAll(VARIABLE)].some(([, name]) => !listed.has(name));
    if (isUnlisted) yield { type: "unlistedVariable", range: entry.value.range };
  }
}

/** Round thousands are milliseconds, unless they come to whole hours. */
function* findMilliseconds({ value }: Entry): Found {
  const timeout = numberOf(value) ?? 0;
  if (timeout % 1000 !== 0 || timeout % SECONDS_PER_HOUR === 0) return;
  const seconds = String(timeout / 1000);
  const data = { minutes: Math.round(timeout / 60), seconds };
  const suggest = value.isAlias ? [] : suggestEdit(seconds, { range: value.range, text: seconds });
  yield { type: "milliseconds", range: value.range, data, suggest };
}

export function findGroupFaults(text: string, group: Mapping): Found {
  return findUnreadKeys(text, group, GROUP_KEYS);
}

export function* findHandlerFaults(
  { text, honoursOnce }: HookSite,
  handler: Mapping,
  { event, handlers, matches }: HookEvent & { readonly event: string },
): Found {
  const type = stringOf(valueAt(handler, "type")) ?? "";
  yield* findUnreadKeys(text, handler, handlerKeys(type));
  if (type === "http") yield* findUnlistedVariables(handler);
  for (const [key, entry] of handler.entries) {
    if (key === "type" && !handlers.includes(type)) {
      yield { type: "handlerType", range: entry.value.range, data: { event, type, accepted: listNames(handlers) } };
    } else if (key === "if" && matches !== "tool") {
      yield { type: "ifWithoutTool", range: entry.keyRange, data: { event } };
    } else if (key === "timeout") {
      yield* findMilliseconds(entry);
    } else if (key === "once" && !honoursOnce && scalarOf(entry.value) === true) {
      yield { type: "onceInAgent", range: entry.keyRange };
    } else if (key === "shell" && type === "command" && handler.entries.has("args")) {
      yield { type: "misplacedHookKey", range: entry.keyRange, data: { key, place: "where there is no `args`" } };
    }
  }
}
