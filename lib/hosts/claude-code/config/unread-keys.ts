// Keys of a settings file that Claude Code knows of, or that people expect it to, and that do nothing there.
import type { Entry, Mapping, Value } from "../../../../parsers/tree.js";
import { entriesOf, entryAt, hasContent, mappingOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { strayEvent } from "../../../model/hooks.js";
import type { JsonFile } from "../../../model/host.js";
import type { DeadKey } from "../../../model/keys/key-set.js";
import type { OldName } from "../../../model/nodes.js";
import { suggestRenaming, type Suggestion } from "../../../model/suggestions.js";
import { holdsDotFiles } from "../../../project/dot-files.js";
import { HOOK_EVENTS } from "../hooks/events.js";
import { findStrayHooksIn } from "../hooks/loading.js";
import { isLocal } from "./files.js";
import {
  DEPRECATED,
  FOR_THE_LOCAL_FILE,
  GUESSES_AT_ALLOW,
  INNER_KEYS_NOT_FOR_PROJECTS,
  MISPLACED_KEYS,
  MISPLACED_LIMITS,
  MODES_NOT_FOR_PROJECTS,
  NOT_FOR_PROJECTS,
  PERMISSION_SWITCHES,
  settingsShape,
  VARIABLES_NOT_FOR_PROJECTS,
} from "./keys.js";
import { isSwitchedOn } from "./limits.js";
import { findFatalValuesOf } from "./loading.js";

export function isReadFrom(file: JsonFile, { key }: Entry): boolean {
  if (holdsDotFiles(file.root)) return true;
  return FOR_THE_LOCAL_FILE.includes(key) ? isLocal(file) : !NOT_FOR_PROJECTS.includes(key);
}

function notForProjects(
  entry: Entry,
  name: string,
  advice = "Move it to the user's or the managed settings.",
): DeadKey {
  return { type: "DeadKey", entry, name, where: "in a project's settings", advice };
}

/** What a project may not set, below the top level. */
function findInnerKeysNotForProjects(settings: Value): DeadKey[] {
  const fatal = entriesOf(settings).flatMap(findFatalValuesOf);
  const inner = INNER_KEYS_NOT_FOR_PROJECTS.flatMap((name) => {
    const entry = entryAt(settings, ...name.split("."));
    // A value that loses the file is the fault.
    const isFatal = fatal.some((fault) => fault.type === "invalid" && `${fault.name}.`.startsWith(`${name}.`));
    return entry && !isFatal ? notForProjects(entry, name) : [];
  });
  const inEnvironment = entriesOf(valueAt(settings, "env"))
    .filter(({ key }) => VARIABLES_NOT_FOR_PROJECTS.includes(key))
    .map((entry) => notForProjects(entry, entry.key, "Set it in your shell or in `~/.claude/settings.json`."));
  const entry = entryAt(settings, "permissions", "defaultMode");
  const chosen = stringOf(entry?.value) ?? "";
  const modes =
    entry && MODES_NOT_FOR_PROJECTS.includes(chosen)
      ? [notForProjects(entry, `"defaultMode": "${chosen}"`, "Set it in `~/.claude/settings.json`.")]
      : [];
  return [...inner, ...inEnvironment, ...modes];
}

function readMisplacedLimit(entry: Entry, suggest: Suggestion[] = []): DeadKey[] {
  const { key, value } = entry;
  const place = MISPLACED_LIMITS.get(key);
  const isLimit = PERMISSION_SWITCHES.includes(key) ? isSwitchedOn(value) : hasContent(value);
  if (place === undefined || !isLimit) return [];
  return [
    {
      type: "DeadKey",
      entry,
      where: "here",
      result: "it stops nothing",
      advice: `Use \`${place}\`.`,
      isLimit,
      suggest,
    },
  ];
}

function readKnownKey(file: JsonFile, entry: Entry): (DeadKey | OldName)[] {
  const { key, keyRange: range } = entry;
  // A value that loses the file is the fault.
  if (findFatalValuesOf(entry).length > 0) return [];
  if (!isReadFrom(file, entry)) {
    if (NOT_FOR_PROJECTS.includes(key)) return [notForProjects(entry, key)];
    return [{ type: "DeadKey", entry, where: "in the shared file", advice: "Move it to `settings.local.json`." }];
  }
  const advice = DEPRECATED.get(key);
  return advice === undefined ? [] : [{ type: "OldName", old: key, range, advice }];
}

function readUnknownKey(entry: Entry): DeadKey[] {
  // A key that holds a guard loses the file, and that is the fault.
  if (findStrayHooksIn(entry).length > 0) return [];
  if (HOOK_EVENTS.has(entry.key)) return [strayEvent(entry)];
  const place = MISPLACED_KEYS.get(entry.key);
  if (place === undefined) return readMisplacedLimit(entry);
  return [{ type: "DeadKey", entry, where: "at the top level", advice: `Use ${place}.` }];
}

function readUnderPermissions(file: JsonFile, permissions: Mapping, entry: Entry): DeadKey[] {
  if (settingsShape().fields?.get("permissions")?.fields?.has(entry.key)) return [];
  const renameTo = (key: string): Suggestion[] =>
    entry.value.type === "list" ? suggestRenaming(file, permissions, entry, key) : [];
  if (!GUESSES_AT_ALLOW.includes(entry.key)) return readMisplacedLimit(entry, renameTo("deny"));
  return [{ type: "DeadKey", entry, advice: "Use `allow`.", suggest: renameTo("allow") }];
}

function findBarePluginNames(settings: Value): DeadKey[] {
  return entriesOf(valueAt(settings, "enabledPlugins"))
    .filter(({ key, value }) => !key.includes("@") && scalarOf(value) === true)
    .map((entry) => ({
      type: "DeadKey",
      entry,
      where: "without its marketplace",
      result: "the plugin stays off",
      advice: `Write \`${entry.key}@marketplace\`.`,
    }));
}

export function findUnreadKeys(file: JsonFile, settings: Value): (DeadKey | OldName)[] {
  const permissions = mappingOf(valueAt(settings, "permissions"));
  return [
    ...entriesOf(settings).flatMap((entry) =>
      settingsShape().fields?.has(entry.key) ? readKnownKey(file, entry) : readUnknownKey(entry),
    ),
    ...(permissions ? entriesOf(permissions).flatMap((entry) => readUnderPermissions(file, permissions, entry)) : []),
    ...findBarePluginNames(settings),
    ...(holdsDotFiles(file.root) ? [] : findInnerKeysNotForProjects(settings)),
  ];
}
