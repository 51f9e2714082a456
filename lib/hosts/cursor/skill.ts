// How Cursor reads a skill: as strict YAML, with no repair.
import { all, anything, boolean } from "../../document/shape.js";
import { entryAt } from "../../document/values.js";
import type { FileKind } from "../../model/host.js";
import { keysUnder } from "../../model/keys/key-set.js";
import { CLAUDE_SKILLS, skillLocator } from "../../model/skills/places.js";
import { skillKind, type SkillFile } from "../../model/skills/read.js";
import { STRICT_SKILL, type SkillReader } from "../../model/skills/reader.js";

const FOLDER = ".cursor/skills";

const CURSOR: SkillReader = {
  name: "Cursor",
  depth: Infinity,
  skipsDotFolders: true,
  required: ["description"],
  values: all("paths globs alwaysApply user-invocable disable-model-invocation", anything),
  ignored: ["model", "allowed-tools", "context"],
};

const kind = skillKind(FOLDER, STRICT_SKILL, [CURSOR]);

export const SKILL_FOLDERS = { "cursor.skills": FOLDER };
export const locateSkill = skillLocator({
  folders: SKILL_FOLDERS,
  readers: [CURSOR],
  guestIn: [CLAUDE_SKILLS, ".codex/skills"],
});
export const SKILL_KIND: FileKind = {
  ...kind,
  *read(file: SkillFile) {
    yield* kind.read(file);
    const flag = entryAt(file.frontmatter.root, "disable-model-invocation");
    if (flag) yield keysUnder(flag, boolean, {});
  },
};
