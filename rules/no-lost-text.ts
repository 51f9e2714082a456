import type { Range, Scalar } from "../parsers/tree.js";
import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { lineEnd } from "../lib/document/edits.js";
import { quote } from "../lib/document/frontmatter-edits.js";
import { findCut } from "../lib/hosts/claude-code/fences.js";
import { isProseKey } from "../lib/hosts/claude-code/repair.js";
import type { Definition } from "../lib/linted-file.js";

// A sentence does not end on one of these, so a `# ` after it belongs to the sentence.
const UNFINISHED = /\b(?:a|an|the|by|with|for|of|to|and|or|as|like|use|using|issue|PR)$/u;

/** A comment that reads as the rest of the sentence: `#12`, and not `# why`. */
function findCommentedProse({ text }: Definition, { range: [start, end], value }: Scalar): Range | undefined {
  if (start < end && /["'|>]/u.test(text.charAt(start))) return undefined;
  const rest = text.slice(end, lineEnd(text, end));
  const comment = rest.trim();
  const isProse =
    /^#\S|^# of /u.test(comment) || (comment.startsWith("#") && UNFINISHED.test(String(value).slice(-10)));
  const hash = end + rest.indexOf("#");
  return isProse ? [hash, hash + comment.length] : undefined;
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
      quote: "Quote the whole value.",
    },
  },
  create(context, file) {
    const { text, frontmatter } = file;
    const cut = frontmatter.status === "unreadable" ? undefined : findCut(file);
    if (cut?.lostKeys.length === 0) context.report({ range: cut.range, messageId: "dashes" });

    for (const { key, value } of frontmatter.root.entries.values()) {
      if (value.type !== "scalar" || !isProseKey(key)) continue;
      const word = findSwallowedWord(file, value);
      const comment = findCommentedProse(file, value);
      const range = word ?? comment;
      if (!range) continue;
      const whole: Range = [
        word?.[0] ?? (value.range[0] < value.range[1] ? value.range[0] : range[0]),
        comment?.[1] ?? value.range[1],
      ];
      const prose = text.slice(...whole);
      const fix = prose.includes("\n") || cut ? undefined : { range: whole, text: quote(prose) };
      context.report({
        range,
        messageId: word ? "prefix" : "comment",
        data: { key },
        suggest: [{ messageId: "quote", fix }],
      });
    }
  },
});
