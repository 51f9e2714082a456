// The names by which one definition refers to another.
import { fold, nearMiss } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import { wordsOf, type Word } from "../../../document/words.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { suggestEdit, suggestReplacing } from "../../shared/suggestions.js";
import { foldersVisibleFrom } from "../discovery/names.js";
import {
  agentIdsOf,
  findAgent,
  findCommand,
  findSimilarAgent,
  findSimilarSkill,
  findSkill,
} from "../discovery/references.js";
import type { Definition } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { BUILT_IN_AGENTS } from "../identity.js";
import { KEYS } from "../keys.js";
import { hasPaths, isFork, isHiddenFromClaude } from "../running.js";
import { settingsFor } from "../settings.js";

const PRELOADS = [
  "preloadSwitchedOff",
  "preloadUnreadable",
  "preloadUserOnly",
  "preloadMisspelt",
  "preloadByPath",
  "preloadScoped",
] as const;
const OF_FORKS = ["unresolvedAgent", "needsFullId", "forkNotIsolated"] as const;
const PLAIN_NAME = /^\p{L}[\p{L}\d_]*(?:[-.][\p{L}\d_]+)*$/u;
const SHORTEST_TELLING_NAME = 5;

/** Short names and numbered ones differ by a letter on purpose: `docs` and `docx`, `vue-2` and `vue-3`. */
function couldBeSlip(name: string, candidate: string): boolean {
  if (fold(name) === fold(candidate)) return true;
  const [letters, otherLetters] = [name, candidate].map((word) => fold(word).replace(/\d/gu, ""));
  return letters !== otherLetters && Math.max(name.length, candidate.length) >= SHORTEST_TELLING_NAME;
}

function* checkPreloadedPath(agent: Definition, { text, range, isExact }: Word): Faults<typeof PRELOADS> {
  const meant =
    text
      .replace(/(?:[/\\]SKILL)?\.md$|[/\\]$/u, "")
      .split(/[/\\]/u)
      .at(-1) ?? "";
  const isSafe =
    isExact && PLAIN_NAME.test(meant) && findSkill(meant, foldersVisibleFrom(agent, "skills")) !== undefined;
  const suggest = isSafe ? suggestEdit(meant, { range, text: meant }) : [];
  yield { type: "preloadByPath", range, data: { name: text }, suggest };
}

function* checkPreload(agent: Definition, word: Word): Faults<typeof PRELOADS> {
  const { text, range, isExact } = word;
  const { plugin } = agent;
  const name = plugin && text.startsWith(`${plugin.name}:`) ? text.slice(plugin.name.length + 1) : text;
  const folders = foldersVisibleFrom(agent, "skills");
  const ownSkill = findSkill(name, folders);
  const skill = ownSkill ?? findCommand(name, foldersVisibleFrom(agent, "commands"));
  if (stringOf(valueAt(settingsFor(agent), "skillOverrides", name)) === "off") {
    yield { type: "preloadSwitchedOff", range, data: { name } };
  } else if (skill?.state === "unreadable") {
    yield { type: "preloadUnreadable", range, data: { name, reason: skill.reason } };
  } else if (isHiddenFromClaude(skill?.content?.root)) {
    yield { type: "preloadUserOnly", range, data: { name } };
  } else if (!plugin && hasPaths(ownSkill?.content?.root)) {
    yield { type: "preloadScoped", range, data: { name } };
  } else if (!skill && /[/\\]|\.md$/u.test(name)) {
    yield* checkPreloadedPath(agent, word);
  } else if (!skill && !name.includes(":")) {
    // Unless it is nearly one of ours, a missing skill may be the user's own, a plugin's or a bundled one.
    const meant = findSimilarSkill(name, folders, (candidate) => couldBeSlip(name, candidate));
    if (meant === undefined) return;
    const isSafe = isExact && PLAIN_NAME.test(meant);
    const suggest = isSafe ? suggestEdit(meant, { range: [range[1] - name.length, range[1]], text: meant }) : [];
    yield { type: "preloadMisspelt", range, data: { name, meant }, suggest };
  }
}

export const checkPreloads = defineCheck(PRELOADS, function* (agent: Definition) {
  for (const word of wordsOf(agent.text, soundEntry(agent, "skills")?.value)) yield* checkPreload(agent, word);
});

export const checkFork = defineCheck(OF_FORKS, function* (file: Definition) {
  const { plugin, text, frontmatter } = file;
  const value = soundEntry(file, "agent")?.value;
  const name = stringOf(value)?.trim();
  if (!value || !name || !isFork(frontmatter.root)) return;
  const isOtherPlugins = name.includes(":") && !(plugin && name.startsWith(`${plugin.name}:`));
  if (isOtherPlugins || BUILT_IN_AGENTS.includes(name)) return;

  const folders = foldersVisibleFrom(file, "agents");
  const bareName = name.slice(name.lastIndexOf(":") + 1);
  const ids = agentIdsOf(bareName, folders, file);
  if (ids.includes(name)) {
    const isolation = valueAt(findAgent(bareName, name, folders, file)?.root, "isolation");
    if (isolation && KEYS.agent.get("isolation")?.shape?.accepts(isolation)) {
      yield { type: "forkNotIsolated", range: value.range, data: { name } };
    }
    return;
  }
  const [id] = ids;
  const meant = id ?? nearMiss(name, BUILT_IN_AGENTS) ?? findSimilarAgent(bareName, folders, file);
  yield {
    type: id === undefined ? "unresolvedAgent" : "needsFullId",
    range: value.range,
    data: { name, id, scope: plugin ? "plugin" : "project" },
    subject: name,
    suggest: suggestReplacing(text, value.range, meant),
  };
});
