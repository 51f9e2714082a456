// What `status` lists beside agents, and `diff` compares.
import type { Range, Value } from "../../../parsers/tree.js";
import {
  entriesOf,
  itemsOf,
  mappingOf,
  scalarOf,
  stringOf,
  stringsOf,
  toPlain,
  valueAt,
} from "../../document/values.js";
import type { Data } from "./check.js";
import type { GrantedTools } from "./behaviour.js";
import { outlineCommand, outlineUrl, outlineWords } from "./outline.js";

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
  /** Safe to print. */
  readonly details?: Readonly<Record<string, string | undefined>>;
  /** May hold secrets: compared, and never printed. */
  readonly hidden?: Readonly<Record<string, unknown>>;
  /** Tells it from others of its name. Never printed. */
  readonly identity?: string;
  /** Above 0 it lets more happen than its absence would, and below 0 less. */
  readonly power?: number;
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
export function offsetsIn(value: Value | undefined): number[] {
  if (value?.type === "scalar") return [value.range[0]];
  return [...itemsOf(value), ...entriesOf(value).map((entry) => entry.value)].flatMap(offsetsIn);
}

/** A fault in a rule's words. */
export interface Finding {
  readonly type: string;
  readonly range: Range;
  readonly data?: Data;
  readonly message: string;
}

const ACTIONS = { allow: 1, ask: -1, deny: -2 };

export type Action = keyof typeof ACTIONS;

export function findingsWithin(findings: readonly Finding[], [start, end]: Range): Finding[] {
  return findings.filter(({ range }) => start <= range[0] && range[1] <= end);
}

/** A name also stands for its tool with any specifier, for an MCP server's tools, and for what a final `*` matches. */
export function coversTool(wide: string, narrow: string): boolean {
  const spelledOut = (name: string): string => (/^mcp__(?!.*(?:__|\*))/u.test(name) ? `${name}__*` : name);
  const [outer, inner] = [spelledOut(wide), spelledOut(narrow)];
  return outer === inner || inner.startsWith(outer.endsWith("*") ? outer.slice(0, -1) : `${outer}(`);
}

export function ownedBy(owner: string, parts: readonly Part[]): Part[] {
  return parts.map((part) => ({ ...part, owner }));
}

export function unreadFile(problem: string): Part {
  return { kind: "unreadFiles", name: "", problem };
}

/** `name` is the outline of `written`. */
export function rulePart(action: Action, name: string, written: string, problem?: string): Part {
  return { kind: "permissionRules", name, identity: written, problem, details: { action }, power: ACTIONS[action] };
}

/** `powers` has every mode, with how much looser it is than the default. */
export function modeParts(name: string, value: Value | undefined, powers: Record<string, number>): Part[] {
  if (!value || scalarOf(value) === null) return [];
  const mode = stringOf(value) ?? (value.type === "mapping" ? "(table)" : "(not a name)");
  const power = Object.hasOwn(powers, mode) ? powers[mode] : undefined;
  const problem = power === undefined ? "there is no such mode" : undefined;
  const hidden = value.type === "scalar" ? undefined : { [name]: toPlain(value) };
  // The modes are ranked by name, which says nothing of what a table holds.
  const source = hidden ? undefined : offsetsIn(value);
  return [{ kind: "permissionModes", name, problem, details: { mode }, hidden, power, source }];
}

function keysOf(value: Value): Record<string, unknown> {
  return Object.fromEntries(entriesOf(value).map((entry) => [entry.key, toPlain(entry.value)]));
}

function firstAt(value: Value, keys: readonly string[]): Value | undefined {
  return keys.map((key) => valueAt(value, key)).find(Boolean);
}

/** What a server or a hook starts or calls, in any host's spelling. */
function outlineTarget(value: Value, isShell: boolean): string | undefined {
  const url = stringOf(firstAt(value, ["url", "httpUrl", "http_url"]));
  const command = firstAt(value, ["command", "bash", "powershell"]);
  const args = valueAt(value, "args");
  if (url !== undefined && (!command || /http|sse|ws|remote/u.test(stringOf(valueAt(value, "type")) ?? ""))) {
    return outlineUrl(url);
  }
  if (!command) return undefined;
  if (isShell && !args) return outlineCommand(stringOf(command) ?? "");
  return outlineWords([...stringsOf(command), ...stringsOf(args)]);
}

export function serverPart(name: string, server: Value, problem?: string): Part {
  const details = { runs: outlineTarget(server, false) };
  const source = offsetsIn(mappingOf(server));
  return { kind: "mcpServers", name, problem, details, hidden: keysOf(server), power: 1, runsCode: true, source };
}

/** For a table of servers, in which `enabled: false` switches one off. */
export function serverParts(servers: Value | undefined): Part[] {
  return entriesOf(servers).map(({ key, value }) =>
    serverPart(key, value, scalarOf(valueAt(value, "enabled")) === false ? "it is switched off" : undefined),
  );
}

export interface Hook {
  readonly event: string;
  readonly group: Value;
  /** The group itself, if that has no inner list. */
  readonly handler: Value;
}

/** Reads `{ event: [{ matcher, hooks: [handler] }] }` and `{ event: [handler] }`. */
export function hooksIn(events: Value | undefined): Hook[] {
  return entriesOf(events).flatMap(({ key: event, value }) =>
    itemsOf(value).flatMap((group) => {
      const inner = valueAt(group, "hooks");
      return (inner?.type === "list" ? inner.items : [group]).map((handler) => ({ event, group, handler }));
    }),
  );
}

/** `guards` are the events on which a hook can stop a tool call, so that to lose one is a gain in power. */
export function hookPart({ event, group, handler }: Hook, guards: readonly string[], problem?: string): Part {
  const matcher = stringOf(valueAt(group, "matcher"));
  const details = {
    // A permission rule that is put here by mistake can hold a command.
    matcher: matcher?.replace(/\([^()]*\s.*/su, "(…)"),
    type: stringOf(valueAt(handler, "type")),
    runs: outlineTarget(handler, true),
  };
  const hidden = { ...keysOf(handler), matcher };
  const power = guards.includes(event) ? -1 : 1;
  const source = [mappingOf(handler), matcher === undefined ? undefined : valueAt(group, "matcher")].flatMap(offsetsIn);
  return { kind: "hooks", name: event, identity: matcher, problem, details, hidden, power, runsCode: true, source };
}

export function variableParts(variables: Value | undefined): Part[] {
  return entriesOf(variables).map(({ key, value }) => ({
    kind: "variables",
    name: key,
    hidden: { value: toPlain(value) },
  }));
}
