import type { Entry, Range, Value } from "../../../parsers/tree.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import {
  anything,
  checkEntry,
  checkShape,
  listOf,
  objectOf,
  oneOf,
  string,
  type ShapeFault,
} from "../../document/shape.js";
import { describe, entriesOf, entryAt, isNull, itemsOf, stringOf, valueAt, valueRange } from "../../document/values.js";
import { GUARD_EVENT, HANDLERS } from "./hook-events.js";
import { soundEntry } from "./repair.js";
import { identifyTool } from "./tools.js";

const TYPED = objectOf({ type: oneOf([...HANDLERS.keys()]) }, { required: ["type"], isOpen: true });
const GROUPS = listOf(objectOf({ matcher: string, hooks: listOf(anything) }, { required: ["hooks"], isOpen: true }));

export interface Malformed {
  readonly range: Range;
  /** A clause that names the place and the fault. */
  readonly problem: string;
}

function toMalformed(fault: ShapeFault): Malformed[] {
  const { name, range } = fault;
  if (fault.type === "invalid")
    return [{ range, problem: `\`${name}\` must be ${fault.shape.expected}, not ${describe(fault.value)}` }];
  if (fault.type !== "missing") return [];
  return [
    { range, problem: `\`${name}\` has no ${fault.key === "hooks" ? "inner `hooks` list" : `\`${fault.key}\``}` },
  ];
}

export function handlersOf(group: Value): readonly Value[] {
  return itemsOf(valueAt(group, "hooks"));
}

/** The faults in the shape of one event: `[{ matcher, hooks: [handler] }]`. */
export function findMalformed(event: Entry): Malformed[] {
  if (isNull(event.value)) return [];
  const inHandlers = itemsOf(event.value).flatMap((group, groupIndex) =>
    handlersOf(group).flatMap((handler, index) => {
      const shape = HANDLERS.get(stringOf(valueAt(handler, "type")) ?? "") ?? TYPED;
      return [...checkShape(handler, shape, `${event.key}[${String(groupIndex)}].hooks[${String(index)}]`)];
    }),
  );
  return [...checkEntry(event, GROUPS), ...inHandlers].flatMap(toMalformed);
}

/** Faults in the `hooks` value as a whole. */
export function findMalformedHooks(hooks: Entry): Malformed[] {
  const { value } = hooks;
  if (value.type === "mapping" || isNull(value)) return [];
  return [{ range: valueRange(hooks), problem: `\`hooks\` must map event names to lists, not be ${describe(value)}` }];
}

/** `PreToolUse` at the top level, or under another key than `hooks`. */
export function findStrayGuards(root: Value): Malformed[] {
  const holders = [root, ...entriesOf(root).flatMap(({ key, value }) => (key === "hooks" ? [] : value))];
  return holders
    .flatMap((holder) => entryAt(holder, GUARD_EVENT) ?? [])
    .map(({ keyRange }) => ({ range: keyRange, problem: `\`${GUARD_EVENT}\` must be directly under \`hooks\`` }));
}

/** What makes Claude Code skip a project's agent. */
export function findFatalHooks(file: FrontmatterText): Malformed[] {
  const hooks = soundEntry(file, "hooks");
  const guard = entryAt(hooks?.value, GUARD_EVENT);
  return [
    ...findStrayGuards(file.frontmatter.root),
    ...(hooks ? findMalformedHooks(hooks) : []),
    ...(guard ? findMalformed(guard) : []),
  ];
}

export type MatcherFault =
  | { readonly type: "permissionRule" | "wrongCase" | "wholeServer"; readonly name: string; readonly meant: string }
  | { readonly type: "unknownTool"; readonly name: string; readonly meant?: undefined }
  | { readonly type: "invalidPattern"; readonly name: string; readonly meant?: undefined };

const EXACT_NAMES = /^[\w\- ,|]*$/u;
// `Bash(git *)`, but not a pattern such as `Task(Create|Update)` or `Bash(.*)`.
const PERMISSION_RULE = /(?:^|\|)(\w+)\((?![A-Z?|$]|\.[*+])[^()]*\)(?=$|\|)/u;

/** Why a matcher on a tool event can match no tool. */
export function findMatcherFault(matcher: string): MatcherFault | undefined {
  if (matcher === "*") return undefined;
  if (EXACT_NAMES.test(matcher)) {
    const names = matcher
      .split(/[|,]/u)
      .map((name) => name.trim())
      .filter(Boolean);
    for (const name of names) {
      const { status, meant } = identifyTool(name);
      if (status === "wrongCase" && meant && !names.includes(meant)) return { type: "wrongCase", name, meant };
      if (status === "mcp" && name.split("__").length < 3) return { type: "wholeServer", name, meant: `${name}__.*` };
    }
    // A name that we do not know may be a newer tool, and a removed one is harmless beside its successor.
    const isDead = (name: string): boolean =>
      identifyTool(name).status === "removed" || identifyTool(name).meant !== undefined;
    return names.length > 0 && names.every(isDead) ? { type: "unknownTool", name: matcher } : undefined;
  }
  const tool = PERMISSION_RULE.exec(matcher)?.[1];
  if (tool && identifyTool(tool).status === "known") return { type: "permissionRule", name: matcher, meant: tool };
  try {
    new RegExp(matcher);
    return undefined;
  } catch {
    return { type: "invalidPattern", name: matcher };
  }
}
