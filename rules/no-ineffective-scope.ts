import { toScalar, type Edit } from "../lib/document/edits.js";
import { stringOf } from "../lib/document/values.js";
import { claudeScopes } from "../lib/hosts/claude-code/index.js";
import { copilotScopes } from "../lib/hosts/copilot/index.js";
import { cursorLines } from "../lib/hosts/cursor/index.js";
import { patternsIn, splitPatterns, type Pattern } from "../lib/model/globs.js";
import { isFrontmatterFile, type File } from "../lib/model/host.js";
import { suggestEdit } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { misplacedFiles } from "./no-misplaced-definition.js";
import { defineRule, select } from "./rule.js";

/** No pattern that a person writes is longer, and the tests for slips are not all linear. */
const MAX_PATTERN_LENGTH = 1000;

/** Rewrites the whole string, so that its quotes suit what it then holds. */
function replacePattern(file: File, { text, holder }: Pattern, mended: string): Edit | undefined {
  const { range } = holder;
  if (holder.isAlias || /^[|>]/u.test(file.text.slice(...range))) return undefined;
  const patterns = splitPatterns(stringOf(holder) ?? "").map((pattern) => (pattern === text ? mended : pattern));
  const joined = patterns.join(", ");
  return { range, text: isFrontmatterFile(file) && file.frontmatter.isVerbatim ? joined : toScalar(joined, '"') };
}

const globs = defineVisitor({
  messages: {
    inert: {
      deadPattern: "{{reader}} does not match this pattern to the files that it names, because {{reason}}. {{advice}}",
    },
  },
  visit: {
    *Globs({ value, slips }, file) {
      const { text, root } = file;
      for (const pattern of patternsIn(text, value).filter((one) => one.text.length <= MAX_PATTERN_LENGTH)) {
        const slip = slips.find(({ applies }) => applies(pattern.text, root));
        if (!slip) continue;
        const mended = slip.mend?.(pattern.text) ?? pattern.text;
        const isMended = mended !== pattern.text;
        const data = {
          reason: slip.reason,
          advice: isMended ? `Write \`${mended}\`.` : (slip.advice ?? "Correct it."),
        };
        const suggest = isMended ? suggestEdit(mended, replacePattern(file, pattern, mended)) : [];
        yield { id: "deadPattern", range: pattern.range, data, suggest };
      }
    },
  },
});

export default defineRule({
  description: "Disallow file patterns that never match or are never read",
  severity: "warn",
  hasSuggestions: true,
  reports: [globs, claudeScopes, copilotScopes, cursorLines, ...select({ isPartial: true }, misplacedFiles)],
});
