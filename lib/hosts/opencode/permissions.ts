// What `permission` and `tools` come to: one list of rules, of which the last that matches wins.
import type { Entry, Value } from "../../../parsers/tree.js";
import { entriesOf, entryAt, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { outlineCommand, outlineRule } from "../../model/outline.js";
import type { PermissionRule } from "../../model/settings.js";
import { derive } from "../../project/cache.js";
import { ACTIONS, BUILT_IN_AGENTS, DEFAULT_PERMISSION, EDIT_SWITCHES, type Action } from "./schema.js";

/** For one agent. Each rule is compared with all the others. */
export const MAX_RULES = 2000;

export interface Rule {
  readonly name: string;
  readonly pattern: string;
  readonly action: Action;
}

export interface WrittenRule extends Rule {
  /** The entry that names the tool. */
  readonly tool: Entry;
  /** The entry that holds the action. It is `tool` unless the rule has a pattern. */
  readonly entry: Entry;
  readonly isFromTools?: true;
}

/** Only `*`, which crosses `/`, and `?` are special. A regular expression could take exponential time. */
function matchesWhole(text: string, pattern: string): boolean {
  let [at, next, star, resume] = [0, 0, -1, 0];
  while (at < text.length) {
    if (pattern[next] === "*") [star, resume, next] = [next, at, next + 1];
    else if (pattern[next] === "?" || pattern[next] === text[at]) [at, next] = [at + 1, next + 1];
    else if (star === -1) return false;
    else [at, resume, next] = [resume + 1, resume + 1, star + 1];
  }
  return /^\**$/u.test(pattern.slice(next));
}

function matches(text: string, pattern: string): boolean {
  return matchesWhole(text, pattern) || (pattern.endsWith(" *") && matchesWhole(text, pattern.slice(0, -2)));
}

/** The rule that decides a call. Given a pattern, it is the last rule that covers all of it. */
export function decide(rules: readonly Rule[], name: string, pattern = "*"): Rule | undefined {
  return rules.findLast((rule) => matches(name, rule.name) && matches(pattern, rule.pattern));
}

export function actionFor(rules: readonly Rule[], name: string, pattern?: string): Action {
  return decide(rules, name, pattern)?.action ?? "allow";
}

export function isLooser(action: Action, other: Action): boolean {
  return ACTIONS.indexOf(action) < ACTIONS.indexOf(other);
}

/** Whether the model is not even offered the tool. */
export function isRemoved(rules: readonly Rule[], name: string): boolean {
  const last = rules.findLast((rule) => matches(name, rule.name));
  return last?.pattern === "*" && last.action === "deny";
}

/** Keys that `<<` merges in stand where they are written, and not at the end. */
function inOrder(value: Value | undefined): Entry[] {
  return entriesOf(value).sort((a, b) => a.range[0] - b.range[0]);
}

function toRule(name: string, pattern: string, tool: Entry, entry: Entry): WrittenRule[] {
  const action = ACTIONS.find((candidate) => candidate === stringOf(entry.value));
  return action ? [{ name, pattern, action, tool, entry }] : [];
}

export function permissionForSwitch(key: string): string {
  return EDIT_SWITCHES.includes(key) ? "edit" : key;
}

/** The rules that an agent or a project writes: those of `tools`, then those of `permission`. */
export const writtenRules = derive((keys: Value): WrittenRule[] => {
  const switches = inOrder(valueAt(keys, "tools")).flatMap((tool): WrittenRule[] => {
    const isOn = scalarOf(tool.value);
    if (typeof isOn !== "boolean") return [];
    const name = permissionForSwitch(tool.key);
    return [{ name, pattern: "*", action: isOn ? "allow" : "deny", tool, entry: tool, isFromTools: true }];
  });
  const permission = entryAt(keys, "permission");
  return [
    ...switches,
    ...(permission ? toRule("*", "*", permission, permission) : []),
    ...inOrder(permission?.value).flatMap((tool) => [
      ...toRule(tool.key, "*", tool, tool),
      ...inOrder(tool.value).flatMap((entry) => toRule(tool.key, entry.key, tool, entry)),
    ]),
  ];
});

/** Merges key by key, and each key keeps its first position. Two maps of patterns merge, and anything else replaces. */
export function mergeRules(layers: readonly Value[]): WrittenRule[] {
  const byName = new Map<string, Map<string, WrittenRule>>();
  const isPattern = (rule: WrittenRule | undefined): boolean => rule?.entry !== rule?.tool;
  for (const layer of layers) {
    // Within one layer, `permission` has replaced `tools` before anything is merged.
    const rules = writtenRules(layer);
    const named = new Set(rules.flatMap(({ name, isFromTools }) => (isFromTools ? [] : name)));
    for (const rule of rules) {
      const earlier = byName.get(rule.name) ?? new Map<string, WrittenRule>();
      if (rule.isFromTools && named.has(rule.name)) byName.set(rule.name, earlier);
      else {
        const [first] = earlier.values();
        const patterns = isPattern(rule) && isPattern(first) ? earlier : new Map<string, WrittenRule>();
        byName.set(rule.name, patterns.set(rule.pattern, rule));
      }
    }
  }
  return [...byName.values()].flatMap((patterns) => [...patterns.values()]);
}

export function builtInRules(permission: typeof DEFAULT_PERMISSION = {}): Rule[] {
  return Object.entries(permission).flatMap(([name, rule]) => {
    const patterns = typeof rule === "string" ? { "*": rule } : rule;
    return Object.entries(patterns).map(([pattern, action]) => ({ name, pattern, action }));
  });
}

export function toPermissionRule({ name, pattern, action, entry }: WrittenRule, owner?: string): PermissionRule {
  return {
    type: "PermissionRule",
    action,
    text: `${name}(${pattern})`,
    shown: pattern === "*" ? outlineRule(name) : `${outlineRule(name)}(${outlineCommand(pattern)})`,
    extent: entry.range,
    // An `ask` may follow a `deny`, and then loosens it.
    value: action === "ask" ? undefined : entry.value,
    owner,
    hasBuiltInOwner: owner !== undefined && BUILT_IN_AGENTS.has(owner),
  };
}
