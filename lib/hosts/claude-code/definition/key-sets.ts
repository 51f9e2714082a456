// A definition's top-level keys, set against those that its kind has.
import type { Entry } from "../../../../parsers/tree.js";
import { missingKeyRange } from "../../../document/files.js";
import { fold } from "../../../document/near-miss.js";
import {
  all,
  anything,
  checkShape,
  isStray,
  openObject,
  string,
  type Shape,
  type ShapeFault,
} from "../../../document/shape.js";
import { entriesOf, entryAt, isBlank, isNull } from "../../../document/values.js";
import { nonWordsOf } from "../../../document/words.js";
import { SKIPS_AGENT } from "../../../model/fault.js";
import { misspellingIn, topKeys, type KeySet } from "../../../model/keys/key-set.js";
import { sortOfLimit } from "../../../model/keys/vocabulary.js";
import { isNumericEffort, readModel } from "../../../model/models/anthropic.js";
import type { DefinitionFile, DefinitionKind } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut } from "../frontmatter/fences.js";
import { GUARD_EVENT, HOOK_EVENTS } from "../hooks/events.js";
import { areSoundHooks } from "../hooks/loading.js";
import { canBeSkipped, IDENTITY } from "../identity.js";
import { actsOn, IGNORED_IN_PLUGINS, KEYS } from "../keys.js";
import { isNarrowed, readTools } from "../tools.js";

const IDENTITY_KEYS = Object.keys(IDENTITY);
const TOOL_KEYS = ["tools", "disallowedTools", "allowed-tools", "disallowed-tools"];

function shapeOfKind(kind: DefinitionKind, own: Record<string, Shape> = {}, ...required: string[]): Shape {
  return openObject({ ...Object.fromEntries(KEYS[kind]), ...own }, ...required);
}

const SHAPES = {
  agent: shapeOfKind("agent", IDENTITY, ...IDENTITY_KEYS),
  skill: shapeOfKind("skill"),
  command: shapeOfKind("command"),
};

const PLUGIN_AGENT = shapeOfKind("agent", {
  ...Object.fromEntries(IGNORED_IN_PLUGINS.map((key) => [key, anything])),
  ...all("name description", { ...string, accepts: (value) => isBlank(value) || string.accepts(value) }),
});

function placeOfKey(key: string): string {
  if (!actsOn("skill", key)) return "in agents";
  return actsOn("command", key) ? "in skills and commands" : "in skills";
}

/** Where each key is read, by its folded name. */
const PLACES = new Map([
  ...[...KEYS.agent.keys(), ...KEYS.skill.keys()]
    .filter((key) => actsOn("agent", key) || actsOn("skill", key))
    .map((key) => [fold(key), placeOfKey(key)] as const),
  ["userinvokable", placeOfKey("user-invocable")],
]);

/** A skill has no list that limits it to some tools. */
function losesLimit({ kind }: DefinitionFile, { key, value }: Entry): boolean {
  const sort = sortOfLimit(key);
  return !isBlank(value) && (sort === "denyList" || (sort === "allowList" && kind === "agent"));
}

/** Whether a value would do under another key, beyond its shape. */
export function suitsKey(file: DefinitionFile, entry: Entry, key: string): boolean {
  const { value } = entry;
  if (isCorrupted(file, { ...entry, key })) return false;
  if (key === "model") return readModel(value).type !== "none";
  if (key === "effort") return !isNumericEffort(value);
  if (key === "hooks") return areSoundHooks(entry);
  if (!TOOL_KEYS.includes(key)) return true;

  const tools = readTools(file, entry.key);
  if (nonWordsOf(value).length > 0 || (tools.length === 0 && value.type !== "list")) return false;
  // These two would approve or take away a whole tool, where a part of it is written.
  return !tools.some((tool) => isNarrowed(tool) && (key === "disallowedTools" || (tool.isDetached && key !== "tools")));
}

/** Whether the key is judged as a hook that has strayed from `hooks`, or as a command's name. */
function isJudgedElsewhere(file: DefinitionFile, { key, value }: Entry): boolean {
  if (file.kind === "command" && key === "name") return !isNull(value);
  return HOOK_EVENTS.has(key) || (canBeSkipped(file) && entryAt(value, GUARD_EVENT) !== undefined);
}

/** A key that is cut off or corrupted is written well enough, and the fault is in the block's syntax. */
function findFaults(file: DefinitionFile, shape: Shape): ShapeFault[] {
  const { root } = file.frontmatter;
  const corrupted = entriesOf(root).flatMap((entry) => (isCorrupted(file, entry) ? entry.value : []));
  return [...checkShape(root, shape, "", missingKeyRange(file))].filter((fault) => {
    if (fault.type === "missing") return !findCut(file)?.lostKeys.includes(fault.key);
    if (isStray(fault)) return fault.parent !== root || !isJudgedElsewhere(file, fault.entry);
    return !corrupted.includes(fault.value);
  });
}

export function readKeySets(file: DefinitionFile): KeySet[] {
  const { kind, plugin, frontmatter } = file;
  const shape = kind === "agent" && plugin ? PLUGIN_AGENT : SHAPES[kind];
  const keys = topKeys(file, frontmatter.root, shape, {
    faults: findFaults(file, shape),
    noun: kind,
    foreign: ["cachettl"],
    elsewhere: PLACES,
    losesLimit: (entry) => losesLimit(file, entry),
    limitAdvice: `List whole tools in ${kind === "agent" ? "`tools` or `disallowedTools`" : "`disallowed-tools`"}.`,
    suits: (entry, key) => suitsKey(file, entry, key),
  });
  if (!canBeSkipped(file)) return [keys];

  // Only a fault in its identity costs the whole agent.
  const misspellings = keys.faults.map((fault) => fault.type === "missing" && misspellingIn(keys, fault));
  const isOfIdentity = (fault: ShapeFault): boolean =>
    isStray(fault) ? misspellings.includes(fault) : fault.type === "missing" || IDENTITY_KEYS.includes(fault.name);
  return [
    { ...keys, faults: keys.faults.filter((fault) => !isOfIdentity(fault)) },
    { ...keys, faults: keys.faults.filter(isOfIdentity), loss: SKIPS_AGENT, identity: IDENTITY_KEYS },
  ];
}
