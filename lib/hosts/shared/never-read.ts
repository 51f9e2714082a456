import { wholeFileRange } from "../../document/frontmatter-edits.js";
import { defineCheck } from "./check.js";
import type { FrontmatterSource, Place } from "./host.js";

/** A file that looks like one of a host's, and lies where the host never opens it. */
export interface NeverRead extends Place {
  readonly kind: "misplaced";
  readonly problem: string;
  readonly advice: string;
  /** Its name alone shows what it is meant to be. Otherwise only its keys tell it from notes. */
  readonly isCertain?: boolean;
}

export const checkNeverRead = defineCheck(["neverRead"], function* (file: NeverRead & FrontmatterSource) {
  const { problem, advice, isCertain, frontmatter } = file;
  if (!isCertain && !["description", "model", "tools"].some((key) => frontmatter.root.entries.has(key))) return;
  yield {
    type: "neverRead",
    range: wholeFileRange(file),
    data: { problem, outcome: "it never loads this file", advice },
  };
});
