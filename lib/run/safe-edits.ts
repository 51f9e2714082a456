// No edit is offered until the result has been read again as each reader would.
import { applyEdits } from "../document/edits.js";
import { documentIn } from "../document/files.js";
import { groupBy } from "../document/groups.js";
import { keepSafe } from "../document/trial.js";
import { entriesOf } from "../document/values.js";
import { costsWholeFile, isFatal } from "../model/fault.js";
import { findDirectives } from "../model/frontmatter/script-directives.js";
import { findSwallowedPrompt } from "../model/frontmatter/swallowed-prompt.js";
import { isFrontmatterFile, type File } from "../model/host.js";
import type { Edits, Suggestion } from "../model/suggestions.js";
import type { Visitor } from "../model/visitor.js";
import { judge, type Suffered, type Verdict } from "./judge.js";
import type { Opened } from "./open.js";

/** These change what a setting says, and so could give a definition a new way to fail. */
const MAY_HARM: readonly Suggestion["id"][] = [
  "rename",
  "remove",
  "addKey",
  "approve",
  "mend",
  "quote",
  "useBlockScalar",
];

/** Each key may have a suggestion, and each is judged on the whole file. This bounds their product. */
const MAX_JUDGED_LENGTH = 2_000_000;

type Change = NonNullable<Edits>;

/** Whatever is written in such a block may land in the prompt. */
function mayHoldPrompt(file: File): boolean {
  if (!isFrontmatterFile(file) || file.role === "guest") return false;
  return findSwallowedPrompt(file) !== undefined && findDirectives(file).length === 0;
}

/** The edit of a byte order mark lies before the text. */
function edited(text: string, change: Change): string {
  return applyEdits(
    text,
    [change].flat().filter(({ range }) => range[0] >= 0),
  );
}

/** Those that change nothing else, in any reader's dialect. */
function keepExact({ text, readings }: Opened, changes: readonly Edits[]): ReadonlySet<Change> {
  let kept: ReadonlySet<Change> = new Set(changes.filter((change) => change !== undefined));
  for (const [format, [{ file, type }]] of groupBy(readings, (reading) => reading.file.format)) {
    if (kept.size === 0 || mayHoldPrompt(file)) return new Set();
    const document = documentIn(file);
    kept = keepSafe(format, text, document, kept);
    const { isSpoiltBy } = type;
    if (!isSpoiltBy) continue;
    const tried = [...kept].slice(0, MAX_JUDGED_LENGTH / text.length);
    kept = new Set(
      tried.filter((change) => !isSpoiltBy(document.root, format.parse(edited(text, change)).document.root)),
    );
  }
  return kept;
}

function failuresIn(verdicts: readonly Verdict[]): Suffered[] {
  const faults = verdicts.flatMap((verdict) => verdict.faults);
  return faults.filter(({ effect, reading }) => isFatal(effect) && reading.file.role !== "guest");
}

/** Makes a test of whether an edit gives a reader a new way to fail. */
function harmTest(
  opened: Opened,
  verdicts: readonly Verdict[],
  visitors: readonly Visitor[],
): (change: Change, isRenaming?: boolean) => boolean {
  const { text, readings } = opened;
  const before = failuresIn(verdicts);
  const blind = readings.flatMap(({ file }) => (entriesOf(documentIn(file).root).length === 0 ? file.reader : []));
  let budget = MAX_JUDGED_LENGTH;

  /** In a file that is lost anyway, a key's right name or a mended block may bring the next mistake to light. */
  function isNew({ id, reading: { file } }: Suffered, isRenaming: boolean): boolean {
    const own = before.filter(({ reading }) => reading.file.reader === file.reader);
    const canOnlyGain = own.some(costsWholeFile) && (isRenaming || blind.includes(file.reader));
    return !canOnlyGain && !own.some((old) => old.id === id);
  }

  return (change, isRenaming = false) => {
    budget -= text.length;
    if (budget < 0) return true;
    const failures = failuresIn(judge(opened.reopen(edited(text, change)), visitors));
    return failures.some((failure) => isNew(failure, isRenaming));
  };
}

/** Suggestions with one id differ only in the name that they write, so the first is tried for them all. */
function firstLike(offers: readonly Suggestion[], { id }: Suggestion): Edits {
  return offers.find((offer) => offer.id === id && offer.fix)?.fix;
}

/** The verdicts, less each edit that fails its trial. Without `wantsSuggestions`, those are all left out. */
export function withSafeEdits<Found extends Verdict>(
  opened: Opened,
  verdicts: readonly Found[],
  visitors: readonly Visitor[],
  wantsSuggestions: boolean,
): Found[] {
  const offered = wantsSuggestions ? verdicts.map(({ suggest = [] }) => suggest) : [];
  const fixes = keepExact(
    opened,
    verdicts.map(({ fix }) => fix),
  );
  const suggestions = keepExact(
    opened,
    offered.flatMap((offers) => offers.map((offer) => firstLike(offers, offer))),
  );
  const harms = harmTest(opened, verdicts, visitors);
  // An edit that suits one host may break the file for another.
  const isShared =
    new Set(opened.readings.flatMap(({ file, type }) => (file.role === "guest" ? [] : type.host))).size > 1;
  return verdicts.map((verdict) => {
    const { fix, suggest = [] } = verdict;
    const isSafe = fix !== undefined && fixes.has(fix) && !(isShared && harms(fix));
    const isOffered = (offer: Suggestion): boolean =>
      offer.fix !== undefined &&
      suggestions.has(firstLike(suggest, offer) ?? []) &&
      !((isShared || MAY_HARM.includes(offer.id)) && harms(offer.fix, offer.id === "rename"));
    const whyNoFix = fix && !isSafe ? "the edit would change something else too" : verdict.whyNoFix;
    return { ...verdict, fix: isSafe ? fix : undefined, whyNoFix, suggest: suggest.filter(isOffered) };
  });
}
