import type { JsonDialect, JsonFormat } from "../../../parsers/json/index.js";
import type { Range } from "../../../parsers/tree.js";
import { remove } from "../../document/edits.js";
import { removeComment } from "../../document/json-edits.js";
import { isNotUtf8 } from "../../document/text.js";
import { defineRefusal, type Check, type Faults } from "./check.js";
import type { JsonSource } from "./host.js";

const EXTENSIONS = ["bom", "jsonComment", "trailingComma", "singleQuotes", "unquotedKey"] as const;
const TYPES = [...EXTENSIONS, "emptyJson", "jsonNotUtf8", "invalidJson", "jsonOverLimit"] as const;

/** The character at `offset`, or nothing at the end of a line. */
function characterAt(text: string, offset: number): Range {
  const [character = ""] = /^./u.exec(text.slice(offset, offset + 2)) ?? [];
  return [offset, offset + character.length];
}

function* findFaults({ text, hasBom, json }: JsonSource, dialect: JsonDialect): Faults<typeof TYPES> {
  const { fault, extensions } = json;
  // To ESLint, the byte order mark is at offset -1.
  if (hasBom && !dialect.allowsBom) yield { type: "bom", range: [0, 0], fix: remove([-1, 0]) };
  for (const extension of extensions) {
    const { type, range } = extension;
    if (type === "comment") {
      // A comment is something that its author meant to say, so removing it is their choice.
      yield { type: "jsonComment", range, suggest: [{ type: "removeComment", fix: removeComment(text, range) }] };
    } else if ("json" in extension && extension.isGuess) {
      yield { type, range, suggest: [{ type: "keepBackslashes", fix: { range, text: extension.json } }] };
    } else yield { type, range, fix: { range, text: "json" in extension ? extension.json : "" } };
  }
  if (!fault || extensions.length > 0) return;

  const { reason, offset, isOverLimit } = fault;
  const range = characterAt(text, offset);
  if (text.trim() === "") yield { type: "emptyJson", range: [0, 0] };
  else if (isNotUtf8(text)) yield { type: "jsonNotUtf8", range: [0, 0] };
  else yield { type: isOverLimit ? "jsonOverLimit" : "invalidJson", range, data: { reason } };
}

/** `outcome` completes "so …". */
export function jsonSyntaxCheck({ dialect }: JsonFormat, outcome = "this file does not load"): Check<JsonSource> {
  return defineRefusal(TYPES, (file: JsonSource) =>
    Array.from(findFaults(file, dialect), (fault) => ({ ...fault, data: { outcome, ...fault.data } })),
  );
}
