// The `paths` of a rule or a skill: patterns as in `.gitignore`, split on commas, with braces expanded.
import type { Range, Value } from "../../../../parsers/tree.js";
import { toScalar } from "../../../document/edits.js";
import { itemsOf } from "../../../document/values.js";
import type { Fault } from "../../../model/fault.js";
import { patternsIn, SLIPS, splitPatterns, type Globs, type Slip } from "../../../model/globs.js";
import type { FrontmatterFile } from "../../../model/host.js";
import { findUnexcluded } from "./negations.js";

export const PATTERN_MESSAGES = {
  unquotedList:
    "This list is not valid YAML and is read as text, brackets included, so this {{kind}} does not load for these files. Quote each pattern.",
  onlyNegations:
    "A `!` pattern only takes back what another has matched, so this {{kind}} never loads. Put a pattern such as `**/*.ts` first.",
  unquotedNegation: "YAML does not read an unquoted `!` as text, so this pattern excludes nothing. Quote it.",
  deadNegation:
    "This pattern does not take back what it names, so this {{kind}} still loads for a file such as `{{example}}`. Match files, not folders, on both sides, as in `src/**/*.ts` followed by `!src/old/**/*`.",
};

type Found = Generator<Fault<keyof typeof PATTERN_MESSAGES>>;

const PATH_SLIPS: readonly Slip[] = [
  { ...SLIPS.spaces, advice: "Write a list, or put commas between them." },
  SLIPS.backslash,
  { ...SLIPS.parent, advice: "Write it from the folder that holds `.claude`." },
  {
    ...SLIPS.dotSlash,
    applies: (pattern) => /^!?\.(?:\/|$)/u.test(pattern),
    // Without a slash in what is left, only a leading one keeps the pattern at the top.
    mend: (pattern) =>
      pattern
        .replace(/^(!?)\.\/?$/u, "$1**")
        .replace(/^(!?)\.\/(?=[^/]*\/.)/u, "$1")
        .replace(/^(!?)\.\//u, "$1/"),
  },
  // The groups of extended globs, such as `@(a|b)`, are not understood either.
  { ...SLIPS.alternatives, applies: (pattern) => /\([^()|]*\|[^()]*\)|[@+!?]\([^()]*\)/u.test(pattern) },
  SLIPS.route,
];

/** Quotes a pattern that is written in a YAML list, unless it is quoted. */
export function quoteItem(item: string): string {
  return /^["']/u.test(item) ? item : toScalar(item, '"');
}

/** The items of a list that the repair pass has taken for text. */
function unquotedItemsOf(paths: Value): string[] | undefined {
  const text = paths.type === "scalar" && paths.isRepaired ? String(paths.value) : "";
  return /^\[.*\]$/u.test(text) ? splitPatterns(text.slice(1, -1)) : undefined;
}

function hasOnlyNegations(source: string, paths: Value): boolean {
  const patterns = patternsIn(source, paths);
  return patterns.length > 0 && patterns.every(({ text }) => text.startsWith("!"));
}

/** Where the value is at fault as a whole, its patterns are not judged. */
export function readGlobs(source: string, paths: Value | undefined): Globs[] {
  return !paths || unquotedItemsOf(paths) || hasOnlyNegations(source, paths)
    ? []
    : [{ type: "Globs", value: paths, slips: PATH_SLIPS }];
}

/** To YAML, an unquoted `!pattern` is a tag with no value. */
function* checkTags(source: string, paths: Value): Found {
  for (const item of itemsOf(paths)) {
    if (item.type !== "scalar" || item.prefixStart === undefined || item.value) continue;
    const [tag] = /^![^\s,]+/u.exec(source.slice(item.prefixStart, item.range[1])) ?? [];
    if (tag === undefined) continue;
    const range: Range = [item.prefixStart, item.prefixStart + tag.length];
    yield { id: "unquotedNegation", range, suggest: [{ id: "quote", fix: { range, text: quoteItem(tag) } }] };
  }
}

function* checkNegations({ text: source, kind, root }: FrontmatterFile, paths: Value): Found {
  const patterns = patternsIn(source, paths);
  const texts = patterns.map(({ text }) => text);
  for (const { text, range } of patterns) {
    const example = text.startsWith("!") ? findUnexcluded(text, texts) : undefined;
    if (example !== undefined && !PATH_SLIPS.some(({ applies }) => applies(text, root))) {
      yield { id: "deadNegation", range, data: { kind, example } };
    }
  }
}

export function* checkPatterns(file: FrontmatterFile, paths: Value): Found {
  const { text, kind } = file;
  const { range } = paths;
  const items = unquotedItemsOf(paths);
  if (items) {
    const fix = { range, text: `[${items.map(quoteItem).join(", ")}]` };
    yield { id: "unquotedList", range, data: { kind }, suggest: [{ id: "quote", fix }] };
  } else if (hasOnlyNegations(text, paths)) yield { id: "onlyNegations", range, data: { kind } };
  else {
    yield* checkTags(text, paths);
    yield* checkNegations(file, paths);
  }
}
