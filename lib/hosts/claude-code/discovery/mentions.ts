// The ways in which other prompts reach a skill or an agent that Claude cannot call by itself.
import { stringOf, valueAt } from "../../../document/values.js";
import { SKILL_FILE } from "../../../model/skills/places.js";
import { remember } from "../../../project/cache.js";
import { readText } from "../../../project/disk.js";
import { indexBy } from "../../../project/name-index.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import { readFrontmatter, type DefinitionFile } from "../files.js";
import { isFork } from "../running.js";
import { ruleDenyingAgent, settingsFor } from "../settings.js";
import { foldersVisibleFrom, markdownIn } from "./names.js";

const SKILL_PATH = /(?<![\p{L}\d_.-])[\p{L}\d_.-]+\/SKILL\.md/gu;

const mentionsIn = remember((folder) =>
  indexBy(markdownIn(folder), (path) => readText(path).content?.match(SKILL_PATH) ?? []),
);

export function isMentioned(skill: DefinitionFile): boolean {
  const { path, root } = skill;
  const name = `${nameOf(parentOf(path))}/${SKILL_FILE}`;
  const folders = (["commands", "skills", "agents"] as const).flatMap((one) => [...foldersVisibleFrom(skill, one)]);
  return [...folders, `${root}/CLAUDE.md`].some((folder) =>
    mentionsIn(folder)
      .get(name)
      ?.some((other) => other !== path),
  );
}

const forksIn = remember((folder) =>
  indexBy(markdownIn(folder), (path) => {
    const root = readFrontmatter(path).content?.root;
    return isFork(root) ? [stringOf(valueAt(root, "agent"))] : [];
  }),
);

/** The deny rule that leaves no way to start an agent. A skill can still fork into a denied one. */
export function ruleShuttingOut(agent: DefinitionFile, name: string): string | undefined {
  const rule = ruleDenyingAgent(name, settingsFor(agent));
  if (rule === undefined) return undefined;
  const folders = (["commands", "skills"] as const).flatMap((one) => [...foldersVisibleFrom(agent, one)]);
  return folders.some((folder) => forksIn(folder).has(name)) ? undefined : rule;
}
