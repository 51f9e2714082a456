// Settings that load and reach nothing.
import { win32 } from "node:path";
import type { Entry, Value } from "../../../../parsers/tree.js";
import { removeTomlKey } from "../../../document/toml-edits.js";
import { entriesOf, entryAt, itemsOf, scalarOf, stringOf, valueAt } from "../../../document/values.js";
import { exists } from "../../../project/disk.js";
import { normalizePath, parentOf } from "../../../project/paths.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { suggestRemoving } from "../../shared/suggestions.js";
import { CONFIG, configOf, type TomlFile } from "../files.js";
import { findLostLimits, type LostLimit } from "../limits.js";
import { findAgentFaults, isDeclared } from "../loading.js";
import { AGENT_FEATURES, IGNORED } from "../schema.js";

const TYPES = ["ineffectiveRestriction", "ineffectiveKey"] as const;
const FOR_SESSION = `Set it for the whole session in \`${CONFIG}\`, or remove it.`;

const ADVICE = new Map([
  ["instructions", "Put the text in `developer_instructions`."],
  ["model_instructions_file", "Put the text in `developer_instructions`."],
  // A project's config cannot set these either.
  ["model_provider", "Remove it."],
  ["model_providers", "Remove it."],
  ["profile", "Remove it."],
]);

/** `where` completes "Codex ignores this …". */
export function reportLostLimit({ path, entry, outcome }: LostLimit, where: string): Fault<"ineffectiveRestriction"> {
  const data = { problem: `Codex ignores \`${path.join(".")}\` ${where}`, outcome, advice: FOR_SESSION };
  return { type: "ineffectiveRestriction", range: entry.keyRange, data };
}

export function reportIgnored(
  text: string,
  entry: Entry,
  problem: string,
  advice: string,
  outcome = "it does nothing",
): Fault<"ineffectiveKey"> {
  const { key, keyRange } = entry;
  const suggest = suggestRemoving(key, removeTomlKey(text, entry));
  return { type: "ineffectiveKey", range: keyRange, data: { problem, outcome, advice }, subject: key, suggest };
}

function* checkSkill(file: TomlFile, skill: Value): Faults<typeof TYPES> {
  if (scalarOf(valueAt(skill, "enabled")) !== false) return;
  const value = valueAt(skill, "path");
  const path = stringOf(value);
  if (!value || path === undefined || path.startsWith("~") || win32.isAbsolute(path)) return;
  if (exists(normalizePath(path, parentOf(file.path))) || !exists(normalizePath(path, file.root))) return;
  const data = {
    problem: "Codex reads this path from the agent's own folder",
    outcome: "the skill stays on",
    advice: "Write it from there, or use `name`.",
  };
  yield { type: "ineffectiveRestriction", range: value.range, data };
}

export const checkEffects = defineCheck(TYPES, function* (file: TomlFile): Faults<typeof TYPES> {
  const { text, toml } = file;
  const { root } = toml;
  const refusals = findAgentFaults(toml, isDeclared(file)).filter(({ type }) => type === "invalid");
  const refused = new Set(refusals.map(({ name }) => name.split(/[.[]/u)[0]));
  const limits = findLostLimits(root, configOf(file.root)).filter(({ path }) => !refused.has(path[0]));
  for (const limit of limits) yield reportLostLimit(limit, "in an agent");

  const reported = new Set([...refused, ...limits.map(({ path }) => path[0])]);
  // It was meant as the prompt, and is reported as that.
  if (!isDeclared(file) && !entryAt(root, "developer_instructions")) reported.add("instructions");
  for (const entry of root.written) {
    const { key } = entry;
    if (!Object.hasOwn(IGNORED, key) || reported.has(key)) continue;
    yield reportIgnored(text, entry, `Codex ignores \`${key}\` in an agent`, ADVICE.get(key) ?? FOR_SESSION);
  }

  for (const entry of refused.has("features") ? [] : entriesOf(valueAt(root, "features"))) {
    const isKnown = AGENT_FEATURES.includes(entry.key);
    if ((isKnown && scalarOf(entry.value) === false) || limits.some((limit) => limit.entry === entry)) continue;
    const problem = isKnown
      ? "An agent can only switch a feature off"
      : `An agent cannot set \`features.${entry.key}\``;
    yield reportIgnored(text, entry, problem, FOR_SESSION);
  }
  for (const skill of itemsOf(valueAt(root, "skills", "config"))) yield* checkSkill(file, skill);
});
