import { lineStart, restOfLine } from "../../../document/edits.js";
import { isNotUtf8 } from "../../../document/text.js";
import { defineRefusal, type Check } from "../../shared/check.js";
import type { TomlFile } from "../files.js";

function adviceFor(text: string, offset: number): string {
  if (isNotUtf8(text)) return "Save it as UTF-8.";
  if (/^\s*\/[/*]/u.test(text.slice(lineStart(text, offset), offset + 2))) return "Start a comment with `#`.";
  const isEscape = text.slice(Math.max(0, offset - 1), offset + 1).includes("\\");
  return isEscape ? "Double the backslash, or put the text in `'''`." : "Correct its syntax.";
}

/** `outcome` completes "so …". */
export function syntaxCheck(outcome: string): Check<TomlFile> {
  return defineRefusal(["refusedSetting"], function* ({ text, toml: { fault } }: TomlFile) {
    if (!fault) return;
    const { reason, offset, isOverLimit } = fault;
    const data = isOverLimit
      ? { problem: `This file is too large (${reason})`, outcome: "it cannot be checked", advice: "Make it smaller." }
      : { problem: `This is not valid TOML (${reason})`, outcome, advice: adviceFor(text, offset) };
    yield { type: "refusedSetting", range: restOfLine(text, offset), data };
  });
}
