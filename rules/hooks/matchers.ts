// Matchers that miss what they name.
import { itemsOf, scalarOf, stringOf, valueAt } from "../../lib/document/values.js";
import { locateWords } from "../../lib/document/words.js";
import { isFlat, lossOf, type HookEvent } from "../../lib/model/hooks.js";
import type { File } from "../../lib/model/host.js";
import { MATCH_ALL, type Matching } from "../../lib/model/matchers/dialect.js";
import { findMatcherFaults, partsOf, type MatcherFault } from "../../lib/model/matchers/faults.js";
import { suggestEdit } from "../../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../../lib/model/visitor.js";
import type { Value } from "../../parsers/tree.js";

const MESSAGES = {
  inert: {
    permissionRule:
      "A matcher sees only a tool's name, so `{{name}}` never matches. Use `{{meant}}`, and test the rest in {{place}}.",
    wrongCaseMatcher:
      "Matchers are case-sensitive, so `{{name}}` does not match the tool that it names. Use `{{meant}}`.",
    wholeServer: "`{{name}}` is compared as a whole name, so it matches none of the server's tools. Use `{{meant}}`.",
    pluginServer:
      "The tools of a plugin's server have the plugin's name too, so `{{name}}` misses them. Use `{{meant}}`.",
    misspeltMatcher: "{{reader}} has no tool `{{name}}`, so it never matches. Use `{{meant}}`.",
    spacedNames: "A space does not separate names, so `{{name}}` never matches. Use `{{meant}}`.",
    removedToolMatcher:
      "{{reader}} has no tool that `{{name}}` matches, so this hook never fires. Name a tool that it has, or remove the hook.",
    invalidPattern:
      "`{{name}}` is not a regular expression that {{reader}} takes, so this hook never fires. Write names such as `a|b`, with `.*` for any text.",
    expressionMatcher:
      "A matcher is a pattern for a tool's name, not an expression, so this hook never fires. Name the tool, and test the rest in {{place}}.",
    listInPattern:
      "This matcher is a regular expression, in which commas and spaces separate nothing, so it misses what it lists. Use `{{meant}}`.",
    notAToolName:
      "A matcher sees only a tool's name, and none fits this pattern, so this hook never fires. Name the tool, and test the path or command in {{place}}.",
    matcherIgnored: "`{{event}}` ignores a matcher, so it narrows nothing. Remove it.",
    matchesAll:
      "A matcher is a pattern for a tool's name, in which `||` matches anything, so this hook fires for every tool. Write names such as `Edit|Write`.",
    unknownSource: "No session starts or ends by `{{name}}`, so it never matches. Use {{meant}}.",
    oneSource:
      "This event compares its matcher as one exact word, so this hook never fires. Leave the matcher out, or give each word a group.",
    starMatcher: "Under this event, `*` matches nothing, so this hook never fires. Use `{{meant}}`.",
    missedStandIn:
      "Some models do the job of `{{name}}` with another tool, which this matcher misses. Use `{{meant}}`.",
  },
};

/** With these the hook still fires. */
const STILL_FIRES: readonly MatcherFault["id"][] = ["matchesAll", "missedStandIn"];

/** `Edit|write` still fires on `Edit`. */
function matchesNothing(matcher: string, faults: readonly MatcherFault[], { identify }: Matching): boolean {
  const rest = faults.reduce(
    (text, { id, name }) => (STILL_FIRES.includes(id) ? text : text.replace(name, "")),
    matcher,
  );
  return rest.split(/[\s|,^$()]/u).every((name) => name === "" || identify(name).status === "removed");
}

function* checkMatcher(event: HookEvent, group: Value, value: Value, { text, team }: File): Faults<typeof MESSAGES> {
  const { entry, site } = event;
  const { events, handlers, matching } = site.dialect;
  const facts = events.get(entry.key);
  const matcher = stringOf(value) ?? "";
  if (!facts || matcher === "" || facts.matches === "unchecked") return;
  if (facts.matches === "nothing") {
    if (!MATCH_ALL.includes(matcher)) yield { id: "matcherIgnored", range: value.range, data: { event: entry.key } };
    return;
  }
  // A matcher that the host refuses is reported as that.
  const isRefused = handlers.get("command")?.fields?.get("matcher")?.accepts(value) === false;
  if (isRefused || matching.everything.includes(matcher)) return;
  const faults = findMatcherFaults(matcher, facts, site).filter(({ name }) => !team.tools.includes(name));
  const place = handlers.get("command")?.fields?.has("if") ? "the handler's `if`" : "the command";
  const faultsByName = new Map(faults.map((fault) => [fault.name, fault]));
  const loss = lossOf(
    event,
    matchesNothing(matcher, faults, matching) ? (valueAt(group, "hooks") ?? group).range : undefined,
  );
  for (const { text: name, range, isExact } of locateWords(text, value, partsOf(matcher, faults, matching))) {
    const { id, meant, isReplaceable } = faultsByName.get(name) ?? {};
    const suggest = isExact && isReplaceable && meant ? suggestEdit(meant, { range, text: meant }) : [];
    const data = { name, meant, place };
    if (id) yield { id, range, ...(STILL_FIRES.includes(id) ? {} : loss), data, suggest };
  }
}

export const hookMatchers = defineVisitor({
  messages: MESSAGES,
  visit: {
    *HookEvent(event, file) {
      // Aliases could repeat one long matcher thousands of times.
      const seen = new Set<unknown>();
      for (const group of itemsOf(event.entry.value)) {
        const matcher = valueAt(group, "matcher");
        if (!matcher || (valueAt(group, "hooks")?.type !== "list" && !isFlat(group, event.site.dialect))) continue;
        if (!seen.has(scalarOf(matcher)) || !(matcher.isAlias ?? group.isAlias)) {
          yield* checkMatcher(event, group, matcher, file);
        }
        seen.add(scalarOf(matcher));
      }
    },
  },
});
