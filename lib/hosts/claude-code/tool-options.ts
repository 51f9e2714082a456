import { namesOption, NO_NAMES } from "../../create-rule.js";
import type { FrontmatterText } from "../../document/frontmatter-edits.js";
import type { Suggestion } from "../../report.js";
import { soundEntry } from "./repair.js";
import { readTools, type Tool } from "./tools.js";

/** The option that the rules on tools share. */
export const TOOLS_SCHEMA = namesOption("additionalTools", "Tools that a newer Claude Code has.");

export const NO_ADDITIONAL_TOOLS = { additionalTools: NO_NAMES };

/** Offers the tool that was meant in place of a name, and keeps any specifier. */
export function suggestMeantTool({ meant, range, specifier, isExact }: Tool): Suggestion<"replace">[] {
  if (meant === undefined || !isExact) return [];
  return [
    {
      messageId: "replace",
      data: { replacement: meant },
      fix: { range: [range[0], range[1] - specifier.length], text: meant },
    },
  ];
}

/** The tools under a key, unless its value is corrupted. */
export function soundTools(file: FrontmatterText, key: string, additional?: readonly string[]): Tool[] {
  return soundEntry(file, key) ? readTools(file, key, additional) : [];
}
