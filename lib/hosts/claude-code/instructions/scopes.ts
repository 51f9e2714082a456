// The ways in which `paths` does not decide when a rule or a skill loads.
import type { Value } from "../../../../parsers/tree.js";
import { entryAt } from "../../../document/values.js";
import { suggestRemoving } from "../../../model/suggestions.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import type { DefinitionFile, InstructionFile, MistakenFile } from "../files.js";
import { acceptedEntry, hasPaths, isHiddenFromClaude } from "../running.js";
import { checkPatterns } from "./paths.js";
import { checkRule, RULE_MESSAGES } from "./rule.js";

const MESSAGES = {
  inert: {
    ...RULE_MESSAGES,
    ruleInPlugin:
      "Claude Code loads no rule from a plugin, so this one never arrives for these files. Make it a skill, or have each project copy it to `.claude/rules`.",
    pathsInPlugin:
      "A plugin's skill is listed from the start, whatever its `paths`. Remove the key, and say in `description` which files it is for.",
    pathsHideSkill:
      "Only the user can invoke this skill, and with `paths` its name is unknown until a matching file has been read. Remove `paths`.",
  },
};

/** The patterns that keep a skill out of a session until a matching file is read. */
export function scopeOfSkill(file: DefinitionFile): Value | undefined {
  const { root } = file.frontmatter;
  const isMoot = file.plugin !== undefined || (hasPaths(root) && isHiddenFromClaude(root));
  return isMoot ? undefined : acceptedEntry(file, "paths")?.value;
}

function* checkSkill(skill: DefinitionFile): Faults<typeof MESSAGES> {
  const { root } = skill.frontmatter;
  const paths = acceptedEntry(skill, "paths");
  if (scopeOfSkill(skill) && paths) yield* checkPatterns(skill, paths.value);
  else if (paths && hasPaths(root)) {
    yield {
      id: skill.plugin ? "pathsInPlugin" : "pathsHideSkill",
      range: paths.keyRange,
      suggest: suggestRemoving(skill, root, paths.key),
    };
  }
}

function* checkMisplaced({ mistake, frontmatter }: MistakenFile): Faults<typeof MESSAGES> {
  // Without `paths`, it may be a page that the plugin's skills read.
  const paths = entryAt(frontmatter.root, "paths");
  if (mistake === "pluginRule" && paths) yield { id: "ruleInPlugin", range: paths.keyRange };
}

export const claudeScopes = defineOddity(
  ["claude-code/rule", "claude-code/skill", "claude-code/misplaced"],
  MESSAGES,
  (file: InstructionFile | DefinitionFile | MistakenFile) => {
    if (file.kind === "misplaced") return checkMisplaced(file);
    return file.kind === "skill" ? checkSkill(file) : checkRule(file as InstructionFile);
  },
);
