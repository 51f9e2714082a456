import { createRule } from "../lib/create-rule.js";
import { restOfLine } from "../lib/document/edits.js";
import { isDefinitionKey } from "../lib/hosts/claude-code/keys.js";
import { nameOf, parentOf } from "../lib/project/paths.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a skill or an agent at a path that Claude Code never loads",
      severity: "error",
      hosts: ["claude-code"],
      files: ["misplaced"],
    },
    schema: [],
    messages: {
      extension:
        "Claude Code loads only agents that end in a lowercase `.md`, so it never reads this one. Rename it to `{{stem}}.md`.",
      looseSkill:
        "Claude Code never loads a skill that lies directly in the skills folder. Move it to `{{stem}}/SKILL.md`.",
      skillCase:
        "Claude Code looks for `SKILL.md` in exactly that spelling, so it never loads this skill. Rename the file.",
      nestedSkill:
        "Claude Code looks for skills exactly one folder deep, so it never loads this one. Move `{{folder}}` directly into the skills folder.",
      reservedName:
        "Claude Code keeps the folder name `{{folder}}` for itself, so it never loads this skill. Rename the folder.",
    },
  },
  create(context, { path, mistake, text, frontmatter }) {
    // Only a definition's keys tell a loose file from the notes that may lie beside real ones.
    const needsKeys = mistake === "extension" || mistake === "looseSkill";
    if (needsKeys && ![...frontmatter.root.entries.keys()].some(isDefinitionKey)) return;
    const stem = nameOf(path).replace(/\.\w+$/u, "");
    const data = { stem: stem === "SKILL" ? "<name>" : stem, folder: nameOf(parentOf(path)) };
    context.report({ range: restOfLine(text, 0), messageId: mistake, data });
  },
});
