// Hooks that never fire, or not as they say, wherever they are written.
import type { Entry, Mapping, Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { entriesOf, itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { locateWords } from "../../../document/words.js";
import type { Fault, Faults } from "../../shared/check.js";
import { suggestEdit, suggestRenaming } from "../../shared/suggestions.js";
import { COMMAND_FAULTS, FAILING_COMMANDS, findCommandFaults } from "./commands.js";
import { CONDITION_FAULTS, DEAD_CONDITIONS, findConditionFaults } from "./conditions.js";
import { GUARD_EVENTS, HOOK_EVENTS, type HookEvent } from "./events.js";
import { findGroupFaults, findHandlerFaults, HOOK_KEY_FAULTS } from "./keys.js";
import { DEAD_MATCHERS, findMatcherFaults, MATCHER_FAULTS, matchesEverything, partsOf } from "./matchers.js";
import { findGuardKeys, findMalformed, handlersOf, isSoundHandler } from "./shape.js";
import { fullServerName, type HookSite } from "./site.js";

const OF_EVENTS = ["malformedHook", "unknownEvent"] as const;
const OF_ANY_HOOK = [
  ...OF_EVENTS,
  "matcherIgnored",
  ...MATCHER_FAULTS,
  ...HOOK_KEY_FAULTS,
  ...CONDITION_FAULTS,
  ...COMMAND_FAULTS,
] as const;

/** With one of these, a hook does not do its job. That is graver in a guard, where each has a type of its own. */
const DEAD = [...OF_EVENTS, "handlerType", ...DEAD_MATCHERS, ...DEAD_CONDITIONS, ...FAILING_COMMANDS] as const;
const IN_GUARDS = new Map(DEAD.map((type) => [type as string, `${type}InGuard` as const]));

export const EVENT_FAULTS = [...OF_ANY_HOOK, ...IN_GUARDS.values()] as const;

export interface HookOptions {
  readonly additionalEvents?: readonly string[];
}

type Found = Faults<typeof OF_ANY_HOOK>;

function* checkMatcher(site: HookSite, value: Value, event: string, facts: HookEvent): Found {
  const matcher = stringOf(value) ?? "";
  if (matchesEverything(matcher) || facts.matches === "file") return;
  if (facts.matches === "nothing") {
    yield { type: "matcherIgnored", range: value.range, data: { event } };
    return;
  }
  const faults = findMatcherFaults(matcher, facts, (server) => fullServerName(site, server));
  const faultsByName = new Map(faults.map((fault) => [fault.name, fault]));
  for (const { text: name, range, isExact } of locateWords(site.text, value, partsOf(matcher, faults))) {
    const { type, meant, isReplaceable } = faultsByName.get(name) ?? {};
    const suggest = isExact && isReplaceable && meant ? suggestEdit(meant, { range, text: meant }) : [];
    if (type) yield { type, range, data: { name, meant }, suggest };
  }
}

function* checkGroups(site: HookSite, { key: event, value }: Entry, facts: HookEvent): Found {
  // Aliases could repeat one long matcher or command thousands of times.
  const seen = new Set<unknown>();
  const isFirstUse = (part: unknown): boolean => !seen.has(part) && Boolean(seen.add(part));
  for (const group of itemsOf(value).filter((item) => item.type === "mapping")) {
    if (valueAt(group, "hooks")?.type !== "list") continue;
    yield* findGroupFaults(site.text, group);
    const matcher = valueAt(group, "matcher");
    if (matcher && (isFirstUse(scalarOf(matcher)) || !(matcher.isAlias ?? group.isAlias))) {
      yield* checkMatcher(site, matcher, event, facts);
    }
    for (const handler of handlersOf(group).filter(isSoundHandler)) {
      yield* findHandlerFaults(site, handler, { event, ...facts });
      if (facts.matches === "tool") yield* findConditionFaults(site, group, handler);
      const isCommand = stringOf(valueAt(handler, "type")) === "command";
      if (isCommand && isFirstUse(handler.entries)) yield* findCommandFaults(site, event, handler);
    }
  }
}

function* checkEvent(site: HookSite, hooks: Mapping, entry: Entry, { additionalEvents = [] }: HookOptions): Found {
  const { key: event } = entry;
  const facts = HOOK_EVENTS.get(event);
  const malformed = findMalformed(entry);
  if (!facts && !additionalEvents.includes(event)) {
    // A guard under it keeps the file from loading, and that is the fault.
    if (site.fatalEvents === GUARD_EVENTS && findGuardKeys(entry.value).length > 0) return;
    const meant = nearMiss(event, HOOK_EVENTS.keys());
    const data = { event, meant: meant ? `\`${meant}\`` : "an event such as `PreToolUse` or `Stop`" };
    // Under a real event a malformed hook still never fires, and under `PreToolUse` the file is lost.
    const suggest = malformed.length === 0 ? suggestRenaming(site.text, hooks, entry, meant) : [];
    yield { type: "unknownEvent", range: entry.keyRange, data, suggest };
    return;
  }
  if (!site.fatalEvents.includes(event)) {
    for (const { range, problem } of malformed) yield { type: "malformedHook", range, data: { problem } };
  }
  if (facts) yield* checkGroups(site, entry, facts);
}

/** A leading underscore puts an event aside on purpose. */
function isMeantAsGuard(event: string): boolean {
  return !event.startsWith("_") && GUARD_EVENTS.includes(nearMiss(event, HOOK_EVENTS.keys()) ?? "");
}

export function* checkEvents(hooks: Mapping, site: HookSite, options: HookOptions): Faults<typeof EVENT_FAULTS> {
  // An anchored hook is written once, however many aliases use it, so each of its faults is one finding.
  const faults = new Map<string, Fault<(typeof EVENT_FAULTS)[number]>>();
  for (const entry of entriesOf(hooks)) {
    for (const fault of checkEvent(site, hooks, entry, options)) {
      const place = `${fault.type} ${fault.range.join(" ")}`;
      const inGuard = isMeantAsGuard(entry.key) ? IN_GUARDS.get(fault.type) : undefined;
      if (inGuard) faults.set(place, { ...fault, type: inGuard });
      else if (!faults.has(place)) faults.set(place, fault);
    }
  }
  yield* faults.values();
}
