// Hooks in frontmatter that never fire, or that keep their agent from loading.
import { entryAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { checkEvents, EVENT_FAULTS, type HookOptions } from "../hooks/check.js";
import { GUARD_EVENT, HOOK_EVENTS } from "../hooks/events.js";
import { findFatalHooks, findMalformedHooks, type Malformed } from "../hooks/shape.js";
import { definitionSite } from "../hooks/site.js";
import { findKeyMistake } from "../key-mistakes.js";

const TYPES = [...EVENT_FAULTS, "fatalHook", "strayEvent"] as const;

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

export const checkHooks = defineCheck(TYPES, function* (file: Definition, options: HookOptions) {
  const { root } = file.frontmatter;
  const hooks = soundEntry(file, "hooks");
  // A plugin's agent has no hooks at all.
  if (file.kind === "agent" && file.plugin) return;
  if (file.kind === "agent") yield* toFaults("fatalHook", findFatalHooks(root, { hooks }));
  else if (hooks) yield* toFaults("malformedHook", findMalformedHooks(hooks));
  yield* checkStrayEvents(file);
  if (hooks?.value.type === "mapping") yield* checkEvents(hooks.value, definitionSite(file), options);
});
