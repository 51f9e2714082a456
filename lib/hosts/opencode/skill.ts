// How OpenCode 1.19.5 reads a skill.
import type { FrontmatterText } from "../../document/files.js";
import { notDate, string } from "../../document/shape.js";
import { CLAUDE_SKILLS, skillLocator } from "../../model/skills/places.js";
import { skillKind } from "../../model/skills/read.js";
import { JS_YAML_SKILL, reread, type Rescue, type SkillReader } from "../../model/skills/reader.js";
import { repair } from "./frontmatter.js";

const FOLDER = ".opencode/skills";

/** The block may name its language, and ends at any line that starts with `---`, or with the file. */
const BLOCK = /^---[ \t]*(?:yaml)?\r?\n(.*?)(?:\n---|$)/su;

function rescue({ text }: FrontmatterText): Rescue | undefined {
  // Its YAML library takes a line that is indented with tabs for one that is not indented.
  const block = BLOCK.exec(text)?.[1]?.replace(/^\t+/gmu, "");
  if (block === undefined) return undefined;
  const asWritten = reread(block, JS_YAML_SKILL);
  const root = asWritten ?? reread(repair(block), JS_YAML_SKILL);
  return root && { keys: [...root.entries.keys()], endsAtReload: !asWritten };
}

const OPENCODE: SkillReader = {
  name: "OpenCode",
  depth: Infinity,
  required: ["name", "description"],
  values: { name: notDate(string), description: notDate(string) },
  rescue,
  ignored: ["model", "effort", "context", "agent", "allowed-tools", "user-invocable", "disable-model-invocation"],
};

export const SKILL_FOLDERS = { "opencode.skills": FOLDER, "opencode.skill": ".opencode/skill" };
export const SKILL = skillKind(FOLDER, JS_YAML_SKILL, [OPENCODE]);
export const locateSkill = skillLocator({ folders: SKILL_FOLDERS, readers: [OPENCODE], guestIn: [CLAUDE_SKILLS] });
