// The skills whose file a project's or a plugin's prompts name, and so may have Claude read.
import { remember } from "../../../project/cache.js";
import { readText } from "../../../project/disk.js";
import { indexBy } from "../../../project/name-index.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import type { Definition } from "../files.js";
import { foldersVisibleFrom, markdownIn } from "./names.js";
import { SKILL_FILE } from "./skill-names.js";

const SKILL_PATH = /(?<![\p{L}\d_.-])[\p{L}\d_.-]+\/SKILL\.md/gu;

const mentionsIn = remember((folder) =>
  indexBy(markdownIn(folder), (path) => readText(path).content?.match(SKILL_PATH) ?? []),
);

export function isMentioned(skill: Definition): boolean {
  const { path, root } = skill;
  const name = `${nameOf(parentOf(path))}/${SKILL_FILE}`;
  const folders = (["commands", "skills", "agents"] as const).flatMap((one) => [...foldersVisibleFrom(skill, one)]);
  return [...folders, `${root}/CLAUDE.md`].some((folder) =>
    mentionsIn(folder)
      .get(name)
      ?.some((other) => other !== path),
  );
}
