// Matchers that miss what they name.
import type { Value } from "../../../../parsers/tree.js";
import { itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { locateWords } from "../../../document/words.js";
import { lossOf, type HookEvent } from "../../../model/hooks.js";
import type { File } from "../../../model/host.js";
import { suggestEdit } from "../../../model/suggestions.js";
import { defineVisitor, type Faults } from "../../../model/visitor.js";
import { HOOK_EVENTS } from "./events.js";
import { findMatcherFaults, matchesEverything, partsOf, type MatcherFault } from "./matching.js";
import { fullServerName } from "./site.js";

const MESSAGES = {
  inert: {
    permissionRule:
      "A matcher sees only a tool's name, so `{{name}}` never matches. Use `{{meant}}`, and put the rule in the handler's `if`.",
    wrongCaseMatcher:
      "Matchers are case-sensitive, so `{{name}}` does not match the tool that it names. Use `{{meant}}`.",
    wholeServer: "`{{name}}` is compared as a whole name, so it matches none of the server's tools. Use `{{meant}}`.",
    pluginServer:
      "The tools of a plugin's server have the plugin's name too, so `{{name}}` misses them. Use `{{meant}}`.",
    misspeltMatcher: "Claude Code has no tool `{{name}}`, so it never matches. Use `{{meant}}`.",
    spacedNames: "A space does not separate names, so `{{name}}` never matches. Use `{{meant}}`.",
    removedToolMatcher: "Claude Code no longer has a tool that `{{name}}` matches, so this hook never fires.",
    invalidPattern: "`{{name}}` is not a valid regular expression, so this hook never fires.",
    expressionMatcher:
      "A matcher is a pattern for a tool's name, not an expression, so this hook never fires. Name the tool, and put the rest in the handler's `if`.",
    listInPattern:
      "This matcher is a regular expression, in which commas and spaces separate nothing, so it misses tools that it lists. Use `{{meant}}`.",
    notAToolName:
      "A matcher sees only a tool's name, and none fits this pattern, so this hook never fires. Name the tool, and put the path or command in the handler's `if`.",
    matcherIgnored: "`{{event}}` ignores a matcher, so it narrows nothing. Remove it.",
    matchesAll:
      "A matcher is a pattern for a tool's name, in which `||` matches anything, so this hook fires for every tool. Write names such as `Edit|Write`.",
    unknownSource: "No session starts from `{{name}}`, so it never matches. Use {{meant}}.",
  },
};

/** `Edit|write` still fires on `Edit`. */
function matchesNothing(matcher: string, faults: readonly MatcherFault[]): boolean {
  const rest = faults.reduce((text, { id, name }) => (id === "matchesAll" ? text : text.replace(name, "")), matcher);
  return /^[\s|,]*$/u.test(rest);
}

function* checkMatcher(event: HookEvent, group: Value, value: Value, { text, team }: File): Faults<typeof MESSAGES> {
  const { entry, site } = event;
  const facts = HOOK_EVENTS.get(entry.key);
  const matcher = stringOf(value) ?? "";
  if (!facts || matchesEverything(matcher) || facts.matches === "file") return;
  if (facts.matches === "nothing") {
    yield { id: "matcherIgnored", range: value.range, data: { event: entry.key } };
    return;
  }
  const faults = findMatcherFaults(matcher, facts, (server) => fullServerName(site, server)).filter(
    ({ name }) => !team.tools.includes(name),
  );
  const faultsByName = new Map(faults.map((fault) => [fault.name, fault]));
  const loss = lossOf(event, matchesNothing(matcher, faults) ? valueAt(group, "hooks")?.range : undefined);
  for (const { text: name, range, isExact } of locateWords(text, value, partsOf(matcher, faults))) {
    const { id, meant, isReplaceable } = faultsByName.get(name) ?? {};
    const suggest = isExact && isReplaceable && meant ? suggestEdit(meant, { range, text: meant }) : [];
    if (id === "matchesAll") yield { id, range };
    else if (id) yield { id, range, ...loss, data: { name, meant }, suggest };
  }
}

export const claudeMatchers = defineVisitor({
  only: ["claude-code"],
  messages: MESSAGES,
  visit: {
    *HookEvent(event, file) {
      // Aliases could repeat one long matcher thousands of times.
      const seen = new Set<unknown>();
      for (const group of itemsOf(event.entry.value)) {
        const matcher = valueAt(group, "matcher");
        if (!matcher || valueAt(group, "hooks")?.type !== "list") continue;
        if (!seen.has(scalarOf(matcher)) || !(matcher.isAlias ?? group.isAlias)) {
          yield* checkMatcher(event, group, matcher, file);
        }
        seen.add(scalarOf(matcher));
      }
    },
  },
});
