import type { Line } from "../parsers/frontmatter/block.js";
import { isReadable } from "../parsers/frontmatter/index.js";
import type { ReadFault } from "../parsers/read-error.js";
import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { remove, restOfLine } from "../lib/document/edits.js";
import { describe } from "../lib/document/values.js";
import { blockScalarEdits, findRunOn } from "../lib/hosts/claude-code/block-scalar.js";
import { findCut, type Cut } from "../lib/hosts/claude-code/fences.js";
import { ifHarmless } from "../lib/hosts/claude-code/harmless.js";
import { effectiveKeys } from "../lib/hosts/claude-code/keys.js";
import { certainFix, faultRange, findMends, ifValidAfter } from "../lib/hosts/claude-code/mends.js";
import { findMissedOpening } from "../lib/hosts/claude-code/opening.js";
import { EXAMPLE } from "../lib/hosts/claude-code/prose.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import { findScriptDirectives } from "../lib/hosts/claude-code/script-directives.js";
import { findSwallowedPrompt } from "../lib/hosts/claude-code/swallowed-prompt.js";
import type { Definition } from "../lib/linted-file.js";
import { isNotUtf8, listNames } from "../lib/text.js";

const messages = {
  empty: "This file is empty, so it defines nothing. Write the definition, or delete the file.",
  notUtf8: "This file is binary or UTF-16, so {{outcome}}. Save it as UTF-8.",
  absent: "This file has no frontmatter, so {{outcome}}. Start it with a `---` block.",
  blankLines: "White space before the opening `---` hides the frontmatter, so {{outcome}}. Remove it.",
  displaced: "Text before the opening `---` hides the frontmatter, so {{outcome}}. Move the block to the first line.",
  malformed: "Only a line of exactly `---` opens frontmatter, so {{outcome}}.",
  missing: "These keys have no `---` line above them, so {{outcome}}. Add one.",
  carriageReturns:
    "Lines that end in a lone carriage return hide the frontmatter, so {{outcome}}. Save the file with LF or CRLF.",
  unterminated: "This `---` is never closed, so {{outcome}}. End the frontmatter with another `---` line.",
  closedLate:
    "This `---` is not closed before the prompt, which is read as YAML up to the next `---`, so {{outcome}}. Add a `---` line below the keys.",
  swallowsPrompt:
    "The frontmatter is not closed above this line, so Claude Code reads the prompt as YAML up to the next `---` and drops that part. Add a `---` line below the keys.",
  aboveBlock:
    "Above the opening `---`, this directive disables nothing and hides the frontmatter from Claude Code. Write it as a `#` comment inside the block.",
  inBlock:
    "YAML has no `//` or `/* */` comments, so this directive disables nothing and corrupts the frontmatter. Write it as a `#` comment.",
  runsOn:
    "The description runs on into this line, which is not indented. No key is read, so {{outcome}}. Write `description: |-` and indent all of its text below that.",
  cutsSetting:
    "Claude Code ends the frontmatter at this `---`, so it never reads the rest of `{{key}}`. Remove the dashes.",
  cutsKeys: "Claude Code ends the frontmatter at this `---`, so it never reads {{keys}}. Remove the dashes.",
  cutsValue:
    "Claude Code ends the frontmatter at this `---`, in the middle of a value, so {{outcome}}. Remove the dashes.",
  missingSpace: "YAML needs a space after this key's colon. Without it no key is read, so {{outcome}}.",
  needsQuotes: "YAML cannot read this value unquoted. No key is read, so {{outcome}}. Quote it.",
  unreadable: "The frontmatter is not valid YAML ({{reason}}). No key is read, so {{outcome}}.",
  overLimit: "This frontmatter cannot be checked: {{reason}}.",
  corrupted:
    "The block is not valid YAML, and Claude Code's repair of it turns `{{key}}` into the literal text {{actual}}. Make the block valid.",
  useBlockScalar: "Write the description as a block scalar.",
  quote: "Quote what YAML cannot read.",
};

type RuleContext = Context<keyof typeof messages>;

function outcomeWithoutKeys({ kind, plugin }: Definition): string {
  if (kind !== "agent") return `this ${kind} runs with none of its settings`;
  return plugin ? "this plugin agent loads on its caller's model with every tool" : "Claude Code skips this agent";
}

function checkAbsent(context: RuleContext, file: Definition): void {
  const { text } = file;
  const data = { outcome: outcomeWithoutKeys(file) };
  const missed = findMissedOpening(text);
  if (!/\S/u.test(text)) context.report({ range: [0, 0], messageId: "empty" });
  else if (isNotUtf8(text)) context.report({ range: [0, 0], messageId: "notUtf8", data });
  else if (missed) {
    const { type, range } = missed;
    context.report({ range, messageId: type, data, fix: type === "blankLines" ? remove(range) : undefined });
  } else if (file.kind === "agent") context.report({ range: restOfLine(text, 0), messageId: "absent", data });
}

