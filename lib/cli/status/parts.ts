// What `status` lists beside agents, and `diff` compares.
import type { Range, Value } from "../../../parsers/tree.js";
import { hookBlocking, onlyApproves } from "../../../rules/hooks/blocking.js";
import {
  entriesOf,
  entryAt,
  itemsOf,
  mappingOf,
  stringOf,
  stringsOf,
  toPlain,
  valueAt,
} from "../../document/values.js";
import type { Definition, GrantedTools } from "../../model/definition.js";
import type { Hook } from "../../model/hooks.js";
import { outlineCommand, outlineName, outlineRule, outlineUrl, outlineWords } from "../../model/outline.js";
import type { Server } from "../../model/servers.js";
import type { PermissionRule, Setting } from "../../model/settings.js";
import { derive } from "../../project/cache.js";
import type { Verdict } from "../../run/judge.js";
import { lossesOf, messageOf, type Judged, type Listable } from "./losses.js";
import { searchWithin } from "./ranges.js";

export type PartKind =
  | "skills"
  | "commands"
  | "permissionModes"
  | "permissionRules"
  | "hooks"
  | "mcpServers"
  | "settings"
  | "variables"
  | "unreadFiles";

/** One thing that a file sets up. */
export interface Part {
  readonly kind: PartKind;
  readonly name: string;
  /** The agent, skill or command for which alone it holds. */
  readonly owner?: string;
  /** Why it does not work. */
  readonly problem?: string;
  /** Where it stands. */
  readonly extent?: Range;
  /** Safe to print. */
  readonly details?: Readonly<Record<string, string | undefined>>;
  /** May hold secrets: compared, and never printed. */
  readonly hidden?: Readonly<Record<string, unknown>>;
  /** Tells it from others of its name. Never printed. */
  readonly identity?: string;
  /** Above 0 it lets more happen than its absence would, and below 0 less. */
  readonly power?: number;
  /** It is a hook that can stop a tool call. */
  readonly isGuard?: boolean;
  /** It is dead as a guard, though its command still runs. */
  readonly cannotBlock?: boolean;
  /** It runs something, so any change to it may be a gain in power. */
  readonly runsCode?: boolean;
  /** What it lets be used. Compared, and never printed. */
  readonly tools?: GrantedTools;
  /** Where the values start whose change it ranks. `diff` lists a change to any other as not compared. */
  readonly source?: readonly number[];
  /** Its owner is built into the host, and so runs on when its definition is gone. */
  readonly hasBuiltInOwner?: boolean;
}

/** Where each scalar in a value starts. */
function offsetsIn(value: Value | undefined): number[] {
  if (value?.type === "scalar") return [value.range[0]];
  return [...itemsOf(value), ...entriesOf(value).map((entry) => entry.value)].flatMap(offsetsIn);
}

export interface Origin {
  readonly file: string;
  /** The id of the file's host. */
  readonly host: string;
  /** That host in one project. Never printed. */
  readonly scope: string;
}

/** How the hosts spell what a hook or a server runs or calls. */
export const COMMAND_KEYS = ["bash", "linux", "command", "exec", "powershell"];
export const URL_KEYS = ["url", "httpUrl", "http_url"];

const ACTIONS = { allow: 1, ask: -1, deny: -2 };

function keysOf(value: Value): Record<string, unknown> {
  return Object.fromEntries(entriesOf(value).map((entry) => [entry.key, toPlain(entry.value)]));
}

function firstAt(value: Value, keys: readonly string[]): Value | undefined {
  return keys.map((key) => valueAt(value, key)).find(Boolean);
}

function outlineTarget(value: Value, isShell: boolean): string | undefined {
  const url = stringOf(firstAt(value, URL_KEYS));
  const command = firstAt(value, COMMAND_KEYS);
  const args = valueAt(value, "args");
  if (url !== undefined && (!command || /http|sse|ws|remote/u.test(stringOf(valueAt(value, "type")) ?? ""))) {
    return outlineUrl(url);
  }
  if (!command) return undefined;
  if (isShell && !args) return outlineCommand(stringOf(command) ?? "");
  return outlineWords([...stringsOf(command), ...stringsOf(args)]);
}

function definitionPart({ kind, name, extent, behaviour }: Definition, judged: Judged, works: boolean): Part {
  const { model, effort, notes = [] } = behaviour?.() ?? {};
  // Some of its readers may lose it all the same.
  const losses = new Set(works ? judged.readings.flatMap((reading) => lossesOf(judged, reading, extent)) : []);
  // So may some systems.
  for (const verdict of works && !extent ? judged.verdicts : []) {
    if (verdict.effect === "notLoaded") losses.add(verdict);
  }
  const note = [...notes, ...Array.from(losses, messageOf)].filter(Boolean).join("; ") || undefined;
  return { kind: kind === "skill" ? "skills" : "commands", name, details: { model, effort, note } };
}

