// Hooks in frontmatter that never fire, or that keep their agent from loading.
import type { Entry } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, itemsOf, stringOf, valueAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { checkEvents, EVENT_FAULTS, type HookOptions } from "../hooks/check.js";
import { GUARD_EVENT, GUARD_EVENTS, HOOK_EVENTS } from "../hooks/events.js";
import { matchesEverything } from "../hooks/matchers.js";
import { findFatalHooks, findMalformedHooks, type Malformed } from "../hooks/shape.js";
import { definitionSite } from "../hooks/site.js";
import { findKeyMistake } from "../key-mistakes.js";
import { isFork } from "../running.js";

const TYPES = [...EVENT_FAULTS, "fatalHook", "strayEvent", "hooksInFork", "guardInFork", "startInSkill"] as const;

function* toFaults(type: "fatalHook" | "malformedHook", malformed: readonly Malformed[]): Faults<typeof TYPES> {
  for (const { range, problem } of malformed) yield { type, range, data: { problem } };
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

function eventsIn({ value }: Entry): string[] {
  return entriesOf(value).flatMap((event) =>
    HOOK_EVENTS.has(event.key) && itemsOf(event.value).length > 0 ? event.key : [],
  );
}

/** A later start, such as `compact`, can come after the skill has been invoked. */
function* checkSessionStart({ kind }: Definition, hooks: Entry): Faults<typeof TYPES> {
  const start = entryAt(hooks.value, "SessionStart");
  const matchers = itemsOf(start?.value).map((group) => stringOf(valueAt(group, "matcher")) ?? "");
  if (start && matchers.some((matcher) => matchesEverything(matcher) || matcher.includes("startup"))) {
    yield { type: "startInSkill", range: start.keyRange, data: { kind } };
  }
}

export const checkHooks = defineCheck(TYPES, function* (file: Definition, options: HookOptions) {
  const { root } = file.frontmatter;
  const hooks = soundEntry(file, "hooks");
  // A plugin's agent has no hooks at all.
  if (file.kind === "agent" && file.plugin) return;
  if (file.kind === "agent") yield* toFaults("fatalHook", findFatalHooks(root, { hooks }));
  else if (hooks) yield* toFaults("malformedHook", findMalformedHooks(hooks));
  yield* checkStrayEvents(file);
  if (hooks?.value.type !== "mapping") return;
  const forked = file.kind !== "agent" && isFork(root) ? eventsIn(hooks) : [];
  if (forked.length > 0) {
    const type = forked.some((event) => GUARD_EVENTS.includes(event)) ? "guardInFork" : "hooksInFork";
    yield { type, range: hooks.keyRange, data: { kind: file.kind } };
    return;
  }
  if (file.kind !== "agent") yield* checkSessionStart(file, hooks);
  yield* checkEvents(hooks.value, definitionSite(file), options);
});
