import { posix } from "node:path";
import { wholeFileRange } from "../lib/document/files.js";
import { cursorIgnore } from "../lib/hosts/cursor/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import { defineRule, select } from "./rule.js";

const unreadableSiblings = defineVisitor({
  messages: {
    unchecked: {
      unreadableSibling:
        "Some checks on this file need `{{path}}` and did not run, because {{reason}}. Repair that file.",
    },
  },
  visit: {
    *Sibling({ path, read }, file) {
      if (read.state !== "unreadable") return;
      const range = wholeFileRange(file);
      // This file itself is read well enough.
      yield {
        id: "unreadableSibling",
        range,
        lost: [0, 0],
        data: { path: posix.relative(file.root, path), reason: read.reason },
      };
    },
  },
});

export default defineRule({
  description: "Require the files that other checks depend on to be readable",
  severity: "error",
  reports: [unreadableSiblings, ...select({ effect: "unchecked" }, cursorIgnore)],
});