function rulePart(rule: PermissionRule): Part {
  const { action, text, shown = outlineRule(text), value, isException, hasBuiltInOwner } = rule;
  const power = isException ? ACTIONS.allow : ACTIONS[action];
  const source = offsetsIn(value);
  return { kind: "permissionRules", name: shown, identity: text, details: { action }, power, source, hasBuiltInOwner };
}

function serverPart({ name, value }: Server): Part {
  if (stringOf(value) === name) return { kind: "mcpServers", name: outlineName(name), identity: name, power: 1 };
  const details = { runs: outlineTarget(value, false) };
  const source = offsetsIn(mappingOf(value));
  return { kind: "mcpServers", name, details, hidden: keysOf(value), power: 1, runsCode: true, source };
}

/** The faults that can cost a hook some of its tools or some of its commands. */
const setbacksWithin = derive(({ verdicts }: Judged) =>
  searchWithin(verdicts.filter(({ effect, isEcho }) => (effect === "limitLost" || effect === "inert") && !isEcho)),
);

function setbacksOf({ group, handler }: Hook, judged: Judged): Verdict[] {
  const values = [valueAt(group, "matcher"), firstAt(handler, COMMAND_KEYS)];
  const background = entryAt(handler, "async");
  const ranges = [...values.map((value) => value?.range), background?.keyRange];
  return ranges.flatMap((range) => (range ? setbacksWithin(judged)(range) : []));
}

function hookPart(hook: Hook, judged: Judged, works: boolean): Part {
  const { event, group, handler } = hook;
  const [reading] = judged.readings;
  const isGuard = hook.isGuard && !(reading && onlyApproves(hook, reading.file));
  const setbacks = works ? setbacksOf(hook, judged) : [];
  const cannotBlock = setbacks.some(
    ({ visitor, effect, spares }) => visitor === hookBlocking && effect === "limitLost" && spares === undefined,
  );
  const matcher = stringOf(valueAt(group, "matcher"));
  const details = {
    // A permission rule that is put here by mistake can hold a command.
    matcher: matcher?.replace(/\([^()]*\s.*/su, "(…)"),
    type: stringOf(valueAt(handler, "type")),
    runs: outlineTarget(handler, true),
    note: setbacks[0] && messageOf(setbacks[0]),
  };
  const hidden = { ...keysOf(handler), matcher };
  // To lose a guard is a gain in power. That a hook only approves is a guess, on which no gain may go unseen.
  const power = hook.isGuard ? -1 : 1;
  const source = [mappingOf(handler), matcher === undefined ? undefined : valueAt(group, "matcher")].flatMap(offsetsIn);
  return {
    kind: "hooks",
    name: event,
    identity: matcher,
    details,
    hidden,
    power,
    isGuard,
    cannotBlock,
    runsCode: true,
    source,
  };
}

function modePart({ name, value, shown, power }: Setting): Part {
  // The modes are ranked by name, which says nothing of what a table holds.
  const isRanked = value.type === "scalar" && power !== undefined;
  const rest = isRanked ? { source: offsetsIn(value) } : { hidden: { [name]: toPlain(value) } };
  return { kind: "permissionModes", name, details: { mode: shown }, power, ...rest };
}

function settingPart(setting: Setting): Part {
  const { kind, name, value, shown, isItem, power, runsCode, only } = setting;
  if (kind === "mode") return modePart(setting);
  const hidden = { value: only ?? toPlain(value) };
  if (kind === "variable") return { kind: "variables", name, hidden };
  const identity = isItem ? JSON.stringify(hidden.value) : undefined;
  // A table is ranked as a whole, which says nothing of its keys.
  const source = value.type === "scalar" || only ? offsetsIn(value) : undefined;
  const tools = only && { only };
  return { kind: "settings", name, details: { value: shown }, hidden, identity, power, runsCode, tools, source };
}

function describeThing(thing: Listable, judged: Judged, works: boolean): Part {
  switch (thing.type) {
    case "Definition":
      return definitionPart(thing, judged, works);
    case "PermissionRule":
      return rulePart(thing);
    case "Server":
      return serverPart(thing);
    case "Hook":
      return hookPart(thing, judged, works);
    case "Setting":
      return settingPart(thing);
  }
}

export function toPart(thing: Listable, problem: string | undefined, judged: Judged): Part {
  return { ...describeThing(thing, judged, problem === undefined), owner: thing.owner, extent: thing.extent, problem };
}
