import type { Range, Scalar } from "../parsers/tree.js";
import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { lineEnd, restOfLine } from "../lib/document/edits.js";
import { quote } from "../lib/document/frontmatter-edits.js";
import { blockScalarEdits, findRunOn } from "../lib/hosts/claude-code/block-scalar.js";
import { findCut } from "../lib/hosts/claude-code/fences.js";
import { ifHarmless } from "../lib/hosts/claude-code/harmless.js";
import { KEYS } from "../lib/hosts/claude-code/keys.js";
import { findMends } from "../lib/hosts/claude-code/mends.js";
import { continuesValue, EXAMPLE_TAG, holdsFreeText } from "../lib/hosts/claude-code/prose.js";
import type { Definition } from "../lib/linted-file.js";

/** A trailing comment that reads as the rest of the value. */
function findCommentedText({ text }: Definition, key: string, { range: [start, end] }: Scalar): Range | undefined {
  if (start < end && /["'|>]/u.test(text.charAt(start))) return undefined;
  const rest = text.slice(end, lineEnd(text, end));
  const comment = rest.trim();
  if (!comment.startsWith("#") || !continuesValue(key, text.slice(start, end), comment)) return undefined;
  const hash = end + rest.indexOf("#");
  return [hash, hash + comment.length];
}

/** A first word that YAML takes for a tag, or for an anchor that nothing refers to. */
function findSwallowedWord({ text, frontmatter }: Definition, { prefixStart }: Scalar): Range | undefined {
  if (prefixStart === undefined) return undefined;
  const [word = ""] = text.slice(prefixStart, lineEnd(text, prefixStart)).split(/\s/u, 1);
  const isDeliberate =
    word === "!!str" || (word.startsWith("&") && text.slice(0, frontmatter.block?.[1]).includes(`*${word.slice(1)}`));
  return isDeliberate ? undefined : [prefixStart, prefixStart + word.length];
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow prose that YAML or the closing fence cuts short",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      comment: "YAML takes this for a comment, so Claude Code never sees it in `{{key}}`. Quote the value.",
      prefix:
        "YAML takes this word for a tag or an anchor, so Claude Code never sees it in `{{key}}`. Quote the value.",
      dashes:
        "Claude Code ends the frontmatter at this `---`, so the rest of the value spills into the prompt. Remove the dashes.",
      runsOn:
        "This line is not indented, so YAML takes it for a key and Claude Code never sees it in `description`. Write `description: |-` and indent all of its text below that.",
      useBlockScalar: "Write the description as a block scalar.",
      quote: "Quote the whole value.",
    },
  },
  create(context, file) {
    const { text, kind, frontmatter } = file;
    const cut = frontmatter.status === "unreadable" ? undefined : findCut(file);
    // Where keys or part of a setting are lost too, `valid-frontmatter` reports an error.
    if (cut?.lostKeys.length === 0 && !cut.cutSetting) context.report({ range: cut.range, messageId: "dashes" });

    const runOn = frontmatter.root.written.some(({ key }) => EXAMPLE_TAG.test(key)) ? findRunOn(file) : undefined;
    if (runOn) {
      const fix = ifHarmless(file, blockScalarEdits(file, findMends(file)));
      context.report({
        range: restOfLine(text, runOn.start),
        messageId: "runsOn",
        suggest: [{ messageId: "useBlockScalar", fix }],
      });
    }

    for (const { key, value } of frontmatter.root.entries.values()) {
      if (value.type !== "scalar" || !KEYS[kind].has(key)) continue;
      const word = holdsFreeText(key) ? findSwallowedWord(file, value) : undefined;
      const comment = findCommentedText(file, key, value);
      const range = word ?? comment;
      if (!range) continue;
      const isEmpty = value.range[0] === value.range[1];
      const whole: Range = [word?.[0] ?? (isEmpty ? range[0] : value.range[0]), comment?.[1] ?? value.range[1]];
      const prose = text.slice(...whole);
      const isQuotable = !prose.includes("\n") && whole[1] <= (frontmatter.block?.[1] ?? 0) && !cut?.isInValue;
      context.report({
        range,
        messageId: word ? "prefix" : "comment",
        data: { key },
        suggest: [
          { messageId: "quote", fix: isQuotable ? ifHarmless(file, { range: whole, text: quote(prose) }) : undefined },
        ],
      });
    }
  },
});
