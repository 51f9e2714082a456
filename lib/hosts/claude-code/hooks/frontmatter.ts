// Reads the hooks of an agent, a skill or a command.
import { nearMiss } from "../../../document/near-miss.js";
import { entriesOf, entryAt, itemsOf } from "../../../document/values.js";
import { SKIPS_AGENT } from "../../../model/fault.js";
import { listHooks, readHooks, shapeOfHooks, strayEvent } from "../../../model/hooks.js";
import type { DeadKey } from "../../../model/keys/key-set.js";
import type { Node } from "../../../model/nodes.js";
import type { DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { isFork } from "../running.js";
import { settingsFor } from "../settings.js";
import { GUARD_EVENT, GUARD_EVENTS, HOOK_EVENTS } from "./events.js";
import { withHookModels } from "./read.js";
import { definitionSite, whyHooksAreOff } from "./site.js";

function* findEventsOutside({ kind, frontmatter }: DefinitionFile): Generator<DeadKey> {
  for (const entry of entriesOf(frontmatter.root)) {
    const { key, value } = entry;
    // In an agent, a stray guard is fatal.
    if (HOOK_EVENTS.has(key) && (kind !== "agent" || key !== GUARD_EVENT)) yield strayEvent(entry);
    // `metadata` holds what its author likes, and where `hooks` is misspelt, that is the fault.
    const inner = kind === "agent" || key === "metadata" ? undefined : entryAt(value, GUARD_EVENT);
    if (inner && !nearMiss(key, ["hooks"])) yield strayEvent(inner);
  }
}

/** The events that have hooks in a skill or a command that forks, where none of them runs. */
export function eventsLostToFork(file: DefinitionFile): string[] {
  const events =
    file.kind !== "agent" && isFork(file.frontmatter.root) ? entriesOf(soundEntry(file, "hooks")?.value) : [];
  return events.flatMap(({ key, value }) => (HOOK_EVENTS.has(key) && itemsOf(value).length > 0 ? key : []));
}

export function hookNodesIn(file: DefinitionFile, owner: string): Node[] {
  const isAgent = file.kind === "agent";
  const hooks = soundEntry(file, "hooks");
  // A plugin's agent has no hooks at all.
  if (isAgent && file.plugin) return withHookModels(listHooks(hooks?.value, GUARD_EVENTS, owner));
  const strays = [...findEventsOutside(file)];
  if (!hooks) return strays;
  const offBecause = whyHooksAreOff([settingsFor(file)]);
  const parts =
    eventsLostToFork(file).length > 0
      ? listHooks(hooks.value, GUARD_EVENTS, owner)
      : readHooks(hooks.value, definitionSite(file), { owner, offBecause });
  return [...strays, shapeOfHooks(hooks, isAgent ? SKIPS_AGENT : undefined), ...withHookModels(parts)];
}
