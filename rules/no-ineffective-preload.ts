import { createRule } from "../lib/create-rule.js";
import { asObject } from "../lib/document/plain-json.js";
import { valueAt } from "../lib/document/values.js";
import { wordsOf } from "../lib/document/words.js";
import { isSkillFlagOn } from "../lib/hosts/claude-code/keys.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import { nearMiss } from "../lib/near-miss.js";
import { foldersVisibleFrom } from "../lib/project/names.js";
import { findSkill, skillNamesIn } from "../lib/project/references.js";
import { settingsFor } from "../lib/project/siblings.js";
import { REPLACE_MESSAGE, suggestReplacing } from "../lib/suggestions.js";

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow preloading a skill that cannot be preloaded",
      severity: "warn",
      hosts: ["claude-code"],
      files: ["agent"],
    },
    hasSuggestions: true,
    schema: [],
    messages: {
      userOnly:
        "`{{name}}` has `disable-model-invocation: true`, so Claude Code does not preload it. Remove that there, or the name here.",
      switchedOff:
        "`skillOverrides` in `.claude/settings.json` switches `{{name}}` off, so Claude Code does not preload it.",
      unreadable: "The skill `{{name}}` cannot be read, so Claude Code does not preload it: {{reason}}.",
      misspelt: "There is no skill `{{name}}` here, and Claude Code passes over a missing one. Use `{{meant}}`.",
      replace: REPLACE_MESSAGE,
    },
  },
  create(context, agent) {
    const { plugin, text } = agent;
    const words = wordsOf(text, soundEntry(agent, "skills")?.value);
    if (words.length === 0) return;
    const folders = foldersVisibleFrom(agent, "skills");
    const overrides = asObject(settingsFor(agent).skillOverrides);

    for (const { text: written, range, isExact } of words) {
      const name = plugin && written.startsWith(`${plugin.name}:`) ? written.slice(plugin.name.length + 1) : written;
      const skill = findSkill(name, folders);
      if (overrides?.[name] === "off") {
        context.report({ range, messageId: "switchedOff", data: { name } });
      } else if (skill?.state === "unreadable") {
        context.report({ range, messageId: "unreadable", data: { name, reason: skill.reason } });
      } else if (isSkillFlagOn(valueAt(skill?.content?.root, "disable-model-invocation"))) {
        context.report({ range, messageId: "userOnly", data: { name } });
      } else if (!skill) {
        // Any other missing skill may be the user's own, a plugin's or a bundled one.
        const meant = nearMiss(name, skillNamesIn(folders));
        const suggest =
          isExact && /^[\w-]+$/u.test(meant ?? "")
            ? suggestReplacing(text, [range[1] - name.length, range[1]], meant)
            : [];
        if (meant !== undefined) context.report({ range, messageId: "misspelt", data: { name, meant }, suggest });
      }
    }
  },
});
