import { stringOf, valueAt } from "../../../document/values.js";
import { remember } from "../../../project/cache.js";
import { isSameFile } from "../../../project/disk.js";
import { createDocumentReader } from "../../../project/documents.js";
import { relativeTo } from "../../../project/paths.js";
import { listFolder } from "../../../project/walk.js";
import { defineCheck } from "../../shared/check.js";
import { JS_YAML_SKILL, SHARED_SKILLS, SKILL_FILE, type Skill } from "../../shared/skill-readers.js";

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

export const checkClash = defineCheck(["overriddenElsewhere"], function* ({ root, path, frontmatter }: Skill) {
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
