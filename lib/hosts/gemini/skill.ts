// How Gemini CLI 0.72.0 reads a skill.
import type { FrontmatterText } from "../../document/files.js";
import { stringOf, valueAt } from "../../document/values.js";
import { labelOf, ONLY_THE_OTHER, type Rival } from "../../model/definition.js";
import { WHOLE_FILE } from "../../model/fault.js";
import { SHARED_SKILLS, SKILL_FILE, skillLocator } from "../../model/skills/places.js";
import { skillKind, type SkillFile } from "../../model/skills/read.js";
import { JS_YAML_SKILL, type Rescue, type SkillReader } from "../../model/skills/reader.js";
import { remember } from "../../project/cache.js";
import { isSameFile } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { listFolder } from "../../project/walk.js";

const FOLDER = ".gemini/skills";
const REQUIRED = ["name", "description"];

/** Where YAML gives it no name and description, it looks for lines that start with them. */
function rescue({ text, frontmatter: { block = [0, 0] } }: FrontmatterText): Rescue {
  return { keys: REQUIRED.filter((key) => new RegExp(`^[ \\t]*${key}[ \\t]*:`, "imu").test(text.slice(...block))) };
}

const GEMINI_CLI: SkillReader = {
  name: "Gemini CLI",
  depth: 1,
  required: REQUIRED,
  rescue,
  ignored: ["model", "effort", "context", "agent", "allowed-tools", "user-invocable", "disable-model-invocation"],
};

const readSkill = createDocumentReader(JS_YAML_SKILL);

/** The path of each skill in a project's `.agents/skills`, by its name. */
const sharedSkillsOf = remember((root) => {
  const skills = (listFolder(`${root}/${SHARED_SKILLS}`).content ?? []).flatMap((entry) => {
    const path = `${root}/${SHARED_SKILLS}/${entry.name}/${SKILL_FILE}`;
    const keys = readSkill(path).content?.root;
    const name = valueAt(keys, "description") && stringOf(valueAt(keys, "name"));
    return name === undefined ? [] : [[name, path] as const];
  });
  return new Map(skills);
});

/** A shared skill takes the place of one in Gemini CLI's own folder. */
function findSharedNamesake(file: SkillFile, name: string): Rival | undefined {
  const isOwnAndNamed = file.role === "owner" && file.frontmatter.root.entries.has("name");
  const winner = isOwnAndNamed ? sharedSkillsOf(file.root).get(name) : undefined;
  if (winner === undefined || isSameFile(winner, file.path)) return undefined;
  return { label: labelOf(file, winner), loss: { ...ONLY_THE_OTHER, effect: "overridden", lost: WHOLE_FILE } };
}

export const SKILL_FOLDERS = { "gemini.skills": FOLDER };
export const SKILL_KIND = skillKind(FOLDER, JS_YAML_SKILL, [GEMINI_CLI], findSharedNamesake);
export const locateSkill = skillLocator({ folders: SKILL_FOLDERS, readers: [GEMINI_CLI] });
