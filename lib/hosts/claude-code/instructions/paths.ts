// The `paths` of a rule or a skill: patterns as in `.gitignore`, split on commas, with braces expanded.
import type { Range, Value } from "../../../../parsers/tree.js";
import { toScalar, type Edit } from "../../../document/edits.js";
import { itemsOf, stringOf } from "../../../document/values.js";
import { locateWords, type Word } from "../../../document/words.js";
import type { Fault, Faults } from "../../shared/check.js";
import { suggestEdit } from "../../shared/suggestions.js";
import { findUnexcluded } from "./negations.js";

export const PATHS_FAULTS = ["deadPattern", "deadNegation", "ineffectiveScope"] as const;

interface Mistake {
  readonly test: RegExp;
  /** Completes "because …". */
  readonly reason: string;
  readonly advice: string;
  readonly mend?: (pattern: string) => string;
}

const ROUTE = /(?<=^!?|\/)(?:\[\[?(?:\.{3})?[a-z]\w+\]\]?(?=\/)|\[\[?(?:\.{3}\w+|id|slug|[a-z]+Id)\]\]?(?=\.|$))/gu;

const MISTAKES: readonly Mistake[] = [
  {
    test: /\n|(?:[*/]|\.\w+) +[^\s*/]*[*/]|\.\w+ +\w[\w-]*\.\w+$/u,
    reason: "spaces and line breaks do not separate patterns",
    advice: "Write a list, or put commas between them.",
  },
  {
    test: /\\[\w*]/u,
    reason: "a backslash does not separate folders",
    advice: "Use `/`.",
    mend: (pattern) => pattern.replace(/\\(?=[\w*.])/gu, "/").replace(/^(!?)\.\//u, "$1"),
  },
  {
    test: /(?:^!?|\/)\.\.(?:\/|$)/u,
    reason: "no path that it is compared with has `..` in it",
    advice: "Write it from the folder that holds `.claude`.",
  },
  {
    test: /^!?\.(?:\/|$)/u,
    reason: "no path that it is compared with starts with `./`",
    advice: "Leave that out.",
    // Without a slash in what is left, only a leading one keeps the pattern at the top.
    mend: (pattern) =>
      pattern
        .replace(/^(!?)\.\/?$/u, "$1**")
        .replace(/^(!?)\.\/(?=[^/]*\/.)/u, "$1")
        .replace(/^(!?)\.\//u, "$1/"),
  },
  {
    test: /\([^()|]*\|[^()]*\)|[@+!?]\([^()]*\)/u,
    reason: "parentheses and `|` are ordinary characters",
    advice: "Write alternatives as `{a,b}`.",
    mend: (pattern) =>
      pattern.replace(
        /(?:@|(?<![+!?*]))\(([^()|]*\|[^()]*)\)/gu,
        (_, choices: string) => `{${choices.replaceAll("|", ",")}}`,
      ),
  },
  {
    test: ROUTE,
    reason: "brackets stand for one of the characters inside them",
    advice: "Put a backslash before each bracket.",
    mend: (pattern) => pattern.replace(ROUTE, (name) => name.replace(/[[\]]/gu, "\\$&")),
  },
];

/** Longer than any path, and not worth a search. */
const MAX_PATTERN_LENGTH = 1000;

/** Splits on the commas outside braces. */
function splitPatterns(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,])+/gu) ?? []).map((pattern) => pattern.trim()).filter(Boolean);
}

interface Pattern extends Word {
  readonly owner: Value;
}

export function patternsIn(source: string, paths: Value): Pattern[] {
  // An alias could nest a list in itself thousands of times over.
  if (paths.type === "list") {
    return paths.items.flatMap((item) => (item.isAlias && item.type === "list" ? [] : patternsIn(source, item)));
  }
  return locateWords(source, paths, splitPatterns(stringOf(paths) ?? "")).map((word) => ({ ...word, owner: paths }));
}

/** Rewrites the whole string, so that its quotes suit what it then holds. */
function replacePattern(source: string, { text, owner }: Pattern, mended: string): Edit | undefined {
  const { range } = owner;
  if (mended === text || owner.isAlias || /^[|>]/u.test(source.slice(...range))) return undefined;
  const patterns = splitPatterns(stringOf(owner) ?? "").map((pattern) => (pattern === text ? mended : pattern));
  return { range, text: toScalar(patterns.join(", "), '"') };
}

export function scopeFault(range: Range, problem: string, outcome: string, advice: string): Fault<"ineffectiveScope"> {
  return { type: "ineffectiveScope", range, data: { problem, outcome, advice } };
}

/** To YAML, an unquoted `!pattern` is a tag with no value. */
function* checkTags(source: string, paths: Value): Faults<typeof PATHS_FAULTS> {
  for (const item of itemsOf(paths)) {
    if (item.type !== "scalar" || item.prefixStart === undefined || item.value) continue;
    const [tag] = /^![^\s,]+/u.exec(source.slice(item.prefixStart, item.range[1])) ?? [];
    if (tag === undefined) continue;
    const range: Range = [item.prefixStart, item.prefixStart + tag.length];
    const fault = scopeFault(
      range,
      "YAML does not read an unquoted `!` as text",
      "this pattern excludes nothing",
      "Quote it.",
    );
    yield { ...fault, suggest: [{ type: "quote", fix: { range, text: quoteItem(tag) } }] };
  }
}

/** The patterns that cannot match what they name. `subject` is what they scope: "this rule". */
export function* checkPatterns(source: string, paths: Value, subject: string): Faults<typeof PATHS_FAULTS> {
  const patterns = patternsIn(source, paths);
  const texts = patterns.map(({ text }) => text);
  if (paths.type === "scalar" && paths.isRepaired && /^\[.*\]$/u.test(String(paths.value))) {
    const fix = {
      range: paths.range,
      text: `[${splitPatterns(String(paths.value).slice(1, -1)).map(quoteItem).join(", ")}]`,
    };
    const fault = scopeFault(
      paths.range,
      "This list is not valid YAML and is read as text, brackets included",
      `${subject} does not load for these files`,
      "Quote each pattern.",
    );
    yield { ...fault, suggest: [{ type: "quote", fix }] };
    return;
  }
  if (patterns.length > 0 && texts.every((text) => text.startsWith("!"))) {
    yield scopeFault(
      paths.range,
      "A `!` pattern only takes back what another has matched",
      `${subject} never loads`,
      "Put a pattern such as `**/*.ts` first.",
    );
    return;
  }
  yield* checkTags(source, paths);
  for (const pattern of patterns.filter(({ text }) => text.length <= MAX_PATTERN_LENGTH)) {
    const { text, range } = pattern;
    const mistake = MISTAKES.find(({ test }) => text.search(test) !== -1);
    const example = !mistake && text.startsWith("!") ? findUnexcluded(text, texts) : undefined;
    if (example !== undefined) yield { type: "deadNegation", range, data: { subject, example } };
    if (!mistake) continue;
    const { reason, advice, mend } = mistake;
    const mended = mend?.(text) ?? text;
    yield {
      type: "deadPattern",
      range,
      data: { reason, advice },
      suggest: suggestEdit(mended, replacePattern(source, pattern, mended)),
    };
  }
}

/** Quotes a pattern that is written in a YAML list, unless it is quoted. */
export function quoteItem(item: string): string {
  return /^["']/u.test(item) ? item : toScalar(item, '"');
}
