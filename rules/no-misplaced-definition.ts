import { wholeFileRange } from "../lib/document/files.js";
import type { File } from "../lib/model/host.js";
import type { Miscased } from "../lib/model/misplaced.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule } from "./rule.js";

export const misplacedFiles = defineVisitor({
  messages: {
    notLoaded: {
      neverRead: "{{reader}} {{because}}, so it never loads this. {{advice}}",
      letterCase:
        "{{reader}} looks for `{{spelling}}`, so it does not load this on Linux, or on any disk that tells letter case apart. Rename it with `git mv`.",
    },
  },
  visit: {
    *File(_, file: File & Miscased) {
      const { spelling } = file;
      if (spelling) yield { id: "letterCase", range: wholeFileRange(file), data: { spelling }, isUncertain: true };
    },
    *Misplaced({ because, advice, range, isEcho }, file) {
      yield { id: "neverRead", range: range ?? wholeFileRange(file), data: { because, advice }, isEcho };
    },
  },
});

export default defineRule({
  description: "Disallow a file at a path that its host never reads",
  severity: "error",
  reports: [misplacedFiles],
});
