// A name that a reader does not know is dropped without a word, and an agent left with no tool still starts.
import { lineBreakOf, lineStart, replaceWord, type Edit } from "../../../document/edits.js";
import { listNames } from "../../../document/text.js";
import { valueAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { suggestEdit } from "../../shared/suggestions.js";
import type { Definition } from "../files.js";
import { judge, readersOf } from "../readers.js";
import { isDroppedByAll, toolsOf, type ToolName } from "../resolve.js";
import { findDropped, findHiddenGrant, RENAMED_TOOLS, SPLIT_TOOLS, type Dropped } from "../tools.js";

const TYPES = ["refusedTool", "ineffectiveTool", "ineffectiveRestriction", "legacyName", "legacyShape"] as const;

/** Writes names in the place of one, in the style of its list. */
function replaceTool(
  file: Definition,
  { range, isExact, isInString }: ToolName,
  names: readonly string[],
): Edit | undefined {
  const { text, frontmatter } = file;
  if (!isExact || names.length === 0) return undefined;
  if (isInString) {
    return names.every((name) => /^[\w/*.-]+$/u.test(name)) ? { range, text: names.join(", ") } : undefined;
  }
  if (/^[|>]/u.test(text.slice(...range))) return undefined;
  const items = names.map((name) => replaceWord(text, range, name).text);
  if (items.length === 1 || text[valueAt(frontmatter.root, "tools")?.range[0] ?? 0] === "[") {
    return { range, text: items.join(", ") };
  }
  const dash = text.slice(lineStart(text, range[0]), range[0]);
  return /^\s*- +$/u.test(dash) ? { range, text: items.join(lineBreakOf(text) + dash) } : undefined;
}

function describeName(name: string, { by }: Dropped): string {
  if (by.length > 1) return `There is no tool \`${name}\``;
  return `Only ${by.includes("cli") ? "VS Code" : "the Copilot CLI"} knows \`${name}\``;
}

function adviseOn(name: string, { meant, hasSpecifier }: Dropped): string {
  if (hasSpecifier) return "A tool cannot be narrowed here: list its set, or remove it.";
  if (meant.length > 1) return `List ${listNames(meant, "and")} separately.`;
  if (meant.length > 0) return `Use ${listNames(meant)}.`;
  return name.toLowerCase() === "all" ? "Remove `tools` to grant all." : "Remove it, or `target`.";
}

function* checkTool(file: Definition, tool: ToolName, hasNone: boolean): Faults<typeof TYPES> {
  const { text: name, range } = tool;
  const readers = readersOf(file);
  const suggestNames = (names: readonly string[]): ReturnType<typeof suggestEdit> =>
    suggestEdit(names.join(", "), replaceTool(file, tool, names));
  const dropped = findDropped(name);
  const hidden = findHiddenGrant(name);
  const current = RENAMED_TOOLS.get(name);
  const successors = SPLIT_TOOLS.get(name);

  // Where VS Code reads the file too, its own tools are there for VS Code.
  if (dropped?.by.includes(readers.includes("vscode") ? "vscode" : "cli")) {
    const harm = hasNone ? `runs this ${file.kind} with no tool` : "drops it";
    yield* judge(readers, [hasNone ? "refusedTool" : "ineffectiveTool"], {
      range,
      problem: describeName(name, dropped),
      harm: Object.fromEntries(dropped.by.map((reader) => [reader, harm])),
      advice: adviseOn(name, dropped),
      suggest: suggestNames(dropped.meant),
    });
  } else if (hidden) {
    yield* judge(readers, ["ineffectiveRestriction", "ineffectiveTool"], {
      range,
      problem: `\`${name}\` ends in the name of a built-in tool`,
      harm: { cli: `also grants its own ${hidden === "edit" ? "editor" : "shell"}` },
      advice: `List \`${hidden}\` if that is meant, or remove this.`,
    });
  } else if (current) {
    yield { type: "legacyName", range, data: { old: name, current }, fix: replaceTool(file, tool, [current]) };
  } else if (successors && readers.includes("vscode")) {
    const data = {
      problem: `VS Code has split \`${name}\` into several tools`,
      outcome: "the name is deprecated",
      advice: `List those that you need of ${listNames(successors, "and")}.`,
    };
    yield { type: "legacyShape", range, data, suggest: suggestNames(successors) };
  }
}

export const checkTools = defineCheck(
  TYPES,
  function* (file: Definition, { additionalTools = [] }: { additionalTools?: readonly string[] }) {
    const listed = toolsOf(file) ?? [];
    const isAdditional = ({ text }: ToolName): boolean => additionalTools.includes(text);
    const hasNone = listed.every((tool) => !isAdditional(tool) && isDroppedByAll(file, tool.text));
    for (const tool of listed) if (!isAdditional(tool)) yield* checkTool(file, tool, hasNone);
  },
);
