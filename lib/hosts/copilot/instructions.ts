// How Copilot CLI 1.0.102 loads `copilot-instructions.md` and the files of other hosts.
import type { Loader } from "../../model/instructions/nodes.js";
import { CLI } from "./readers.js";

const OWN_NAME = ".github/copilot-instructions.md";
const MOVE = `Move it to \`${OWN_NAME}\`.`;

export const COPILOT_LOADER: Loader = {
  reader: CLI,
  choices: () => [[OWN_NAME, "AGENTS.md", "CLAUDE.md", "GEMINI.md"]],
  ownNames: [OWN_NAME],
  ignoresCase: true,
  // It followed eight imports in a row, which is as many as were tried.
  imports: { pattern: /(?<!\w)@([^\s@]{1,400}?)[.,:;!?)]{0,9}(?!\S)/u, depth: Infinity, notIn: ["GEMINI.md"] },
  strays: {
    ".github/copilot_instructions.md": MOVE,
    ".copilot/copilot-instructions.md": MOVE,
    "copilot-instructions.md": MOVE,
  },
};
