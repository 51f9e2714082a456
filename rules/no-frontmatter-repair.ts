import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { restOfLine } from "../lib/document/edits.js";
import { certainFix, findMends, ifValidAfter } from "../lib/hosts/claude-code/repair.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow frontmatter that loads only through Claude Code's repair pass",
      severity: "warn",
      hosts: ["claude-code"],
      files: DEFINITIONS,
    },
    fixable: "code",
    hasSuggestions: true,
    schema: [],
    messages: {
      needsQuotes:
        "YAML cannot read this value, so the block loads only through Claude Code's repair pass, which can corrupt other lines. Quote it.",
      invalid:
        "This is not valid YAML ({{reason}}), so the block loads only through Claude Code's repair pass, which can corrupt other lines.",
      mend: "Make the block valid YAML.",
    },
  },
  create(context, file) {
    const { text, frontmatter } = file;
    if (frontmatter.status !== "repaired") return;
    const mends = findMends(file);
    const fix = certainFix(text, mends);
    const suggest = [{ messageId: "mend", fix: fix ? undefined : ifValidAfter(text, mends) }] as const;
    const unquoted = mends.find(({ cause }) => cause === "needsQuotes");
    const { reason, offset } = frontmatter.fault;
    if (unquoted) context.report({ range: unquoted.culprit, messageId: "needsQuotes", fix, suggest });
    else context.report({ range: restOfLine(text, offset), messageId: "invalid", data: { reason }, fix, suggest });
  },
});
