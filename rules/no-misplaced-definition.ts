import { defineRule, EXPLAINED } from "./rule.js";

export default defineRule({
  description: "Disallow a file at a path that its host never reads",
  severity: "error",
  faults: {
    extension:
      "Claude Code loads only agents that end in a lowercase `.md`, so it never reads this one. Rename it to `{{stem}}.md`.",
    commandExtension:
      "Claude Code loads only commands that end in a lowercase `.md`, so it never reads this one. Rename it to `{{stem}}.md`.",
    plainYaml:
      "Claude Code reads no {{kind}} from a YAML file, so it never loads this one. Save it as `{{home}}`, with the keys between two `---` lines and the prompt below them.",
    folderName: "Claude Code does not look in `{{folder}}`, so it never loads this file. Move it to `{{home}}`.",
    looseSkill:
      "Claude Code never loads a skill that lies directly in the skills folder. Move it to `{{stem}}/SKILL.md`.",
    skillCase:
      "Claude Code looks for `SKILL.md` in exactly that spelling, so it never loads this skill. Rename the file.",
    nestedSkill:
      "Claude Code looks for skills exactly one folder deep, so it never loads this one. Move `{{folder}}` directly into the skills folder.",
    besideManifest:
      "Claude Code looks for no agent, command or skill inside `.claude-plugin`, so it never loads this one. Move its folder to the top of the plugin.",
    reservedName: "Claude Code keeps the name `{{name}}` for itself, so it never loads this {{kind}}. Rename it.",
    unusableName:
      "Claude Code never loads a {{kind}} named {{name}}. Rename it without `<`, `>`, invisible characters or stray spaces.",
    instructionExtension:
      "Claude Code loads only rules and output styles that end in a lowercase `.md`, so it never reads this one. Rename it to `{{stem}}.md`.",
    ignoreFile:
      "Claude Code does not read `.claudeignore`, so it can still open these files. Add `Read(…)` rules to `permissions.deny` in `.claude/settings.json`.",
    unreadFile: "Claude Code does not look for `{{file}}`, so nothing in it takes effect. Move this to `{{home}}`.",
    unreadInPlugin:
      "Claude Code ignores `{{key}}` in a plugin's `settings.json`, so none of it takes effect. Move it to `{{home}}`.",
    neverRead: EXPLAINED,
  },
});
