// The hooks that `status` lists, each with the fault that keeps it from firing.
import type { Value } from "../../../parsers/tree.js";
import { entryAt, scalarOf, stringOf, valueAt } from "../../document/values.js";
import type { FileContext } from "../shared/behaviour.js";
import { findingsWithin, hookPart, hooksIn, type Finding, type Hook, type Part } from "../shared/parts.js";
import { FAILING_COMMANDS } from "./hooks/commands.js";
import { DEAD_CONDITIONS } from "./hooks/conditions.js";
import { GUARD_EVENTS } from "./hooks/events.js";
import { DEAD_MATCHERS } from "./hooks/matchers.js";
import { isSoundHandler } from "./hooks/shape.js";

const inAnyHook = (...types: string[]): string[] => types.flatMap((type) => [type, `${type}InGuard`]);

const OF_EVENTS = inAnyHook("unknownEvent");
const OF_MATCHERS = inAnyHook(...DEAD_MATCHERS, "unknownSource");
const OF_HANDLERS = inAnyHook(...DEAD_CONDITIONS, "handlerType", "ifWithoutTool");
const OF_COMMANDS = inAnyHook(...FAILING_COMMANDS);
const SEVERAL_COMMANDS = /[;|&\n`]|[$<>]\(/u;

/** `Edit|write` still fires on `Edit`. */
function matchesNothing(matcher: string, findings: readonly Finding[]): boolean {
  const rest = findings.reduce((text, { data }) => text.replace(String(data?.name), ""), matcher);
  return /^[\s|,]*$/u.test(rest);
}

function describeHook(hook: Hook, events: Value | undefined, { findingsOf }: FileContext): Part {
  const { event, group, handler } = hook;
  if (handler === group || !isSoundHandler(handler)) return hookPart(hook, GUARD_EVENTS, "it is malformed");
  const within = (types: readonly string[], value?: Pick<Value, "range">): Finding[] =>
    value ? findingsWithin(findingsOf(types), value.range) : [];
  const key = entryAt(events, event);
  const matcher = valueAt(group, "matcher");
  const [inMatcher, inCommand] = [within(OF_MATCHERS, matcher), within(OF_COMMANDS, handler)];
  const [fatal] = [
    ...within(OF_EVENTS, key && { range: key.keyRange }),
    ...(matchesNothing(stringOf(matcher) ?? "", inMatcher) ? inMatcher : []),
    ...within(OF_HANDLERS, handler),
    // The commands beside a failing one still run.
    ...(SEVERAL_COMMANDS.test(stringOf(valueAt(handler, "command")) ?? "") ? [] : inCommand),
  ];
  const part = hookPart(hook, GUARD_EVENTS, fatal?.message);
  const note = fatal ? undefined : [...inMatcher, ...inCommand][0]?.message;
  return { ...part, details: { ...part.details, note } };
}

/** `settings` go from weak to strong. */
export function describeHooks(
  events: Value | undefined,
  context: FileContext,
  settings: readonly (Value | undefined)[] = [],
): Part[] {
  const areOff = scalarOf(settings.map((one) => valueAt(one, "disableAllHooks")).findLast(Boolean)) === true;
  return hooksIn(events).map((hook) =>
    areOff ? hookPart(hook, GUARD_EVENTS, "`disableAllHooks` is set") : describeHook(hook, events, context),
  );
}
