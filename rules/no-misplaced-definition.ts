import { createRule } from "../lib/create-rule.js";
import { wholeFileRange } from "../lib/hosts/claude-code/fences.js";
import { isDefinitionKey } from "../lib/hosts/claude-code/keys.js";
import { commandName, findNameFault, SKILL_FILE } from "../lib/hosts/claude-code/skill-names.js";
import { nameOf, parentOf, relativeTo } from "../lib/project/paths.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a definition at a path that Claude Code never loads",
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
      besideManifest:
        "Claude Code looks for no definition inside `.claude-plugin`, so it never loads this one. Move its folder to the top of the plugin.",
      reservedName: "Claude Code keeps the name `{{name}}` for itself, so it never loads this {{kind}}. Rename it.",
      unusableName:
        "Claude Code never loads a {{kind}} named {{name}}. Rename it without `<`, `>`, invisible characters or stray spaces.",
    },
  },
  create(context, { path, folder, mistake, text, frontmatter }) {
    const range = wholeFileRange({ text, frontmatter });
    const [fileName, folderName] = [nameOf(path), nameOf(parentOf(path))];
    if (mistake === "reservedName") {
      const kind = fileName === SKILL_FILE ? "skill" : "command";
      const name = kind === "skill" ? folderName : commandName(relativeTo(folder, path));
      if (findNameFault(name, kind) === "reserved") context.report({ range, messageId: mistake, data: { name, kind } });
      else context.report({ range, messageId: "unusableName", data: { name: JSON.stringify(name), kind } });
      return;
    }
    // Under any other name, only a definition's keys tell it from the notes that may lie beside real ones.
    const isNamedSkill = mistake !== "extension" && fileName.toLowerCase() === "skill.md";
    if (!isNamedSkill && ![...frontmatter.root.entries.keys()].some(isDefinitionKey)) return;
    const stem = isNamedSkill ? "<name>" : fileName.replace(/\.\w+$/u, "");
    context.report({ range, messageId: mistake, data: { stem, folder: folderName } });
  },
});
