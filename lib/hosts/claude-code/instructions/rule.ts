// A file in `.claude/rules`. Only `paths` counts, and a rule without it always loads.
import { linesOf } from "../../../../parsers/frontmatter/block.js";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { Entry, Range } from "../../../../parsers/tree.js";
import { restOfLine, type Edit } from "../../../document/edits.js";
import { fold } from "../../../document/near-miss.js";
import { isNotUtf8 } from "../../../document/text.js";
import { entriesOf, entryAt, scalarOf, valueRange } from "../../../document/values.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { DIRECTIVE_FAULTS } from "../../shared/script-directives.js";
import { suggestRenaming } from "../../shared/suggestions.js";
import type { Instruction } from "../files.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut } from "../frontmatter/fences.js";
import { faultRange, findDirectives, ifValidAfter } from "../frontmatter/mends.js";
import { findMissedOpening } from "../frontmatter/opening.js";
import { checkPatterns, PATHS_FAULTS, patternsIn, quoteItem, scopeFault } from "./paths.js";

const TYPES = [...PATHS_FAULTS, ...DIRECTIVE_FAULTS, "notUtf8", "overLimit"] as const;

/** Other tools' keys for a scope, and slips for ours. Each is folded. */
const SCOPE_KEYS = ["paths", "path", "globs", "glob", "applyto", "appliesto", "filematchpattern"];
const SCOPE_LINE = /^["']?(?:paths?|globs?|applyTo)["']? ?:/imu;
const EVERYTHING = /^(?:\*\*\/)?\*{1,2}$/u;
const UNQUOTED_ITEM = /^(\s*- +)([*{!]\S*)\s*$/u;

function alwaysLoads(range: Range, problem: string, advice: string): Fault<"ineffectiveScope"> {
  return scopeFault(range, problem, "this rule loads in every session", advice);
}

function quoteItems(text: string, block: Range): Edit[] {
  return [...linesOf(text, block)].flatMap((line) => {
    const [, dash = "", item] = UNQUOTED_ITEM.exec(line.text) ?? [];
    const start = line.start + dash.length;
    return item === undefined ? [] : { range: [start, start + item.length] as const, text: quoteItem(item) };
  });
}

/** A block that Claude Code does not read matters only if it was to scope the rule. */
function* checkUnread({ text, frontmatter }: Instruction): Faults<typeof TYPES> {
  if (frontmatter.status === "unreadable") {
    const { block, fault } = frontmatter;
    if (fault.isOverLimit) yield { type: "overLimit", range: restOfLine(text, 0), data: { reason: fault.reason } };
    else if (SCOPE_LINE.test(text.slice(...block))) {
      const edits = quoteItems(text, block);
      const range = edits[0]?.range ?? faultRange(text, fault, []);
      const advice = "Write `paths` as a list, with each pattern in quotes.";
      const suggest = [{ type: "quote", fix: ifValidAfter(text, edits) }];
      yield { ...alwaysLoads(range, "The frontmatter is not valid YAML", advice), suggest };
    }
    return;
  }
  const range = frontmatter.status === "absent" ? findMissedOpening(text)?.range : restOfLine(text, 0);
  if (!range) return;
  const [keys = ""] = text
    .slice(range[0])
    .replace(/^\s*-{3}/u, "")
    .split("---", 1);
  if (!SCOPE_LINE.test(keys)) return;
  const problem = "Claude Code reads frontmatter only from a `---` on the very first line to another below it";
  yield alwaysLoads(range, problem, "Put the keys between two such lines.");
}

function narrows(text: string, { value }: Entry): boolean {
  const patterns = patternsIn(text, value);
  return patterns.length > 0 && !patterns.some((pattern) => EVERYTHING.test(pattern.text));
}

function* checkUnscoped(file: Instruction): Faults<typeof TYPES> {
  const { text, frontmatter } = file;
  const { root } = frontmatter;
  const cut = findCut(file);
  const always = entryAt(root, "alwaysApply");
  const scopes = entriesOf(root).filter(({ key }) => SCOPE_KEYS.includes(fold(key)));
  const scope = scopes.find((entry) => narrows(text, entry));
  if (cut?.lostKeys.includes("paths")) {
    yield alwaysLoads(cut.range, "Claude Code ends the frontmatter at this `---`, above `paths`", "Remove the dashes.");
  } else if (scope && scalarOf(always?.value) !== true) {
    const fault = alwaysLoads(scope.keyRange, `Claude Code does not read \`${scope.key}\``, "Use `paths`.");
    yield { ...fault, suggest: suggestRenaming(text, root, scope, "paths") };
  } else if (
    always &&
    scalarOf(always.value) === false &&
    !scopes.some(({ value }) => patternsIn(text, value).length > 0)
  ) {
    yield alwaysLoads(always.keyRange, "Claude Code does not read `alwaysApply`", "Add `paths`, or make it a skill.");
  }
}

export const checkRule = defineCheck(TYPES, function* (file: Instruction) {
  const { text, frontmatter } = file;
  const directives = findDirectives(file);
  const paths = entryAt(frontmatter.root, "paths");
  if (directives.length > 0) yield* directives;
  else if (isNotUtf8(text)) {
    yield { type: "notUtf8", range: [0, 0], data: { outcome: "Claude Code cannot read this rule" } };
  } else if (!isReadable(frontmatter)) yield* checkUnread(file);
  else if (!paths) yield* checkUnscoped(file);
  else if (patternsIn(text, paths.value).length === 0) {
    yield alwaysLoads(valueRange(paths), "`paths` holds no pattern", "List some, each in quotes, or remove the key.");
  } else if (isCorrupted(file, paths) && /\s#/u.test(String(scalarOf(paths.value)))) {
    const reason = "in a value that is not valid YAML, a comment is read as part of the pattern";
    yield { type: "deadPattern", range: paths.value.range, data: { reason, advice: "Quote the pattern." } };
  } else yield* checkPatterns(text, paths.value, "this rule");
});
