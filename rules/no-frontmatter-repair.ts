import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { findCut } from "../lib/hosts/claude-code/fences.js";
import { ifHarmless } from "../lib/hosts/claude-code/harmless.js";
import { effectiveKeys } from "../lib/hosts/claude-code/keys.js";
import { certainFix, faultRange, findMends, ifValidAfter } from "../lib/hosts/claude-code/mends.js";
import { isCorrupted } from "../lib/hosts/claude-code/repair.js";
import { findSwallowedPrompt } from "../lib/hosts/claude-code/swallowed-prompt.js";
import type { Definition } from "../lib/linted-file.js";

/** Whether the value that starts here is corrupted, which `valid-frontmatter` reports as an error. */
function isCorruptedAt(file: Definition, offset: number): boolean {
  const entry = file.frontmatter.root.written.find(({ value }) => value.range[0] === offset);
  return entry !== undefined && effectiveKeys(file.kind).includes(entry.key) && isCorrupted(file, entry);
}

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
    // Half of a value is often not valid YAML. The fault is then the `---` that halved it. Nor is a prompt meant as YAML.
    if (frontmatter.status !== "repaired" || findCut(file)?.isInValue || findSwallowedPrompt(file)) return;
    const mends = findMends(file);
    const unquoted = mends.find(({ cause }) => cause === "needsQuotes");
    if (unquoted && isCorruptedAt(file, unquoted.range[0])) return;

    const fix = certainFix(text, mends);
    const suggest = [
      { messageId: "mend", fix: fix ? undefined : ifHarmless(file, ifValidAfter(text, mends)) },
    ] as const;
    const { fault } = frontmatter;
    const range = mends.find(({ cause }) => cause === "tabs")?.culprit ?? faultRange(text, fault, mends);
    if (unquoted) context.report({ range: unquoted.culprit, messageId: "needsQuotes", fix, suggest });
    else context.report({ range, messageId: "invalid", data: { reason: fault.reason }, fix, suggest });
  },
});
