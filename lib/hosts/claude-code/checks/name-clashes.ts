// Skills and commands share one set of names. The finding is in the file that loses.
import { posix } from "node:path";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { valueRange } from "../../../document/values.js";
import { nameOf, parentOf, relativeTo } from "../../../project/paths.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { findCommandPath, findOtherSkill } from "../discovery/references.js";
import { commandName, skillName } from "../discovery/skill-names.js";
import { FOLDERS, readFrontmatter, type Definition } from "../files.js";
import { hasPaths, isHiddenFromClaude } from "../running.js";

const TYPES = ["shadowedCommand", "shadowedSkill", "sharedSkillName"] as const;

function* checkCommand(command: Definition): Faults<typeof TYPES> {
  const { plugin, root, folder, path } = command;
  if (plugin || folder !== `${root}/${FOLDERS.commands}`) return;
  const name = commandName(relativeTo(folder, path));
  const skill = findOtherSkill(name, new Set([`${root}/${FOLDERS.skills}`]), path);
  if (skill === undefined || hasPaths(readFrontmatter(skill).content?.root)) return;
  yield {
    type: "shadowedCommand",
    range: missingKeyRange(command),
    data: { name, other: posix.relative(root, skill) },
  };
}

function* checkSkill(skill: Definition): Faults<typeof TYPES> {
  const { plugin, root, folder, path, frontmatter } = skill;
  const name = skillName(path, frontmatter.root);
  const entry = frontmatter.root.entries.get("name");
  const range = entry ? valueRange(entry) : missingKeyRange(skill);
  const command = plugin && findCommandPath(name, plugin.commands);
  // Beside a command that only the user can invoke, Claude gets the skill.
  if (command && command !== path && !isHiddenFromClaude(readFrontmatter(command).content?.root)) {
    yield { type: "shadowedSkill", range, data: { name, other: posix.relative(root, command) } };
  } else if (name !== nameOf(parentOf(path))) {
    const other = findOtherSkill(name, plugin?.skills ?? new Set([folder]), path);
    if (other) yield { type: "sharedSkillName", range, data: { name, other: posix.relative(root, other) } };
  }
}

export const checkNameClash = defineCheck(TYPES, function* (file: Definition) {
  if (file.kind === "command") yield* checkCommand(file);
  else if (file.kind === "skill") yield* checkSkill(file);
});
