import { toScalar, type Edit } from "../lib/document/edits.js";
import { stringOf } from "../lib/document/values.js";
import { claudeScopes } from "../lib/hosts/claude-code/index.js";
import { copilotScopes } from "../lib/hosts/copilot/index.js";
import { patternsIn, splitPatterns, type Pattern } from "../lib/model/globs.js";
import { suggestEdit } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { misplacedFiles } from "./no-misplaced-definition.js";
import { defineRule, select } from "./rule.js";

/** No pattern that a person writes is longer, and the tests for slips are not all linear. */
const MAX_PATTERN_LENGTH = 1000;

/** Rewrites the whole string, so that its quotes suit what it then holds. */
function replacePattern(source: string, { text, holder }: Pattern, mended: string): Edit | undefined {
  const { range } = holder;
  if (holder.isAlias || /^[|>]/u.test(source.slice(...range))) return undefined;
  const patterns = splitPatterns(stringOf(holder) ?? "").map((pattern) => (pattern === text ? mended : pattern));
  return { range, text: toScalar(patterns.join(", "), '"') };
}

const globs = defineVisitor({
  messages: {
    inert: {
      deadPattern: "{{reader}} does not match this pattern to the files that it names, because {{reason}}. {{advice}}",
    },
  },
  visit: {
    *Globs({ value, slips }, { text, root }) {
      for (const pattern of patternsIn(text, value).filter((one) => one.text.length <= MAX_PATTERN_LENGTH)) {
        const slip = slips.find(({ applies }) => applies(pattern.text, root));
        if (!slip) continue;
        const mended = slip.mend?.(pattern.text) ?? pattern.text;
        const isMended = mended !== pattern.text;
        const data = {
          reason: slip.reason,
          advice: isMended ? `Write \`${mended}\`.` : (slip.advice ?? "Correct it."),
        };
        const suggest = isMended ? suggestEdit(mended, replacePattern(text, pattern, mended)) : [];
        yield { id: "deadPattern", range: pattern.range, data, suggest };
      }
    },
  },
});

export default defineRule({
  description: "Disallow file patterns that never match or are never read",
  severity: "warn",
  hasSuggestions: true,
  reports: [globs, claudeScopes, copilotScopes, ...select({ isPartial: true }, misplacedFiles)],
});
