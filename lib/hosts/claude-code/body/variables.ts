// The variables that Claude Code 2.1.358 fills into a prompt. The Bash tool's environment has none of them.
import { nearMiss } from "../../../document/near-miss.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { isLoadedByPlugin } from "../discovery/plugins.js";
import { DEFINITIONS, type DefinitionFile } from "../files.js";
import { isAssigned, marksOf, withoutRepeats, type Placeholder } from "./marks.js";

const MESSAGES = {
  inert: {
    unfilledVariable:
      "Claude Code fills in this variable only in {{where}}, so `{{text}}` stays as text, and is empty in a shell. Write the path from the project's folder.",
    misspeltVariable:
      "Claude Code does not fill in `{{text}}`, and a shell has no such variable. Write exactly `{{meant}}`.",
  },
};

interface Variable {
  readonly isFilled: (file: DefinitionFile) => boolean;
  /** Completes "only in …". */
  readonly where: string;
}

const isNoProjectAgent = (file: DefinitionFile): boolean => file.kind !== "agent" || isLoadedByPlugin(file);
const IN_PLUGIN: Variable = { isFilled: isLoadedByPlugin, where: "a plugin" };
const VARIABLES = new Map<string, Variable>([
  ["CLAUDE_PROJECT_DIR", { isFilled: isNoProjectAgent, where: "a skill, a command or a plugin" }],
  ["CLAUDE_SKILL_DIR", { isFilled: ({ kind }) => kind === "skill", where: "a skill" }],
  ["CLAUDE_PLUGIN_ROOT", IN_PLUGIN],
  ["CLAUDE_PLUGIN_DATA", IN_PLUGIN],
]);

const GUESSES: readonly (readonly [RegExp, string])[] = [
  [/^(?:CLAUDE_SKILLS?_(?:ROOT|PATH|HOME|FOLDER|DIRECTORY)|SKILL_(?:DIR|ROOT))$/u, "CLAUDE_SKILL_DIR"],
  [/^CLAUDE_PLUGIN_(?:DIR|PATH|HOME)$/u, "CLAUDE_PLUGIN_ROOT"],
  [/^CLAUDE_PROJECT_(?:ROOT|PATH)$/u, "CLAUDE_PROJECT_DIR"],
];

/** Each of those names has one. A prompt without any is spared the search. */
const PREFIX = /CLAUDE_|SKILL_/u;

function variableMeantBy(name: string): string | undefined {
  if (VARIABLES.has(name)) return name;
  const guess = GUESSES.find(([pattern]) => pattern.test(name))?.[1];
  return guess ?? (name.startsWith("CLAUDE_") ? nearMiss(name, VARIABLES.keys()) : undefined);
}

/** A prompt that teaches how to write a hook or a server names these variables, and means them to stay as text. */
function isExample({ name, before, after, block, isInSpan }: Placeholder): boolean {
  // A command starts in the project's folder, so a `cd` to an empty name does no harm there.
  const isFolder = name !== "CLAUDE_PROJECT_DIR" && (!(block ?? isInSpan) || /(?:\bcd |=)"?$/u.test(before));
  const isPath = isFolder || /^"?\/(?!\.{3}|…)/u.test(after);
  const isConfig = /^(?:jsonc?|ya?ml|md|markdown)$/u.test(block?.language ?? "") || /\bcommand"?: /u.test(before);
  return !isPath || isConfig || block?.hasParameters === true;
}

/** Whether the prompt says what a name of its own stands for. It then has the name as a word, or right beside a verb. */
function isExplained(prompt: string, name: string): boolean {
  const asWord = String.raw`(?<![\w$]|\$\{)${name}\b`;
  const told = String.raw`\b(?:set|define|replace|substitute|resolve|determine|derive)\b.{0,60}\b${name}\b`;
  const defined = String.raw`\b${name}[}\x60*]* ?(?:(?:is|means|refers|stands|denotes|points|below)\b|[=:\u2014] )`;
  return new RegExp(asWord, "u").test(prompt) || new RegExp(`${told}|${defined}`, "iu").test(prompt);
}

function* findFaults(file: DefinitionFile): Faults<typeof MESSAGES> {
  if (!PREFIX.test(file.text)) return;
  const marks = marksOf(file);
  const guessed = new Set(marks.placeholders.map(({ name }) => name).filter((name) => name.startsWith("SKILL_")));
  const explained = new Set([...guessed].filter((name) => variableMeantBy(name) && isExplained(file.text, name)));
  for (const placeholder of marks.placeholders) {
    const { text, name, form, range } = placeholder;
    const meant = form === "template" ? undefined : variableMeantBy(name);
    const variable = meant && VARIABLES.get(meant);
    if (!variable || isExample(placeholder) || explained.has(name) || isAssigned(marks, name)) continue;
    if (!variable.isFilled(file)) {
      // With a fallback, its author has provided for that.
      if (name === meant && form !== "fallback") {
        yield { id: "unfilledVariable", range, data: { text, where: variable.where } };
      }
    } else if (name !== meant || form === "bare" || (form === "fallback" && name !== "CLAUDE_PROJECT_DIR")) {
      // A command starts in the project's folder, so a fallback for that one works.
      yield { id: "misspeltVariable", range, data: { text, meant: `\${${meant}}` } };
    }
  }
}

export const claudeVariables = defineOddity(DEFINITIONS, MESSAGES, (file: DefinitionFile) =>
  withoutRepeats(findFaults(file)),
);
