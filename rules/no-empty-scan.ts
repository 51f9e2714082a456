import { COUNTED_KINDS } from "../lib/hosts/classify.js";
import { defineRule } from "./rule.js";

export default defineRule({
  description: "Require the files that this plugin is meant to check to exist",
  severity: "error",
  options: {
    kinds: {
      type: "array",
      items: { type: "string", enum: [...COUNTED_KINDS.keys()] },
      description: "The kinds of file that must each exist. An empty list asks for one file of any kind.",
    },
  },
  faults: {
    missingKind:
      "There is no {{kind}} under this folder, or only one that is ignored, so its checks pass without having run. Restore it, or stop requiring it.",
    missingFolder:
      "`createConfig` is given the folder `{{folder}}`, which does not exist, so nothing in it is checked. Correct or remove it.",
    nothingFound:
      "There is no agent, skill or other agent configuration under this folder, or only one that is ignored, so the checks pass without having run.",
  },
});
