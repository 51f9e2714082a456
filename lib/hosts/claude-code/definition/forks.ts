// The agent in which a skill or a command runs under `context: fork`.
import type { Range } from "../../../../parsers/tree.js";
import { nearMiss } from "../../../document/near-miss.js";
import { stringOf, valueAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import type { Reference } from "../../../model/nodes.js";
import { defineOddity } from "../../../model/visitor.js";
import { agentIdsOf, findAgent, findSimilarAgent } from "../discovery/references.js";
import { INVOKED, type DefinitionFile } from "../files.js";
import { soundEntry } from "../frontmatter/corruption.js";
import { BUILT_IN_AGENTS, withoutOwnPrefix } from "../identity.js";
import { ISOLATION } from "../keys.js";
import { isFork } from "../running.js";

const MESSAGES = {
  limitLost: {
    forkNotIsolated:
      "A fork ignores the `isolation` of `{{name}}`, so this works in the main checkout. Remove `context: fork`, and have the prompt ask for that agent.",
  },
};

/** `bareName` lacks any plugin and subfolder. Absent for a built-in agent, and for another plugin's. */
function targetOf(file: DefinitionFile): { name: string; bareName: string; range: Range } | undefined {
  const { kind, plugin, frontmatter } = file;
  const value = soundEntry(file, "agent")?.value;
  const name = stringOf(value)?.trim();
  if (kind === "agent" || !value || !name || !isFork(frontmatter.root)) return undefined;
  const isOtherPlugins = name.includes(":") && withoutOwnPrefix(name, plugin) === name;
  if (isOtherPlugins || BUILT_IN_AGENTS.includes(name)) return undefined;
  return { name, bareName: name.slice(name.lastIndexOf(":") + 1), range: value.range };
}

export function readFork(file: DefinitionFile): Reference[] {
  const target = targetOf(file);
  if (!target) return [];
  const { name, bareName, range } = target;
  const ids = agentIdsOf(bareName, file);
  if (ids.includes(name)) return [];
  const meant = ids[0] ?? nearMiss(name, BUILT_IN_AGENTS) ?? findSimilarAgent(bareName, file);
  const loss: Loss = { effect: "inert", does: "runs this in a general agent with every tool" };
  return [{ type: "Reference", name, range, meant, loss }];
}

export const claudeForks = defineOddity(INVOKED, MESSAGES, function* (file: DefinitionFile) {
  const target = targetOf(file);
  if (!target) return;
  const { name, bareName, range } = target;
  const isolation = valueAt(findAgent(bareName, name, file), "isolation");
  if (isolation && ISOLATION.accepts(isolation)) yield { id: "forkNotIsolated", range, data: { name } };
});
