// Not a program. It names the skills that several hosts read, and those that none is known to read.
import { defineHost, type FileKind } from "../../model/host.js";
import { SHARED_SKILLS, SKILL_FILE, skillLocator } from "../../model/skills/places.js";
import { STRICT_SKILL } from "../../model/skills/reader.js";

const READ_BY_OTHERS: FileKind = { format: STRICT_SKILL, readersOf: () => [], read: () => [] };
const locateSkill = skillLocator({});

export const skills = defineHost({
  id: "skills",
  name: "The agent",
  files: {
    skill: { ...READ_BY_OTHERS, counts: { noun: "skill", example: `${SHARED_SKILLS}/*/${SKILL_FILE}` } },
    standalone: { ...READ_BY_OTHERS, counts: { noun: "standalone skill", example: `skills/*/${SKILL_FILE}` } },
    misplaced: READ_BY_OTHERS,
  },
  mainKind: "skill",
  signs: [],
  extensions: ["md"],
  locate(path) {
    const place = locateSkill(path, {});
    return place?.role === "possible" ? { ...place, kind: "standalone" } : place;
  },
  // It is not among `folders`, because the option `skills` of `createConfig` is Claude Code's.
  otherFolders: [SHARED_SKILLS],
  probes: [SKILL_FILE, `*/${SKILL_FILE}`],
});