function checkSyntax(context: RuleContext, file: Definition, fault: ReadFault): void {
  const { text } = file;
  const data = { reason: fault.reason, outcome: outcomeWithoutKeys(file) };
  const mends = findMends(file);
  const fix = certainFix(text, mends);
  const cause = fix && mends.find((mend) => mend.isCertain && mend.cause !== "keptWhole");
  if (cause) {
    context.report({
      range: cause.culprit,
      messageId: cause.cause === "missingSpace" ? "missingSpace" : "needsQuotes",
      data,
      fix,
    });
  } else {
    const blockScalar = blockScalarEdits(file, mends);
    const runOn = findRunOn(file);
    const suggest = [
      { messageId: "useBlockScalar", fix: ifHarmless(file, blockScalar) },
      { messageId: "quote", fix: ifHarmless(file, ifValidAfter(text, mends)) },
    ] as const;
    // Only where indenting mends the block, or the lines are plainly examples, is the description known to be the cause.
    if (runOn && (blockScalar ?? EXAMPLE.test(runOn.text))) {
      context.report({ range: restOfLine(text, runOn.start), messageId: "runsOn", data, suggest });
    } else context.report({ range: faultRange(text, fault, mends), messageId: "unreadable", data, suggest });
  }
}

function checkCut(context: RuleContext, cut: Cut | undefined): void {
  if (!cut) return;
  const { range, lostKeys, cutSetting } = cut;
  if (cutSetting !== undefined) context.report({ range, messageId: "cutsSetting", data: { key: cutSetting } });
  else if (lostKeys.length > 0) {
    context.report({ range, messageId: "cutsKeys", data: { keys: listNames(new Set(lostKeys), "and") } });
  }
}

function reportSwallowedPrompt(context: RuleContext, file: Definition, prompt: Line): void {
  const { text } = file;
  if (isReadable(file.frontmatter)) {
    context.report({ range: restOfLine(text, prompt.start), messageId: "swallowsPrompt" });
  } else {
    context.report({
      range: restOfLine(text, 0),
      messageId: "closedLate",
      data: { outcome: outcomeWithoutKeys(file) },
    });
  }
}

function checkUnreadable(context: RuleContext, file: Definition, fault: ReadFault): void {
  const opening = restOfLine(file.text, 0);
  const data = { reason: fault.reason, outcome: outcomeWithoutKeys(file) };
  const cut = findCut(file);
  if (fault.isOverLimit) context.report({ range: opening, messageId: "overLimit", data });
  else if (cut?.isInValue) context.report({ range: cut.range, messageId: "cutsValue", data });
  else {
    checkSyntax(context, file, fault);
    checkCut(context, cut);
  }
}

function checkRepaired(context: RuleContext, file: Definition): void {
  const { text, kind, frontmatter } = file;
  const entries = effectiveKeys(kind).flatMap((key) => frontmatter.root.entries.get(key) ?? []);
  const corrupted = entries.filter((entry) => isCorrupted(file, entry));
  if (corrupted.length === 0) return;
  const mends = findMends(file);
  const fix = certainFix(text, mends);
  const suggest = [{ messageId: "quote", fix: fix ? undefined : ifHarmless(file, ifValidAfter(text, mends)) }] as const;
  for (const { key, value } of corrupted) {
    context.report({
      range: value.range,
      messageId: "corrupted",
      data: { key, actual: describe(value) },
      fix,
      suggest,
    });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require frontmatter that Claude Code reads whole and as written",
      severity: "error",
      hosts: ["claude-code"],
      files: [...DEFINITIONS, "misplaced"],
    },
    fixable: "code",
    hasSuggestions: true,
    schema: [],
    messages,
  },
  create(context, file) {
    const directives = findScriptDirectives(file);
    for (const { place, range, fix } of directives) context.report({ range, messageId: place, fix });
    // Claude Code never reads a misplaced file, so only its directives matter.
    if (directives.length > 0 || file.kind === "misplaced") return;

    const prompt = findSwallowedPrompt(file);
    if (prompt) {
      reportSwallowedPrompt(context, file, prompt);
      return;
    }

    const { text, frontmatter } = file;
    if (frontmatter.status === "absent") checkAbsent(context, file);
    else if (frontmatter.status === "unreadable") checkUnreadable(context, file, frontmatter.fault);
    else if (frontmatter.status === "unterminated") {
      const data = { outcome: outcomeWithoutKeys(file) };
      context.report({ range: restOfLine(text, 0), messageId: "unterminated", data });
    } else checkCut(context, findCut(file));

    if (frontmatter.status === "repaired") checkRepaired(context, file);
  },
});
