// Prose that valid YAML, or a host, cuts short.
import { quote } from "../lib/document/editor.js";
import { lineEnd, restOfLine } from "../lib/document/edits.js";
import { entriesOf } from "../lib/document/values.js";
import { claudeInvocation, claudeSyntax } from "../lib/hosts/claude-code/index.js";
import { copilotValues } from "../lib/hosts/copilot/index.js";
import { cursorLines } from "../lib/hosts/cursor/index.js";
import { blockScalarEdits, findRunOn } from "../lib/model/frontmatter/block-scalar.js";
import { EXAMPLE_TAG } from "../lib/model/frontmatter/lines.js";
import { continuesValue, roleOf } from "../lib/model/frontmatter/literals.js";
import { findMends } from "../lib/model/frontmatter/mends.js";
import { isFrontmatterFile, type FrontmatterFile } from "../lib/model/host.js";
import type { Node } from "../lib/model/nodes.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import type { Entry, Range, Scalar } from "../parsers/tree.js";
import { cutInstructions } from "./instructions/cuts.js";
import { defineRule, select } from "./rule.js";

const MESSAGES = {
  textLost: {
    lostComment: "YAML takes this for a comment, so {{reader}} never sees it in `{{key}}`. Quote the value.",
    lostPrefix:
      "YAML takes this word for a tag or an anchor, so {{reader}} never sees it in `{{key}}`. Quote the value.",
    lostExample:
      "This line is not indented, so YAML takes it for a key and {{reader}} never sees it in `description`. Write `description: |-` and indent all of its text below that.",
  },
};

/** A trailing comment that reads as the rest of the value. */
function findCommentedText(text: string, key: string, { range: [start, end] }: Scalar): Range | undefined {
  if (start < end && /["'|>]/u.test(text.charAt(start))) return undefined;
  const rest = text.slice(end, lineEnd(text, end));
  const comment = rest.trim();
  if (!comment.startsWith("#") || !continuesValue(roleOf(key), text.slice(start, end), comment)) return undefined;
  const hash = end + rest.indexOf("#");
  return [hash, hash + comment.length];
}

/** A first word that YAML takes for a tag, or for an anchor that nothing refers to. */
function findSwallowedWord({ text, frontmatter }: FrontmatterFile, { prefixStart }: Scalar): Range | undefined {
  if (prefixStart === undefined || frontmatter.usedAnchors.includes(prefixStart)) return undefined;
  const [word = ""] = text.slice(prefixStart, lineEnd(text, prefixStart)).split(/\s/u, 1);
  return word === "!!str" ? undefined : [prefixStart, prefixStart + word.length];
}

function* checkValue(file: FrontmatterFile, { key, value }: Entry): Faults<typeof MESSAGES> {
  const { text, frontmatter } = file;
  if (value.type !== "scalar") return;
  const word = roleOf(key) === "setting" ? undefined : findSwallowedWord(file, value);
  const comment = findCommentedText(text, key, value);
  const range = word ?? comment;
  if (!range) return;

  const isEmpty = value.range[0] === value.range[1];
  const whole: Range = [word?.[0] ?? (isEmpty ? range[0] : value.range[0]), comment?.[1] ?? value.range[1]];
  const prose = text.slice(...whole);
  // The block may end in the middle of the line.
  const isQuotable = !prose.includes("\n") && whole[1] < (frontmatter.block?.[1] ?? 0);
  const suggest = [{ id: "quote", fix: isQuotable ? { range: whole, text: quote(prose) } : undefined } as const];
  yield { id: word ? "lostPrefix" : "lostComment", range, data: { key }, suggest };
}

function* checkExamples(file: FrontmatterFile, nodes: readonly Node[]): Faults<typeof MESSAGES> {
  const runOn = file.frontmatter.root.written.some(({ key }) => EXAMPLE_TAG.test(key)) ? findRunOn(file) : undefined;
  if (!runOn) return;
  const mends = findMends(file, nodes.find((node) => node.type === "Syntax")?.takesLiterally);
  yield {
    id: "lostExample",
    range: restOfLine(file.text, runOn.start),
    suggest: [{ id: "useBlockScalar", fix: blockScalarEdits(file, mends) }],
  };
}

const lostText = defineVisitor({
  messages: MESSAGES,
  visit: {
    *KeySet({ value, shape, noun }, file, nodes) {
      if (!isFrontmatterFile(file) || noun === undefined || value !== file.frontmatter.root) return;
      if (shape.isOpen) yield* checkExamples(file, nodes);
      for (const entry of entriesOf(value)) if (shape.fields?.has(entry.key)) yield* checkValue(file, entry);
    },
  },
});

export default defineRule({
  description: "Disallow prose that is cut short before the model sees it",
  severity: "warn",
  hasSuggestions: true,
  reports: [
    lostText,
    cutInstructions,
    ...select({ effect: "textLost" }, claudeSyntax, claudeInvocation, copilotValues, cursorLines),
  ],
});
