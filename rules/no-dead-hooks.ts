import type { Entry, Mapping, Value } from "../parsers/tree.js";
import { createRule, DEFINITIONS, namesOption, NO_NAMES, type Context } from "../lib/create-rule.js";
import { entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../lib/document/values.js";
import { isAlias, locateWords } from "../lib/document/words.js";
import { GUARD_EVENT, HOOK_EVENTS, type HookEvent } from "../lib/hosts/claude-code/hook-events.js";
import { findGroupFaults, findHandlerFaults, type HookKeyFault } from "../lib/hosts/claude-code/hook-keys.js";
import {
  exactNamesIn,
  findPatternFaults,
  findToolMatcherFaults,
  matchesEverything,
} from "../lib/hosts/claude-code/hook-matchers.js";
import { findMalformed, findMalformedHooks, handlersOf, type Malformed } from "../lib/hosts/claude-code/hooks.js";
import { findKeyMistake } from "../lib/hosts/claude-code/key-mistakes.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import type { Definition } from "../lib/linted-file.js";
import { nearMiss } from "../lib/near-miss.js";
import { REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";

const messages = {
  unknownEvent: "Claude Code has no hook event `{{event}}`, so this never fires. Use {{meant}}.",
  strayEvent: "Claude Code reads `{{event}}` only under `hooks`, so this never fires. Move it there.",
  malformed: "This hook never fires: {{problem}}. The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.",
  misspeltKey: "A hook ignores `{{key}}`. Use `{{meant}}`.",
  misplacedKey: "Claude Code reads `{{key}}` only {{place}}, so here it does nothing.",
  matcherIgnored: "`{{event}}` ignores a matcher, so it narrows nothing. Remove it.",
  permissionRule:
    "A matcher sees only a tool's name, so `{{name}}` never matches. Use `{{meant}}`, and put the rule in the handler's `if`.",
  wrongCase: "Matchers are case-sensitive, so `{{name}}` never matches. Use `{{meant}}`.",
  wholeServer: "`{{name}}` is compared as a whole name, so it matches none of the server's tools. Use `{{meant}}`.",
  misspeltTool: "Claude Code has no tool `{{name}}`, so it never matches. Use `{{meant}}`.",
  removedTool: "Claude Code no longer has a tool that `{{name}}` matches, so this hook never fires.",
  invalidPattern: "`{{name}}` is not a valid regular expression, so this hook never fires.",
  handlerType: "`{{event}}` never runs a `{{type}}` handler. Use {{accepted}}.",
  ifWithoutTool: "`{{event}}` has no tool call to test, so a handler with `if` never runs. Remove it.",
  severalRules: "`if` takes exactly one rule, so it does not test these. Give each rule a handler of its own.",
  unlistedVariable: "`{{name}}` is not in `allowedEnvVars`, so the header is sent without its value. List it there.",
  onceInAgent: "Only skills honour `once`, so in an agent this hook fires every time. Remove it.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function reportKeyFaults(context: RuleContext, text: string, holder: Mapping, faults: Iterable<HookKeyFault>): void {
  for (const { type, entry, data, isInValue, rename } of faults) {
    const range = isInValue ? entry.value.range : entry.keyRange;
    context.report({ range, messageId: type, data, suggest: suggestRenaming(text, holder, entry, rename) });
  }
}

function checkMatcher(context: RuleContext, text: string, value: Value, event: string, { matches }: HookEvent): void {
  const matcher = stringOf(value) ?? "";
  if (matchesEverything(matcher) || matches === "file") return;
  if (matches === "nothing") {
    context.report({ range: value.range, messageId: "matcherIgnored", data: { event } });
    return;
  }
  const faults = matches === "tool" ? findToolMatcherFaults(matcher) : findPatternFaults(matcher);
  const faultsByName = new Map(faults.map((fault) => [fault.name, fault]));
  // Sound names are located too, so that `Edi` is not found inside `Edit`.
  const parts = faultsByName.has(matcher) ? [matcher] : (exactNamesIn(matcher) ?? faults.map(({ name }) => name));
  for (const { text: name, range, isExact } of locateWords(text, value, parts)) {
    const { type, meant, isReplaceable } = faultsByName.get(name) ?? {};
    if (!type) continue;
    const fix = isExact && isReplaceable && meant ? { range, text: meant } : undefined;
    const suggest = [{ messageId: "replace", data: { replacement: meant }, fix } as const];
    context.report({ range, messageId: type, data: { name, meant }, suggest });
  }
}

function checkEvent(context: RuleContext, file: Definition, { key: event, value }: Entry, facts: HookEvent): void {
  const matchers = new Set<unknown>();
  for (const group of itemsOf(value).filter((item) => item.type === "mapping")) {
    reportKeyFaults(context, file.text, group, findGroupFaults(group));
    const matcher = valueAt(group, "matcher");
    // Aliases could repeat one long matcher thousands of times.
    const isRepeat = matchers.has(scalarOf(matcher)) && [matcher, group].some((node) => isAlias(file.text, node));
    if (matcher && !isRepeat) checkMatcher(context, file.text, matcher, event, facts);
    matchers.add(scalarOf(matcher));
    for (const handler of handlersOf(group).filter((item) => item.type === "mapping")) {
      reportKeyFaults(context, file.text, handler, findHandlerFaults(handler, event, facts, file.kind));
    }
  }
}

function reportMalformed(context: RuleContext, faults: readonly Malformed[]): void {
  for (const { range, problem } of faults) context.report({ range, messageId: "malformed", data: { problem } });
}

function checkStrayEvents(context: RuleContext, { kind, frontmatter }: Definition): void {
  for (const { key, keyRange, value } of frontmatter.root.entries.values()) {
    // In an agent a stray guard is an error, in `valid-hooks`.
    if (HOOK_EVENTS.has(key) && (kind !== "agent" || key !== GUARD_EVENT)) {
      context.report({ range: keyRange, messageId: "strayEvent", data: { event: key } });
    }
    // `metadata` holds what its author likes, and a misspelt `hooks` is reported as a key.
    const guard = kind === "agent" || key === "hooks" || key === "metadata" ? undefined : entryAt(value, GUARD_EVENT);
    if (guard && !findKeyMistake(key, kind)) {
      context.report({ range: guard.keyRange, messageId: "strayEvent", data: { event: GUARD_EVENT } });
    }
  }
}

function reportUnknownEvent(context: RuleContext, text: string, hooks: Mapping, entry: Entry): void {
  const meant = nearMiss(entry.key, HOOK_EVENTS.keys());
  context.report({
    range: entry.keyRange,
    messageId: "unknownEvent",
    data: { event: entry.key, meant: meant ? `\`${meant}\`` : "an event such as `PreToolUse` or `Stop`" },
    // Under a real event a malformed hook still never fires, and under `PreToolUse` the agent is skipped.
    suggest: findMalformed(entry).length === 0 ? suggestRenaming(text, hooks, entry, meant) : [],
  });
}

/** An anchored hook is written once, however many aliases use it, so each of its faults is one finding. */
function withoutRepeats({ options, report }: RuleContext): RuleContext {
  const seen = new Set<string>();
  return {
    options,
    report(finding) {
      const place = `${finding.messageId} ${finding.range.join(" ")}`;
      if (!seen.has(place)) report(finding);
      seen.add(place);
    },
  };
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow hooks that never fire, or not when they say",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [namesOption("additionalEvents", "Events that a newer Claude Code has.")],
    defaultOptions: [{ additionalEvents: NO_NAMES }],
    messages,
  },
  create(ruleContext, file) {
    const [{ additionalEvents }] = ruleContext.options;
    const isAgent = file.kind === "agent";
    // A plugin's agent has no hooks at all, and what stops a project's from loading is an error in `valid-hooks`.
    if (isAgent && file.plugin) return;
    checkStrayEvents(ruleContext, file);
    const hooks = soundEntry(file, "hooks");
    if (hooks && !isAgent) reportMalformed(ruleContext, findMalformedHooks(hooks));
    if (hooks?.value.type !== "mapping") return;

    const context = withoutRepeats(ruleContext);
    for (const entry of hooks.value.entries.values()) {
      const facts = HOOK_EVENTS.get(entry.key);
      if (!facts && !additionalEvents.includes(entry.key)) {
        reportUnknownEvent(context, file.text, hooks.value, entry);
        continue;
      }
      const malformed = findMalformed(entry);
      if (!isAgent || entry.key !== GUARD_EVENT) reportMalformed(context, malformed);
      if (facts && malformed.length === 0) checkEvent(context, file, entry, facts);
    }
  },
});
