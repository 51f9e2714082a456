import { locateBlock } from "../parsers/frontmatter/block.js";
import type { ReadFault } from "../parsers/read-error.js";
import { createRule, DEFINITIONS, type Context } from "../lib/create-rule.js";
import { remove, restOfLine } from "../lib/document/edits.js";
import { describe } from "../lib/document/values.js";
import { findCut, findMissedOpening } from "../lib/hosts/claude-code/fences.js";
import { blockScalarEdits, certainFix, findMends, ifValidAfter, isCorrupted } from "../lib/hosts/claude-code/repair.js";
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
  cutsKeys: "Claude Code ends the frontmatter at this `---`, so it never reads {{keys}}. Remove the dashes.",
  cutsValue:
    "Claude Code ends the frontmatter at this `---`, in the middle of a value, so {{outcome}}. Remove the dashes.",
  missingSpace: "YAML needs a space after this key's colon. Without it no key is read, so {{outcome}}.",
  needsQuotes: "YAML cannot read this value unquoted. No key is read, so {{outcome}}. Quote it.",
  unreadable: "The frontmatter is not valid YAML ({{reason}}). No key is read, so {{outcome}}.",
  overLimit: "This frontmatter cannot be checked: {{reason}}.",
  corrupted:
    "Another line is not valid YAML, and Claude Code's repair of the block turns `{{key}}` into the literal text {{actual}}. Make the block valid.",
  useBlockScalar: "Write the description as a block scalar.",
  quote: "Quote the value as it stands.",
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
  else if (isNotUtf8(text)) context.report({ range: [0, 1], messageId: "notUtf8", data });
  else if (missed) {
    const { type, range } = missed;
    const isFixable = type === "blankLines" && typeof locateBlock(text.slice(range[1])) !== "string";
    context.report({ range, messageId: type, data, fix: isFixable ? remove(range) : undefined });
  } else if (file.kind === "agent") context.report({ range: restOfLine(text, 0), messageId: "absent", data });
}

function checkUnreadable(context: RuleContext, file: Definition, { reason, offset, isOverLimit }: ReadFault): void {
  const { text } = file;
  const data = { reason, outcome: outcomeWithoutKeys(file) };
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
  } else if (isOverLimit) {
    context.report({ range: restOfLine(text, 0), messageId: "overLimit", data });
  } else {
    const suggest = [
      { messageId: "useBlockScalar", fix: blockScalarEdits(file, mends) },
      { messageId: "quote", fix: ifValidAfter(text, mends) },
    ] as const;
    context.report({ range: restOfLine(text, offset), messageId: "unreadable", data, suggest });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require frontmatter that Claude Code reads whole and as written",
      severity: "error",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    fixable: "code",
    hasSuggestions: true,
    schema: [],
    messages,
  },
  create(context, file) {
    const { text, frontmatter } = file;
    const cut = findCut(file);
    const outcome = outcomeWithoutKeys(file);
    if (frontmatter.status === "absent") checkAbsent(context, file);
    else if (frontmatter.status === "unterminated")
      context.report({ range: restOfLine(text, 0), messageId: "unterminated", data: { outcome } });
    else if (frontmatter.status === "unreadable" && cut)
      context.report({ range: cut.range, messageId: "cutsValue", data: { outcome } });
    else if (frontmatter.status === "unreadable") checkUnreadable(context, file, frontmatter.fault);
    else if (cut?.lostKeys.length)
      context.report({ range: cut.range, messageId: "cutsKeys", data: { keys: listNames(new Set(cut.lostKeys)) } });

    if (frontmatter.status !== "repaired") return;
    for (const entry of frontmatter.root.entries.values()) {
      if (!isCorrupted(file, entry)) continue;
      const { key, value } = entry;
      context.report({
        range: value.range,
        messageId: "corrupted",
        data: { key, actual: describe(value) },
        fix: certainFix(text, findMends(file)),
      });
    }
  },
});
