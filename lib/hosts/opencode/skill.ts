// How OpenCode 1.19.5 reads a skill.
import { quote, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { notDate, string } from "../../document/shape.js";
import {
  JS_YAML_SKILL,
  reread,
  skillLocator,
  skillType,
  type Rescue,
  type SkillReader,
} from "../shared/skill-readers.js";

const FOLDER = ".opencode/skills";

/** The block may name its language, and ends at any line that starts with `---`, or with the file. */
const BLOCK = /^---[ \t]*(?:yaml)?\r?\n(.*?)(?:\n---|$)/su;
const REPAIRABLE = /^(\w+):[ \t]+(?!["'\s])(?=.*:)(.*)/gmu;

function rescue({ text }: FrontmatterText): Rescue | undefined {
  // Its YAML library takes a line that is indented with tabs for one that is not indented.
  const block = BLOCK.exec(text)?.[1]?.replace(/^\t+/gmu, "");
  if (block === undefined) return undefined;
  const asWritten = reread(block, JS_YAML_SKILL);
  const root =
    asWritten ??
    reread(
      block.replace(REPAIRABLE, (_, key: string, value: string) => `${key}: ${quote(value)}`),
      JS_YAML_SKILL,
    );
  return root && { keys: [...root.entries.keys()], endsAtReload: !asWritten };
}

export const OPENCODE: SkillReader = {
  name: "OpenCode",
  format: JS_YAML_SKILL,
  depth: Infinity,
  required: ["name", "description"],
  values: { name: notDate(string), description: notDate(string) },
  rescue,
  ignored: ["model", "effort", "context", "agent", "allowed-tools", "user-invocable", "disable-model-invocation"],
};

export const SKILL_FOLDERS = { "opencode.skills": FOLDER, "opencode.skill": ".opencode/skill" };
export const SKILL_TYPE = skillType(FOLDER, [OPENCODE]);
export const locateSkill = skillLocator(SKILL_FOLDERS, [OPENCODE]);
