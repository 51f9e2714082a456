// Whether Claude Code reads the block whole and as written.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { ReadFault } from "../../../../parsers/read-error.js";
import { remove, restOfLine } from "../../../document/edits.js";
import { isNotUtf8, listNames } from "../../../document/text.js";
import { describe } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { DIRECTIVE_FAULTS } from "../../shared/script-directives.js";
import type { Definition } from "../files.js";
import { blockScalarEdits, findRunOn } from "../frontmatter/block-scalar.js";
import { isCorrupted } from "../frontmatter/corruption.js";
import { findCut, type Cut } from "../frontmatter/fences.js";
import { certainFix, faultRange, findDirectives, findMends, ifMended } from "../frontmatter/mends.js";
import { findMissedOpening } from "../frontmatter/opening.js";
import { EXAMPLE } from "../frontmatter/prose.js";
import { findSwallowedPrompt } from "../frontmatter/swallowed-prompt.js";
import { ifHarmless } from "../harmless.js";
import { effectiveKeys } from "../keys.js";
import { canBeSkipped } from "../loading.js";

const NO_BLOCK = ["emptyFile", "notUtf8", "noFrontmatter", "unterminated", "closedLate", "swallowsPrompt"] as const;
const NOT_OPENED = ["blankLines", "displaced", "malformedFence", "missingFence", "carriageReturns"] as const;
const CUT = ["cutsSetting", "cutsKeys", "cutsValue", "lostAfterDashes"] as const;
const UNREADABLE = ["runsOn", "missingSpace", "needsQuotes", "invalidYaml", "overLimit"] as const;
const REPAIRED = ["corrupted", "repairedValue", "repairedYaml"] as const;
const TYPES = [...DIRECTIVE_FAULTS, ...NO_BLOCK, ...NOT_OPENED, ...CUT, ...UNREADABLE, ...REPAIRED] as const;

function outcomeWithoutKeys({ kind, plugin }: Definition): string {
  if (kind !== "agent") return `this ${kind} runs with none of its settings`;
  return plugin ? "this plugin agent loads on its caller's model with every tool" : "Claude Code skips this agent";
}

function* checkAbsent({ kind, text }: Definition, outcome: string): Faults<typeof TYPES> {
  const data = { outcome };
  const missed = findMissedOpening(text);
  if (!/\S/u.test(text)) yield { type: "emptyFile", range: [0, 0] };
  else if (isNotUtf8(text)) yield { type: "notUtf8", range: [0, 0], data };
  else if (missed) yield { ...missed, data, fix: missed.type === "blankLines" ? remove(missed.range) : undefined };
  else if (kind === "agent") yield { type: "noFrontmatter", range: restOfLine(text, 0), data };
}

function* checkInvalid(file: Definition, fault: ReadFault, outcome: string): Faults<typeof UNREADABLE> {
  const { text } = file;
  const data = { reason: fault.reason, outcome };
  const mends = findMends(file);
  const fix = certainFix(file, mends);
  const cause = fix && mends.find((mend) => mend.isCertain && mend.cause !== "keptWhole");
  if (cause) {
    yield { type: cause.cause === "missingSpace" ? "missingSpace" : "needsQuotes", range: cause.culprit, data, fix };
    return;
  }
  const blockScalar = blockScalarEdits(file, mends);
  const runOn = findRunOn(file);
  const suggest = [
    { type: "useBlockScalar", fix: ifHarmless(file, blockScalar) },
    { type: "quote", fix: ifHarmless(file, ifMended(file, mends)) },
  ];
  // Only where indenting mends the block, or the lines are plainly examples, is the description known to be the cause.
  if (runOn && (blockScalar ?? EXAMPLE.test(runOn.text))) {
    yield { type: "runsOn", range: restOfLine(text, runOn.start), data, suggest };
  } else yield { type: "invalidYaml", range: faultRange(text, fault, mends), data, suggest };
}

function* checkCut(file: Definition, { range, lostKeys, cutSetting }: Cut): Faults<typeof CUT> {
  if (cutSetting !== undefined) yield { type: "cutsSetting", range, data: { key: cutSetting } };
  else if (lostKeys.length > 0) yield { type: "cutsKeys", range, data: { keys: listNames(new Set(lostKeys), "and") } };
  else if (isReadable(file.frontmatter)) yield { type: "lostAfterDashes", range };
}

function* checkRepaired(file: Definition, fault: ReadFault, cut: Cut | undefined): Faults<typeof REPAIRED> {
  const { text, kind, frontmatter } = file;
  const mends = findMends(file);
  const fix = certainFix(file, mends);
  const guess = fix ? undefined : ifHarmless(file, ifMended(file, mends));
  const entries = effectiveKeys(kind).flatMap((key) => frontmatter.root.entries.get(key) ?? []);
  const corrupted = entries.filter((entry) => isCorrupted(file, entry));
  for (const { key, value } of corrupted) {
    const isFatal = key === "hooks" && canBeSkipped(file);
    const data = { key, actual: describe(value), consequence: isFatal ? ", so it skips this agent" : "" };
    yield { type: "corrupted", range: value.range, data, fix, suggest: [{ type: "quote", fix: guess }] };
  }

  const unquoted = mends.find(({ cause }) => cause === "needsQuotes");
  // Half of a value is often not valid YAML. The fault is then the `---` that halved it.
  if (cut?.isInValue || corrupted.some(({ value }) => value.range[0] === unquoted?.range[0])) return;
  const suggest = [{ type: "mend", fix: guess }];
  const range = mends.find(({ cause }) => cause === "tabs")?.culprit ?? faultRange(text, fault, mends);
  if (unquoted) yield { type: "repairedValue", range: unquoted.culprit, fix, suggest };
  else yield { type: "repairedYaml", range, data: { reason: fault.reason }, fix, suggest };
}

export const checkSyntax = defineCheck(TYPES, function* (file: Definition) {
  const { text, frontmatter } = file;
  const directives = findDirectives(file);
  const prompt = findSwallowedPrompt(file);
  const cut = findCut(file);
  const outcome = outcomeWithoutKeys(file);
  const opening = { range: restOfLine(text, 0), data: { outcome } };

  if (directives.length > 0) yield* directives;
  else if (prompt && isReadable(frontmatter)) yield { type: "swallowsPrompt", range: restOfLine(text, prompt.start) };
  else if (prompt) yield { type: "closedLate", ...opening };
  else if (frontmatter.status === "absent") yield* checkAbsent(file, outcome);
  else if (frontmatter.status === "unterminated") yield { type: "unterminated", ...opening };
  else if (frontmatter.status === "unreadable" && frontmatter.fault.isOverLimit) {
    yield { type: "overLimit", range: opening.range, data: { reason: frontmatter.fault.reason } };
  } else if (frontmatter.status === "unreadable" && cut?.isInValue) {
    yield { type: "cutsValue", range: cut.range, data: { outcome } };
  } else {
    if (frontmatter.status === "unreadable") yield* checkInvalid(file, frontmatter.fault, outcome);
    if (cut) yield* checkCut(file, cut);
    if (frontmatter.status === "repaired") yield* checkRepaired(file, frontmatter.fault, cut);
  }
});
