import { remove } from "../lib/document/edits.js";
import { removeComment } from "../lib/document/json-layout.js";
import { isNotUtf8 } from "../lib/document/text.js";
import type { JsonFile } from "../lib/model/host.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import type { Range } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  unchecked: {
    jsonOverLimit: "This file cannot be checked: {{reason}}.",
  },
  notLoaded: {
    bom: "An invisible byte order mark starts this file, so {{outcome}}. Save it as UTF-8 without a BOM.",
    jsonComment: "JSON has no comments, so {{outcome}}. Remove this one.",
    trailingComma: "JSON allows no trailing comma, so {{outcome}}. Remove it.",
    singleQuotes: "JSON allows no single quotes, so {{outcome}}. Use double quotes.",
    unquotedKey: "JSON allows no unquoted key, so {{outcome}}. Put it in double quotes.",
    emptyJson: "This file is empty, so {{outcome}}. Fill it in, or delete it.",
    jsonNotUtf8: "This file is binary or UTF-16, so {{outcome}}. Save it as UTF-8.",
    invalidJson: "This is not valid JSON ({{reason}}), so {{outcome}}. Correct it.",
  },
};

/** The character at `offset`, or nothing at the end of a line. */
function characterAt(text: string, offset: number): Range {
  const [character = ""] = /^./u.exec(text.slice(offset, offset + 2)) ?? [];
  return [offset, offset + character.length];
}

function* findFaults({ text, hasBom, json, format }: JsonFile): Faults<typeof MESSAGES> {
  const { fault, extensions } = json;
  // To ESLint, the byte order mark is at offset -1.
  if (hasBom && !format.dialect.allowsBom) yield { id: "bom", range: [0, 0], fix: remove([-1, 0]) };
  for (const extension of extensions) {
    const { type: id, range } = extension;
    if (id === "comment") {
      // A comment is something that its author meant to say, so removing it is their choice.
      yield { id: "jsonComment", range, suggest: [{ id: "removeComment", fix: removeComment(text, range) }] };
    } else if ("json" in extension && extension.isGuess) {
      yield { id, range, suggest: [{ id: "keepBackslashes", fix: { range, text: extension.json } }] };
    } else yield { id, range, fix: { range, text: "json" in extension ? extension.json : "" } };
  }
  if (!fault || extensions.length > 0) return;

  const { reason, offset, isOverLimit } = fault;
  const range = characterAt(text, offset);
  if (text.trim() === "") yield { id: "emptyJson", range: [0, 0] };
  else if (isNotUtf8(text)) yield { id: "jsonNotUtf8", range: [0, 0] };
  else if (isOverLimit) yield { id: "jsonOverLimit", range, effect: "unchecked", data: { reason } };
  else yield { id: "invalidJson", range, data: { reason } };
}

const jsonSyntax = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Syntax({ loss, ifBom }, file) {
      if ("json" in file) for (const fault of findFaults(file as JsonFile)) yield { ...loss, ...fault };
      else if (ifBom && file.hasBom && !("frontmatter" in file)) {
        yield { ...ifBom, id: "bom", range: [0, 0], fix: remove([-1, 0]) };
      }
    },
  },
});

export default defineRule({
  description: "Require JSON that its host can parse",
  severity: "error",
  fixable: "code",
  hasSuggestions: true,
  reports: [jsonSyntax],
});
