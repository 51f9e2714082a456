// The skills that an agent names in `skills`.
import { fold } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { wordsOf, type Word } from "../../../document/words.js";
import { suggestEdit, type Suggestion } from "../../../model/suggestions.js";
import { defineOddity, type Unplaced } from "../../../model/visitor.js";
import { nameOf } from "../../../project/paths.js";
import { findCommand, findSimilarSkill, findSkill } from "../discovery/references.js";
import { readFrontmatter, type DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { withoutOwnPrefix } from "../identity.js";
import { hasPaths, isHiddenFromClaude } from "../running.js";
import { settingsFor } from "../settings.js";

const MESSAGES = {
  inert: {
    preloadSwitchedOff:
      "`skillOverrides` in `.claude/settings.json` switches `{{name}}` off, so Claude Code does not preload it. Remove one of the two.",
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

/** The names in an agent's `skills`. */
export function preloadsOf(file: DefinitionFile): Word[] {
  return file.kind === "agent" ? wordsOf(file.text, soundEntry(file, "skills")?.value) : [];
}

/** Why Claude Code does not preload a skill or a command, other than that it finds none. */
export function findObstacle(agent: DefinitionFile, name: string): Unplaced<typeof MESSAGES> {
  if (stringOf(valueAt(settingsFor(agent), "skillOverrides", name)) === "off") return { id: "preloadSwitchedOff" };
  const skill = findSkill(name, agent);
  const path = skill ?? findCommand(name, agent);
  const read = path === undefined ? undefined : readFrontmatter(path);
  if (read?.state === "unreadable") return { id: "preloadUnreadable", data: { reason: read.reason } };
  if (isHiddenFromClaude(read?.content?.root)) return { id: "preloadUserOnly" };
  return skill && !agent.plugin && hasPaths(read?.content?.root) ? { id: "preloadScoped" } : undefined;
}

function judgeMissing(agent: DefinitionFile, { range, isExact }: Word, name: string): Unplaced<typeof MESSAGES> {
  const write = (meant: string, from: number): Suggestion[] =>
    isExact && PLAIN_NAME.test(meant) ? suggestEdit(meant, { range: [from, range[1]], text: meant }) : [];
  if (/[/\\]|\.md$/u.test(name)) {
    const meant = nameOf(name.replaceAll("\\", "/").replace(/(?:\/SKILL)?\.md$|\/$/u, ""));
    return { id: "preloadByPath", suggest: findSkill(meant, agent) ? write(meant, range[0]) : [] };
  }
  // Unless it is nearly one of ours, a missing skill may be the user's own, a plugin's or a bundled one.
  const meant = name.includes(":") ? undefined : findSimilarSkill(name, agent, (other) => couldBeSlip(name, other));
  if (meant === undefined) return undefined;
  return { id: "preloadMisspelt", data: { meant }, suggest: write(meant, range[1] - name.length) };
}

export const claudePreloads = defineOddity(["claude-code/agent"], MESSAGES, function* (agent: DefinitionFile) {
  for (const word of preloadsOf(agent)) {
    const name = withoutOwnPrefix(word.text, agent.plugin);
    const isFound = findSkill(name, agent) ?? findCommand(name, agent);
    const fault = findObstacle(agent, name) ?? (isFound ? undefined : judgeMissing(agent, word, name));
    if (fault) yield { ...fault, range: word.range, data: { name, ...fault.data } };
  }
});
