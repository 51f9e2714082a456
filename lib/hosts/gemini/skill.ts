// How Gemini CLI 0.72.0 reads a skill.
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import { stringOf, valueAt } from "../../document/values.js";
import { remember } from "../../project/cache.js";
import { isSameFile } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { relativeTo } from "../../project/paths.js";
import { listFolder } from "../../project/walk.js";
import { defineCheck } from "../shared/check.js";
import type { FileType } from "../shared/host.js";
import {
  JS_YAML_SKILL,
  SHARED_SKILLS,
  SKILL_FILE,
  skillLocator,
  type Rescue,
  type Skill,
  type SkillReader,
} from "../shared/skill-readers.js";
import { skillType } from "../shared/skills.js";

const FOLDER = ".gemini/skills";
const REQUIRED = ["name", "description"];

/** Where YAML gives it no name and description, it looks for lines that start with them. */
function rescue({ text, frontmatter: { block = [0, 0] } }: FrontmatterText): Rescue {
  return { keys: REQUIRED.filter((key) => new RegExp(`^[ \\t]*${key}[ \\t]*:`, "imu").test(text.slice(...block))) };
}

export const GEMINI_CLI: SkillReader = {
  name: "Gemini CLI",
  format: JS_YAML_SKILL,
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

const checkClash = defineCheck(["overriddenElsewhere"], function* ({ root, path, frontmatter }: Skill) {
  const name = valueAt(frontmatter.root, "name");
  const winner = sharedSkillsOf(root).get(stringOf(name) ?? "");
  if (!name || winner === undefined || isSameFile(winner, path)) return;
  const data = {
    problem: `\`${relativeTo(root, winner)}\` has the same name`,
    outcome: "Gemini CLI uses that skill and not this one",
    advice: "Rename or remove one.",
  };
  yield { type: "overriddenElsewhere", range: name.range, data };
});

const skill = skillType(FOLDER, [GEMINI_CLI]);

export const SKILL_FOLDERS = { "gemini.skills": FOLDER };
export const SKILL_TYPES: Readonly<Record<string, FileType>> = {
  skill: { ...skill, checks: [...skill.checks, checkClash] },
};
export const locateSkill = skillLocator(SKILL_FOLDERS, [GEMINI_CLI]);
