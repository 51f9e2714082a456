import type { Behaviour } from "../shared/behaviour.js";
import { checkNeverRead } from "../shared/never-read.js";
import { commonNeedsChecks, skillBehaviour } from "../shared/skills.js";
import { READERS } from "./readers.js";

export default {
  files: {
    skill: skillBehaviour(READERS),
    standalone: { checks: commonNeedsChecks(READERS) },
    misplaced: { checks: [checkNeverRead] },
  },
} satisfies Behaviour;
