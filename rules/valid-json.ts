import type { Range } from "../parsers/tree.js";
import { createRule } from "../lib/create-rule.js";
import { remove } from "../lib/document/edits.js";
import { removeComment } from "../lib/document/json-edits.js";
import { isNotUtf8 } from "../lib/text.js";

/** The character at `offset`, or nothing at the end of a line. */
function characterAt(text: string, offset: number): Range {
  const [character = ""] = /^./u.exec(text.slice(offset, offset + 2)) ?? [];
  return [offset, offset + character.length];
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require JSON that `JSON.parse` accepts",
      severity: "error",
      hosts: ["openspec", "pharn"],
      files: ["harness", "pharn"],
    },
    fixable: "code",
    hasSuggestions: true,
    schema: [],
    messages: {
      bom: "`JSON.parse` refuses a byte order mark, so this file does not load. Save it without one.",
      comment: "`JSON.parse` refuses comments, so this file does not load. Remove this one.",
      trailingComma: "`JSON.parse` refuses a trailing comma, so this file does not load. Remove it.",
      singleQuotes: "`JSON.parse` refuses single quotes, so this file does not load. Use double quotes.",
      unquotedKey: "`JSON.parse` refuses an unquoted key, so this file does not load. Put it in double quotes.",
      empty: "`JSON.parse` refuses an empty file, so it does not load. Write `{}` at least.",
      notUtf8: "This file is binary or UTF-16, so it does not load. Save it as UTF-8.",
      syntax: "`JSON.parse` refuses this ({{reason}}), so the file does not load.",
      overLimit: "This file cannot be checked: {{reason}}.",
      removeComment: "Remove the comment.",
    },
  },
  create(context, { text, hasBom, json: { fault, extensions } }) {
    // To ESLint, the byte order mark is at offset -1.
    if (hasBom) context.report({ range: [0, 0], messageId: "bom", fix: remove([-1, 0]) });
    for (const extension of extensions) {
      const { type, range } = extension;
      if (type === "comment") {
        // A comment is something that its author meant to say, so removing it is their choice.
        const suggest = [{ messageId: "removeComment", fix: removeComment(text, range) }] as const;
        context.report({ range, messageId: type, suggest });
      } else {
        const replacement = "value" in extension ? JSON.stringify(extension.value) : "";
        context.report({ range, messageId: type, fix: { range, text: replacement } });
      }
    }
    if (!fault || extensions.length > 0) return;

    const { reason, offset, isOverLimit } = fault;
    const range = characterAt(text, offset);
    if (text.trim() === "") context.report({ range: [0, 0], messageId: "empty" });
    else if (isNotUtf8(text)) context.report({ range: [0, 0], messageId: "notUtf8" });
    else context.report({ range, messageId: isOverLimit ? "overLimit" : "syntax", data: { reason } });
  },
});
