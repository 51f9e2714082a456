import { documentIn } from "../lib/document/files.js";
import { shadowedEntries } from "../lib/document/values.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

/** JSON has no comments, so people repeat a key such as `//` for them. */
const COMMENT = /^(?:\/\/|#|[_$]+(?:comment|note)?$)/u;

export const duplicateKeys = defineVisitor({
  messages: {
    limitLost: {
      replacedRestriction:
        "`{{key}}` is set again further on, and only the last one counts, so the limits in this one are lost. Merge the two.",
    },
    overridden: {
      duplicateKey: "`{{key}}` is set again further on, and only the last one counts. Keep one.",
    },
  },
  visit: {
    *Syntax({ lastKeyWins, holdsLimit, isOwn }, file) {
      const { root } = documentIn(file);
      for (const entry of root && (lastKeyWins ?? "json" in file) ? shadowedEntries(root) : []) {
        const { key, keyRange: range } = entry;
        if (COMMENT.test(key) || isOwn?.(entry) === false) continue;
        yield { id: holdsLimit?.(entry) ? "replacedRestriction" : "duplicateKey", range, data: { key } };
      }
    },
  },
});

export default defineRule({
  description: "Disallow a key that a later one silently replaces",
  severity: "warn",
  reports: [duplicateKeys],
});
