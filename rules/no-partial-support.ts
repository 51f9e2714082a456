import { cursorNesting } from "../lib/hosts/cursor/index.js";
import { defineRule } from "./rule.js";

/** It also gets what would be another rule's error if every reader of the file suffered. */
export default defineRule({
  description: "Disallow what fails in only some of the programs that read a file",
  severity: "warn",
  fixable: "code",
  hasSuggestions: true,
  reports: [cursorNesting],
  messages: {
    someReaders: "{{finding}} This does not affect {{others}}.",
    unknownReader: "{{finding}} Nothing shows which host reads this file, and a more lenient one may load it.",
  },
});
