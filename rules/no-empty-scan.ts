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
      "There is no {{kind}} under this folder, or every one is ignored, so none was checked. Restore the files, or change the preset or `kinds` option that asks for them.",
    missingFolder:
      "`createConfig` is given the folder `{{folder}}`, which does not exist, so nothing in it is checked. Correct or remove it.",
    nothingFound:
      "There is no agent, skill or other agent configuration under this folder, or all of it is ignored, so nothing was checked. Add or restore the files, or turn this rule off.",
  },
});
