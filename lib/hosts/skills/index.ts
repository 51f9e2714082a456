// Not a program: the skills that several hosts read, and those that none is known to read.
import { isRepository } from "../../project/disk.js";
import { parentOf } from "../../project/paths.js";
import { CLAIM, defineHost, type Place } from "../shared/host.js";
import {
  isLinkedFileOfClaudeCode,
  SHARED_SKILLS,
  skillLocator,
  skillType,
  STRICT_SKILL,
} from "../shared/skill-readers.js";
import { READERS } from "./readers.js";

const alsoReadBy = ["gemini", "opencode", "codex", "copilot"];

const STANDALONE = /\/skills\/[^/]+\/SKILL\.md$/u;
/** Such as `.cursor/skills`, whose reader we do not know, or the material of a skill in `.claude/skills`. */
const IN_PROGRAM_FOLDER = /\/\.[^/]+\/skills?\//u;

const locateShared = skillLocator({ shared: SHARED_SKILLS }, READERS);

function locateStandalone(path: string): Place | undefined {
  if (!STANDALONE.test(path) || IN_PROGRAM_FOLDER.test(path)) return undefined;
  const folder = parentOf(parentOf(path));
  const place = { kind: "standalone", path, folder, root: parentOf(folder) };
  // The checkout itself may happen to be named `skills`.
  return isRepository(folder) || isLinkedFileOfClaudeCode(place) ? undefined : place;
}

export const skills = defineHost({
  id: "skills",
  name: "the agent",
  files: {
    skill: { ...skillType(SHARED_SKILLS, READERS), alsoReadBy },
    standalone: {
      format: STRICT_SKILL,
      counts: { noun: "standalone skill", example: "skills/*/SKILL.md" },
      claim: CLAIM.unowned,
    },
    misplaced: { format: STRICT_SKILL, alsoReadBy },
  },
  mainKind: "skill",
  load: () => import("./behaviour.js"),
  extensions: ["md"],
  locate: (path) => locateShared(path, {}) ?? locateStandalone(path),
  // It is not among `folders`, because the option `skills` of `createConfig` is Claude Code's.
  otherFolders: [SHARED_SKILLS],
  probes: ["SKILL.md", "*/SKILL.md"],
});
