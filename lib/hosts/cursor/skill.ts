// How Cursor reads a skill: as strict YAML, with no repair.
import { all, anything } from "../../document/shape.js";
import type { FileKind } from "../../model/host.js";
import { CLAUDE_SKILLS, skillLocator } from "../../model/skills/places.js";
import { skillKind, type SkillFile } from "../../model/skills/read.js";
import { STRICT_SKILL, type SkillReader } from "../../model/skills/reader.js";
import { readFlag } from "./lines.js";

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
const guestIn = [CLAUDE_SKILLS, ".codex/skills"];

export const SKILL_FOLDERS = { "cursor.skills": FOLDER };
export const locateSkill = skillLocator({ folders: SKILL_FOLDERS, readers: [CURSOR], guestIn });
export const SKILL_KIND: FileKind = {
  ...kind,
  read: (file: SkillFile) => [...kind.read(file), ...readFlag(file, "disable-model-invocation")],
};
