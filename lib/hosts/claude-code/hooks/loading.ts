// The hooks over which Claude Code refuses an agent, a settings file or a plugin.
import type { Entry, Value } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, findEntries, hasContent, itemsOf, valueAt } from "../../../document/values.js";
import { handlersOf, isEventMapping, isMalformed } from "../../../model/hooks.js";
import { CLAUDE_HOOKS, GUARD_EVENT, GUARD_EVENTS, HOOK_EVENTS } from "./events.js";

function hasMalformed(events: Value | undefined, names: readonly string[]): boolean {
  return entriesOf(events).some((event) => names.includes(event.key) && isMalformed(event, CLAUDE_HOOKS));
}

export function areSoundHooks({ value }: Entry): boolean {
  return isEventMapping(value) && !entriesOf(value).some((event) => isMalformed(event, CLAUDE_HOOKS));
}

/** `PreToolUse` at the top level of an agent, or under another key than `hooks`. */
export function findStrayGuards(root: Value): Entry[] {
  const holders = [root, ...entriesOf(root).flatMap(({ key, value }) => (key === "hooks" ? [] : value))];
  return holders.flatMap((holder) => entryAt(holder, GUARD_EVENT) ?? []);
}

/** Whether Claude Code skips a project's agent. */
export function hasFatalHooks(root: Value): boolean {
  const hooks = valueAt(root, "hooks");
  return (
    findStrayGuards(root).length > 0 ||
    (hooks !== undefined && !isEventMapping(hooks)) ||
    hasMalformed(hooks, [GUARD_EVENT])
  );
}

/** Whether a value holds a group of handlers that is under no event's name, and so could be a guard. */
function holdsLooseGroup(value: Value): boolean {
  if (handlersOf(value).some((handler) => entryAt(handler, "type"))) return true;
  const inner = entriesOf(value).flatMap((entry) => (HOOK_EVENTS.has(entry.key) ? [] : entry.value));
  return [...inner, ...itemsOf(value)].some(holdsLooseGroup);
}

/** The guards in an entry that lies beside `hooks` in a JSON file, or the entry itself if it may be one. */
export function findStrayHooksIn(entry: Entry): Entry[] {
  const { key, value } = entry;
  const guards = GUARD_EVENTS.includes(key) && hasContent(value) ? [entry] : findEntries(value, GUARD_EVENTS);
  return guards.length === 0 && !HOOK_EVENTS.has(key) && holdsLooseGroup(value) ? [entry] : guards;
}

/** The guards that lie deeper than they should in a mapping of events. */
export function findBuriedGuards(events: Value): Entry[] {
  return entriesOf(events).flatMap(({ key, value }) => (HOOK_EVENTS.has(key) ? [] : findEntries(value, GUARD_EVENTS)));
}

/** In a settings file or a hooks file. */
export function findStrayJsonHooks(root: Value): Entry[] {
  return entriesOf(root).flatMap((entry) => {
    if (entry.key === "hooks") return findBuriedGuards(entry.value);
    return entry.key === "env" ? [] : findStrayHooksIn(entry);
  });
}

/** Any other value that is no mapping costs a JSON file only its hooks. */
export function isListOfObjects(hooks: Value | undefined): boolean {
  return itemsOf(hooks).some(({ type }) => type === "mapping");
}

/** Whether Claude Code refuses a settings file, or the plugin that has a hooks file. */
export function hasFatalJsonHooks(root: Value): boolean {
  const hooks = valueAt(root, "hooks");
  return findStrayJsonHooks(root).length > 0 || isListOfObjects(hooks) || hasMalformed(hooks, GUARD_EVENTS);
}
