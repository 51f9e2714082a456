// A skill's `paths`, which keep it out of a session until a matching file is read.
import { defineCheck } from "../../shared/check.js";
import type { Definition } from "../files.js";
import { suggestRemovingKey } from "../harmless.js";
import { checkPatterns, PATHS_FAULTS } from "../instructions/paths.js";
import { acceptedEntry, hasPaths, isHiddenFromClaude } from "../running.js";

const TYPES = [...PATHS_FAULTS, "pathsInPlugin", "pathsHideSkill"] as const;

export const checkSkillPaths = defineCheck(TYPES, function* (file: Definition) {
  const { root } = file.frontmatter;
  const paths = acceptedEntry(file, "paths");
  if (!paths) return;
  if (hasPaths(root) && (file.plugin || isHiddenFromClaude(root))) {
    const type = file.plugin ? "pathsInPlugin" : "pathsHideSkill";
    yield { type, range: paths.keyRange, suggest: suggestRemovingKey(file, paths.key) };
  } else if (!file.plugin) yield* checkPatterns(file.text, paths.value, "this skill");
});
