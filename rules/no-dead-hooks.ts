import type { Entry, Value } from "../parsers/tree.js";
import { createRule, DEFINITIONS, namesOption, NO_NAMES, type Context } from "../lib/create-rule.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../lib/document/values.js";
import { GUARD_EVENT, HANDLERS, HOOK_EVENTS, type HookEvent } from "../lib/hosts/claude-code/hook-events.js";
import {
  findMalformed,
  findMalformedHooks,
  findMatcherFault,
  findStrayGuards,
  handlersOf,
  type Malformed,
} from "../lib/hosts/claude-code/hooks.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import type { Definition } from "../lib/linted-file.js";
import { nearMiss } from "../lib/near-miss.js";
import { REPLACE_MESSAGE, suggestRenaming } from "../lib/suggestions.js";
import { listNames } from "../lib/text.js";

const messages = {
  unknownEvent: "Claude Code has no hook event `{{event}}`, so this never fires. Use {{meant}}.",
  strayEvent: "Claude Code reads `{{event}}` only under `hooks`, so this never fires. Move it there.",
  malformed: "This hook never fires: {{problem}}. The shape is `Event: [{ matcher, hooks: [{ type, command }] }]`.",
  misspeltKey: "A hook ignores `{{key}}`. Use `{{meant}}`.",
  matcherIgnored: "`{{event}}` ignores a matcher, so it narrows nothing. Remove it.",
  permissionRule:
    "A matcher sees only a tool's name, so `{{name}}` never matches. Use `{{meant}}`, and put the rule in the handler's `if`.",
  wrongCase: "Matchers are case-sensitive, so `{{name}}` never matches. Use `{{meant}}`.",
  wholeServer: "`{{name}}` is compared as a whole name, so it matches none of the server's tools. Use `{{meant}}`.",
  unknownTool: "Claude Code has no tool that `{{name}}` matches, so this hook never fires.",
  invalidPattern: "`{{name}}` is not a valid regular expression, so this hook never fires.",
  handlerType: "`{{event}}` never runs a `{{type}}` handler. Use {{accepted}}.",
  ifWithoutTool: "`{{event}}` has no tool call to test, so a handler with `if` never runs. Remove it.",
  onceInAgent: "Only skills honour `once`, so in an agent this hook fires every time. Remove it.",
  replace: REPLACE_MESSAGE,
};

type RuleContext = Context<keyof typeof messages>;

function checkSpelling(context: RuleContext, text: string, holder: Value, known: readonly string[]): void {
  for (const entry of entriesOf(holder)) {
    const meant = known.includes(entry.key) ? undefined : nearMiss(entry.key, known);
    if (meant === undefined || holder.type !== "mapping") continue;
    context.report({
      range: entry.keyRange,
      messageId: "misspeltKey",
      data: { key: entry.key, meant },
      suggest: suggestRenaming(text, holder, entry, meant),
    });
  }
}

function checkMatcher(context: RuleContext, event: string, { matches }: HookEvent, value: Value | undefined): void {
  const matcher = stringOf(value);
  if (!value || !matcher || /^\.?\*$/u.test(matcher)) return;
  if (matches === "nothing") context.report({ range: value.range, messageId: "matcherIgnored", data: { event } });
  const fault = matches === "tool" ? findMatcherFault(matcher) : undefined;
  if (fault)
    context.report({ range: value.range, messageId: fault.type, data: { name: fault.name, meant: fault.meant } });
}

function checkEvent(
  context: RuleContext,
  { kind, text }: Definition,
  { key: event, value }: Entry,
  facts: HookEvent,
): void {
  for (const group of itemsOf(value)) {
    checkSpelling(context, text, group, ["matcher", "hooks"]);
    checkMatcher(context, event, facts, valueAt(group, "matcher"));
    for (const handler of handlersOf(group)) {
      const [type, condition, once] = ["type", "if", "once"].map((key) => entryAt(handler, key));
      const typeName = stringOf(type?.value) ?? "";
      checkSpelling(context, text, handler, [...(HANDLERS.get(typeName)?.fields?.keys() ?? [])]);
      if (type && !facts.handlers.includes(typeName)) {
        context.report({
          range: type.value.range,
          messageId: "handlerType",
          data: { event, type: typeName, accepted: listNames(facts.handlers) },
        });
      }
      if (condition && facts.matches !== "tool")
        context.report({ range: condition.keyRange, messageId: "ifWithoutTool", data: { event } });
      if (once && kind === "agent" && scalarOf(once.value) === true)
        context.report({ range: once.keyRange, messageId: "onceInAgent" });
    }
  }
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
    schema: [
      {
        type: "object",
        properties: { additionalEvents: namesOption("Events that a newer Claude Code has.") },
        additionalProperties: false,
      },
    ],
    defaultOptions: [{ additionalEvents: NO_NAMES }],
    messages,
  },
  create(context, file) {
    const [{ additionalEvents }] = context.options;
    const { kind, plugin, text, frontmatter } = file;
    // A plugin's agent has no hooks at all, and what stops a project's from loading is an error in `valid-hooks`.
    if (kind === "agent" && plugin) return;
    const reportMalformed = (faults: readonly Malformed[]): void => {
      for (const { range, problem } of faults) context.report({ range, messageId: "malformed", data: { problem } });
    };
    const hooks = soundEntry(file, "hooks");
    if (kind !== "agent")
      reportMalformed([...findStrayGuards(frontmatter.root), ...(hooks ? findMalformedHooks(hooks) : [])]);
    for (const { key, keyRange } of frontmatter.root.entries.values()) {
      if (key !== GUARD_EVENT && HOOK_EVENTS.has(key))
        context.report({ range: keyRange, messageId: "strayEvent", data: { event: key } });
    }
    if (hooks?.value.type !== "mapping") return;

    for (const entry of hooks.value.entries.values()) {
      const facts = HOOK_EVENTS.get(entry.key);
      if (facts || additionalEvents.includes(entry.key)) {
        const malformed = findMalformed(entry);
        if (kind !== "agent" || entry.key !== GUARD_EVENT) reportMalformed(malformed);
        if (facts && malformed.length === 0) checkEvent(context, file, entry, facts);
      } else {
        const meant = nearMiss(entry.key, HOOK_EVENTS.keys());
        const data = { event: entry.key, meant: meant ? `\`${meant}\`` : "an event such as `PreToolUse` or `Stop`" };
        context.report({
          range: entry.keyRange,
          messageId: "unknownEvent",
          data,
          suggest: suggestRenaming(text, hooks.value, entry, meant),
        });
      }
    }
  },
});
