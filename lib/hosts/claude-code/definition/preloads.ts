// The skills that an agent names in `skills`.
import { fold } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { wordsOf, type Word } from "../../../document/words.js";
import { suggestEdit } from "../../../model/suggestions.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { foldersVisibleFrom } from "../discovery/names.js";
import { findCommand, findSimilarSkill, findSkill } from "../discovery/references.js";
import { withoutOwnPrefix } from "../discovery/skill-names.js";
import type { DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { hasPaths, isHiddenFromClaude } from "../running.js";
import { settingsFor } from "../settings.js";

const MESSAGES = {
  inert: {
    preloadSwitchedOff:
      "`skillOverrides` in `.claude/settings.json` switches `{{name}}` off, so Claude Code does not preload it.",
    preloadUnreadable: "The skill `{{name}}` cannot be read, so Claude Code does not preload it: {{reason}}.",
    preloadUserOnly:
      "`{{name}}` has `disable-model-invocation: true`, so Claude Code does not preload it. Remove that there, or the name here.",
    preloadMisspelt: "There is no skill `{{name}}` here, and Claude Code passes over a missing one. Use `{{meant}}`.",
    preloadByPath:
      "`skills` takes names, not paths, so Claude Code does not preload `{{name}}`. Write the skill's name alone.",
    preloadScoped:
      "`{{name}}` has `paths`, so Claude Code does not preload it until the session has read a matching file. Remove `paths` there.",
  },
};

const PLAIN_NAME = /^\p{L}[\p{L}\d_]*(?:[-.][\p{L}\d_]+)*$/u;
const SHORTEST_TELLING_NAME = 5;

/** Short names and numbered ones differ by a letter on purpose: `docs` and `docx`, `vue-2` and `vue-3`. */
function couldBeSlip(name: string, candidate: string): boolean {
  if (fold(name) === fold(candidate)) return true;
  const [letters, otherLetters] = [name, candidate].map((word) => fold(word).replace(/\d/gu, ""));
  return letters !== otherLetters && Math.max(name.length, candidate.length) >= SHORTEST_TELLING_NAME;
}

function* checkPreloadedPath(agent: DefinitionFile, { text, range, isExact }: Word): Faults<typeof MESSAGES> {
  const meant =
    text
      .replace(/(?:[/\\]SKILL)?\.md$|[/\\]$/u, "")
      .split(/[/\\]/u)
      .at(-1) ?? "";
  const isSafe =
    isExact && PLAIN_NAME.test(meant) && findSkill(meant, foldersVisibleFrom(agent, "skills")) !== undefined;
  const suggest = isSafe ? suggestEdit(meant, { range, text: meant }) : [];
  yield { id: "preloadByPath", range, data: { name: text }, suggest };
}

function* checkPreload(agent: DefinitionFile, word: Word): Faults<typeof MESSAGES> {
  const { text, range, isExact } = word;
  const { plugin } = agent;
  const name = withoutOwnPrefix(text, plugin);
  const folders = foldersVisibleFrom(agent, "skills");
  const ownSkill = findSkill(name, folders);
  const skill = ownSkill ?? findCommand(name, foldersVisibleFrom(agent, "commands"));
  if (stringOf(valueAt(settingsFor(agent), "skillOverrides", name)) === "off") {
    yield { id: "preloadSwitchedOff", range, data: { name } };
  } else if (skill?.state === "unreadable") {
    yield { id: "preloadUnreadable", range, data: { name, reason: skill.reason } };
  } else if (isHiddenFromClaude(skill?.content?.root)) {
    yield { id: "preloadUserOnly", range, data: { name } };
  } else if (!plugin && hasPaths(ownSkill?.content?.root)) {
    yield { id: "preloadScoped", range, data: { name } };
  } else if (!skill && /[/\\]|\.md$/u.test(name)) {
    yield* checkPreloadedPath(agent, word);
  } else if (!skill && !name.includes(":")) {
    // Unless it is nearly one of ours, a missing skill may be the user's own, a plugin's or a bundled one.
    const meant = findSimilarSkill(name, folders, (candidate) => couldBeSlip(name, candidate));
    if (meant === undefined) return;
    const isSafe = isExact && PLAIN_NAME.test(meant);
    const suggest = isSafe ? suggestEdit(meant, { range: [range[1] - name.length, range[1]], text: meant }) : [];
    yield { id: "preloadMisspelt", range, data: { name, meant }, suggest };
  }
}

export const claudePreloads = defineOddity(["claude-code/agent"], MESSAGES, function* (agent: DefinitionFile) {
  for (const word of wordsOf(agent.text, soundEntry(agent, "skills")?.value)) yield* checkPreload(agent, word);
});
