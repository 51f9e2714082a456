// Other definitions of the same name. Skills and commands share one set of names, and the one that loses has the rival.
import { labelOf, ONE_OF_TWO, ONLY_THE_OTHER, type Rival } from "../../../model/definition.js";
import type { Loss } from "../../../model/fault.js";
import { nameOf, parentOf } from "../../../project/paths.js";
import { findCommand, findNamesake, findOtherSkill } from "../discovery/references.js";
import { FOLDERS, readFrontmatter, type DefinitionFile } from "../files.js";
import { isSkipped, listedName, skillName } from "../identity.js";
import { hasPaths, isHiddenFromClaude } from "../running.js";

function rivalOfAgent(agent: DefinitionFile): Rival | undefined {
  const other = findNamesake(agent);
  return other === undefined || isSkipped(agent, agent.frontmatter)
    ? undefined
    : { label: labelOf(agent, other), ...ONE_OF_TWO };
}

/** In a project the skill wins. */
function rivalOfCommand(command: DefinitionFile): Rival | undefined {
  const { plugin, root, folder, path } = command;
  if (plugin || folder !== `${root}/${FOLDERS.commands}`) return undefined;
  const skill = findOtherSkill(listedName(command), new Set([`${root}/${FOLDERS.skills}`]), path);
  if (skill === undefined || hasPaths(readFrontmatter(skill).content?.root)) return undefined;
  return { label: `The skill ${labelOf(command, skill)}`, loss: ONLY_THE_OTHER };
}

/** In a plugin the command wins. */
function rivalOfSkill(skill: DefinitionFile): Rival | undefined {
  const { plugin, folder, path, frontmatter } = skill;
  const name = skillName(path, frontmatter.root);
  const command = plugin && findCommand(name, skill);
  // Beside a command that only the user can invoke, Claude gets the skill.
  if (command && command !== path && !isHiddenFromClaude(readFrontmatter(command).content?.root)) {
    return { label: `The command ${labelOf(skill, command)}`, name, loss: ONLY_THE_OTHER };
  }
  // Each still answers to its folder's name.
  const other =
    name === nameOf(parentOf(path)) ? undefined : findOtherSkill(name, plugin?.skills ?? new Set([folder]), path);
  if (other === undefined) return undefined;
  const loss: Loss = { effect: "overridden", does: "runs only one of the two by that name" };
  return { label: labelOf(skill, other), name, loss };
}

export function findRival(file: DefinitionFile): Rival | undefined {
  if (file.kind === "agent") return rivalOfAgent(file);
  return file.kind === "skill" ? rivalOfSkill(file) : rivalOfCommand(file);
}
