// Hooks that never fire, or that keep their agent from loading.
import type { Entry, Mapping, Value } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { locateWords } from "../../../document/words.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { suggestEdit, suggestRenaming } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { GUARD_EVENT, HOOK_EVENTS, type HookEvent } from "../hooks/events.js";
import { findGroupFaults, findHandlerFaults, HOOK_KEY_FAULTS } from "../hooks/keys.js";
import {
  exactNamesIn,
  findPatternFaults,
  findToolMatcherFaults,
  MATCHER_FAULTS,
  matchesEverything,
} from "../hooks/matchers.js";
import { findFatalHooks, findMalformed, findMalformedHooks, handlersOf, type Malformed } from "../hooks/shape.js";
import { findKeyMistake } from "../key-mistakes.js";

const OF_EVENTS = ["fatalHook", "malformedHook", "unknownEvent", "strayEvent", "matcherIgnored"] as const;
const TYPES = [...OF_EVENTS, ...MATCHER_FAULTS, ...HOOK_KEY_FAULTS] as const;

interface Options {
  readonly additionalEvents?: readonly string[];
}

function* toFaults(type: "fatalHook" | "malformedHook", malformed: readonly Malformed[]): Faults<typeof TYPES> {
  for (const { range, problem } of malformed) yield { type, range, data: { problem } };
}

function* checkMatcher(text: string, value: Value, event: string, { matches }: HookEvent): Faults<typeof TYPES> {
  const matcher = stringOf(value) ?? "";
  if (matchesEverything(matcher) || matches === "file") return;
  if (matches === "nothing") {
    yield { type: "matcherIgnored", range: value.range, data: { event } };
    return;
  }
  const faults = matches === "tool" ? findToolMatcherFaults(matcher) : findPatternFaults(matcher);
  const faultsByName = new Map(faults.map((fault) => [fault.name, fault]));
  // Sound names are located too, so that `Edi` is not found inside `Edit`.
  const parts = faultsByName.has(matcher) ? [matcher] : (exactNamesIn(matcher) ?? faults.map(({ name }) => name));
  for (const { text: name, range, isExact } of locateWords(text, value, parts)) {
    const { type, meant, isReplaceable } = faultsByName.get(name) ?? {};
    const suggest = isExact && isReplaceable && meant ? suggestEdit(meant, { range, text: meant }) : [];
    if (type) yield { type, range, data: { name, meant }, suggest };
  }
}

function* checkEvent({ text, kind }: Definition, { key: event, value }: Entry, facts: HookEvent): Faults<typeof TYPES> {
  const matchers = new Set<unknown>();
  for (const group of itemsOf(value).filter((item) => item.type === "mapping")) {
    yield* findGroupFaults(text, group);
    const matcher = valueAt(group, "matcher");
    // Aliases could repeat one long matcher thousands of times.
    const isRepeat = matchers.has(scalarOf(matcher)) && (matcher?.isAlias ?? group.isAlias);
    if (matcher && !isRepeat) yield* checkMatcher(text, matcher, event, facts);
    matchers.add(scalarOf(matcher));
    for (const handler of handlersOf(group).filter((item) => item.type === "mapping")) {
      yield* findHandlerFaults(text, handler, { event, kind, ...facts });
    }
  }
}

function* checkStrayEvents({ kind, frontmatter }: Definition): Faults<typeof TYPES> {
  for (const { key, keyRange, value } of frontmatter.root.entries.values()) {
    // In an agent, a stray guard is fatal.
    if (HOOK_EVENTS.has(key) && (kind !== "agent" || key !== GUARD_EVENT)) {
      yield { type: "strayEvent", range: keyRange, data: { event: key } };
    }
    // `metadata` holds what its author likes, and where `hooks` is misspelt, that is the fault.
    const guard = kind === "agent" || key === "hooks" || key === "metadata" ? undefined : entryAt(value, GUARD_EVENT);
    if (guard && !findKeyMistake(key, kind)) {
      yield { type: "strayEvent", range: guard.keyRange, data: { event: GUARD_EVENT } };
    }
  }
}

function* checkEvents(file: Definition, hooks: Mapping, { additionalEvents = [] }: Options): Faults<typeof TYPES> {
  for (const entry of entriesOf(hooks)) {
    const { key: event } = entry;
    const facts = HOOK_EVENTS.get(event);
    const malformed = findMalformed(entry);
    if (!facts && !additionalEvents.includes(event)) {
      const meant = nearMiss(event, HOOK_EVENTS.keys());
      const data = { event, meant: meant ? `\`${meant}\`` : "an event such as `PreToolUse` or `Stop`" };
      // Under a real event a malformed hook still never fires, and under `PreToolUse` the agent is skipped.
      const suggest = malformed.length === 0 ? suggestRenaming(file.text, hooks, entry, meant) : [];
      yield { type: "unknownEvent", range: entry.keyRange, data, suggest };
    } else if (facts && malformed.length === 0) yield* checkEvent(file, entry, facts);
    else if (file.kind !== "agent" || event !== GUARD_EVENT) yield* toFaults("malformedHook", malformed);
  }
}

export const checkHooks = defineCheck(TYPES, function* (file: Definition, options: Options) {
  const { root } = file.frontmatter;
  const hooks = soundEntry(file, "hooks");
  // A plugin's agent has no hooks at all.
  if (file.kind === "agent" && file.plugin) return;
  if (file.kind === "agent") yield* toFaults("fatalHook", findFatalHooks(root, { hooks }));
  else if (hooks) yield* toFaults("malformedHook", findMalformedHooks(hooks));
  yield* checkStrayEvents(file);
  if (hooks?.value.type !== "mapping") return;

  // An anchored hook is written once, however many aliases use it, so each of its faults is one finding.
  const seen = new Set<string>();
  for (const fault of checkEvents(file, hooks.value, options)) {
    const place = `${fault.type} ${fault.range.join(" ")}`;
    if (!seen.has(place)) yield fault;
    seen.add(place);
  }
});
