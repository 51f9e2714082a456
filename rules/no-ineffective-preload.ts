import { createRule, type Context } from "../lib/create-rule.js";
import { asObject } from "../lib/document/plain-json.js";
import { valueAt } from "../lib/document/values.js";
import { wordsOf, type Word } from "../lib/document/words.js";
import { isSkillFlagOn } from "../lib/hosts/claude-code/keys.js";
import { soundEntry } from "../lib/hosts/claude-code/repair.js";
import type { Definition } from "../lib/linted-file.js";
import { fold } from "../lib/near-miss.js";
import { foldersVisibleFrom } from "../lib/project/names.js";
import { findCommand, findSimilarSkill, findSkill } from "../lib/project/references.js";
import { settingsFor } from "../lib/project/siblings.js";
import { REPLACE_MESSAGE } from "../lib/suggestions.js";

const messages = {
  userOnly:
    "`{{name}}` has `disable-model-invocation: true`, so Claude Code does not preload it. Remove that there, or the name here.",
  switchedOff:
    "`skillOverrides` in `.claude/settings.json` switches `{{name}}` off, so Claude Code does not preload it.",
  unreadable: "The skill `{{name}}` cannot be read, so Claude Code does not preload it: {{reason}}.",
  misspelt: "There is no skill `{{name}}` here, and Claude Code passes over a missing one. Use `{{meant}}`.",
  replace: REPLACE_MESSAGE,
};

const SHORTEST_TELLING_NAME = 5;

/** Short names and numbered ones differ by a letter on purpose: `docs` and `docx`, `vue-2` and `vue-3`. */
function couldBeSlip(name: string, candidate: string): boolean {
  if (fold(name) === fold(candidate)) return true;
  const [letters, otherLetters] = [name, candidate].map((word) => fold(word).replace(/\d/gu, ""));
  return letters !== otherLetters && Math.max(name.length, candidate.length) >= SHORTEST_TELLING_NAME;
}

function checkMissing(
  context: Context<keyof typeof messages>,
  name: string,
  { range, isExact }: Word,
  folders: ReadonlySet<string>,
): void {
  // Unless it is nearly one of ours, a missing skill may be the user's own, a plugin's or a bundled one.
  const meant = findSimilarSkill(name, folders, (candidate) => couldBeSlip(name, candidate));
  if (meant === undefined) return;
  const isSafe = isExact && /^\p{L}[\p{L}\d_]*(?:[-.][\p{L}\d_]+)*$/u.test(meant);
  const fix = isSafe ? { range: [range[1] - name.length, range[1]] as const, text: meant } : undefined;
  const suggest = [{ messageId: "replace", data: { replacement: meant }, fix } as const];
  context.report({ range, messageId: "misspelt", data: { name, meant }, suggest });
}

/** A name without the prefix of the agent's own plugin. */
function localName(written: string, { plugin }: Definition): string {
  return plugin && written.startsWith(`${plugin.name}:`) ? written.slice(plugin.name.length + 1) : written;
}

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
    messages,
  },
  create(context, agent) {
    const words = wordsOf(agent.text, soundEntry(agent, "skills")?.value);
    if (words.length === 0) return;
    const folders = foldersVisibleFrom(agent, "skills");
    const overrides = asObject(settingsFor(agent).skillOverrides);

    for (const word of words) {
      const { range } = word;
      const name = localName(word.text, agent);
      const skill = findSkill(name, folders) ?? findCommand(name, foldersVisibleFrom(agent, "commands"));
      if (overrides?.[name] === "off") {
        context.report({ range, messageId: "switchedOff", data: { name } });
      } else if (skill?.state === "unreadable") {
        context.report({ range, messageId: "unreadable", data: { name, reason: skill.reason } });
      } else if (isSkillFlagOn(valueAt(skill?.content?.root, "disable-model-invocation"))) {
        context.report({ range, messageId: "userOnly", data: { name } });
      } else if (!skill && !name.includes(":")) {
        checkMissing(context, name, word, folders);
      }
    }
  },
});
