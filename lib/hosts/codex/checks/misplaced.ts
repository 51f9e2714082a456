import { wholeFileRange } from "../../../document/frontmatter-edits.js";
import { defineCheck } from "../../shared/check.js";
import type { FrontmatterSource } from "../../shared/host.js";
import { checkNeverRead, type NeverRead } from "../../shared/never-read.js";
import type { MarkdownAgent } from "../files.js";

export type Misplaced = (NeverRead | MarkdownAgent) & FrontmatterSource;

/** A Markdown agent still works in Cursor, so it gets a warning where any other misplaced file gets an error. */
export const checkMisplaced = defineCheck(
  [...checkNeverRead.types, "ineffectiveKey"],
  function* (file: Misplaced, options: object) {
    if (!("isForCursor" in file)) yield* checkNeverRead.run(file, options);
    else if (["description", "model", "tools"].some((key) => file.frontmatter.root.entries.has(key))) {
      const data = {
        problem: "Codex reads only agents that end in `.toml`",
        outcome: "it never loads this one, though Cursor does",
        advice: "Write it as TOML, with the prompt in `developer_instructions`.",
      };
      yield { type: "ineffectiveKey", range: wholeFileRange(file), data };
    }
  },
);
