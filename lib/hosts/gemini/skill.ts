// How Gemini CLI 0.72.0 reads a skill.
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import { JS_YAML_SKILL, skillLocator, skillType, type Rescue, type SkillReader } from "../shared/skill-readers.js";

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

export const SKILL_FOLDERS = { "gemini.skills": FOLDER };
export const SKILL_TYPE = skillType(FOLDER, [GEMINI_CLI]);
export const locateSkill = skillLocator(SKILL_FOLDERS, [GEMINI_CLI]);
