import { wholeFileRange } from "../lib/document/files.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

export const misplacedFiles = defineVisitor({
  messages: { notLoaded: { neverRead: "{{reader}} {{because}}, so it never loads this. {{advice}}" } },
  visit: {
    *Misplaced({ because, advice, range }, file) {
      yield { id: "neverRead", range: range ?? wholeFileRange(file), data: { because, advice } };
    },
  },
});

export default defineRule({
  description: "Disallow a file at a path that its host never reads",
  severity: "error",
  reports: [misplacedFiles],
});
