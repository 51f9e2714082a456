// How Claude Code 2.1.358 puts the arguments of a skill or command into its prompt.
import { stringOf, stringsOf, valueAt } from "../../../document/values.js";
import { defineOddity, type Faults } from "../../../model/visitor.js";
import { DEFINITIONS, type DefinitionFile } from "../files.js";
import { isAssigned, marksOf, withoutRepeats, type Placeholder } from "./marks.js";

const MESSAGES = {
  inert: {
    countedFromOne:
      "Claude Code counts arguments from 0, so `$1` is the second one, and stays as text if there is only one. Write `$0` for the first, or `\\$1` to keep the text.",
    argumentInCode:
      "Claude Code fills arguments into code too, so argument number {{position}} replaces this `{{text}}`. Write `\\{{text}}` to keep it.",
    misspeltArgument: "Claude Code does not fill in `{{text}}`, so it stays as text. Write `${{meant}}`.",
    misdeclaredArgument:
      "Claude Code takes a comma or a bracket in `arguments` for part of a name, so `{{text}}` stays as text. Declare it as plain `{{name}}`, with only spaces between the names.",
    dottedArgument:
      "Claude Code fills in all the arguments here, and leaves `.{{index}}` after them. Write `$ARGUMENTS[{{index}}]`.",
    argumentsInAgent:
      "An agent gets no arguments, so `$ARGUMENTS` stays as text. Refer to the task that the agent is given instead.",
  },
};

const ALL = "ARGUMENTS";
/** Other tools' ways to write `$ARGUMENTS`, and slips. */
const FOR_ALL = /^(?:\$\{ARGUMENTS\b.*|\$ARGUMENT|\$[Aa]rguments|\{\{ ?(?:args|ARGS|arguments|ARGUMENTS) ?\}\})$/u;
/** Where `$1` has a meaning of its own: in a block of such a language, or after the start of such a program. */
const LANGUAGE_WITH_FIELDS = /sql$|^(?:postgres|awk|perl|nginx)$/u;
const IN_QUOTED_PROGRAM = /\b(?:[gm]?awk|perl)\b(?:[^'"]|'[^']*'|"[^"]*")*(?:'[^']*|"[^"]*)$/u;
const IN_OTHER_CODE = /\b(?:WHERE|VALUES)\b|\.replace\w*\(|\w\(\) ?\{/u;
const PRICE_AFTER =
  /^(?:[+%]|[-–]\$?\d|\s?\/\s?(?:mo|month|day|hour|year|user|M|1M)\b| (?:per|each|million|billion)\b)/u;

function isEscaped({ before }: Placeholder): boolean {
  return /(?<!\\)\\$/u.test(before);
}

/** Claude Code leaves an amount alone, such as `US$1`, `$0.50` or `$1,200`, and the fields of `awk '{print $1}'`. */
function isPosition({ form, name, before, after }: Placeholder): boolean {
  const isAmount = /\w$/u.test(before) || /^(?:\.\d|,\d{3})/u.test(after);
  return form === "bare" && /^\d$/u.test(name) && !isAmount && !/awk\b[^']*'\{ ?print[^']*$/u.test(before);
}

function belongsToCode({ block, before }: Placeholder): boolean {
  if (block && (block.hasParameters || LANGUAGE_WITH_FIELDS.test(block.language))) return true;
  return IN_QUOTED_PROGRAM.test(before) || IN_OTHER_CODE.test(before);
}

/** A price, or a list of the placeholders that there are. */
function isProse({ before, after }: Placeholder): boolean {
  return PRICE_AFTER.test(after) || (/^`?, `?\$\d/u.test(after) && /\$ARGUMENTS|\betc\b/u.test(before + after));
}

/** A string is split on spaces alone, so a comma or a bracket becomes part of a name. */
function declaredNames({ frontmatter }: DefinitionFile): string[] {
  const value = valueAt(frontmatter.root, "arguments");
  return stringOf(value)?.trim().split(/\s+/u) ?? stringsOf(value);
}

function* checkPositions(file: DefinitionFile, placeholders: readonly Placeholder[]): Faults<typeof MESSAGES> {
  const { entries } = file.frontmatter.root;
  const [firstName] = declaredNames(file);
  const takesArguments =
    entries.has("argument-hint") || entries.has("arguments") || placeholders.some(({ name }) => name === ALL);
  const positions = placeholders.filter((one) => isPosition(one) && !isProse(one));
  // With nothing typed after the name, nothing is replaced.
  for (const { text, name, range } of takesArguments ? positions.filter(belongsToCode) : []) {
    yield { id: "argumentInCode", range, data: { text, position: Number(name) + 1 } };
  }

  const isCalledWithArguments = takesArguments || file.kind === "command";
  const meant = positions.filter(
    (one) => !belongsToCode(one) && (isCalledWithArguments || !(one.block ?? one.isInSpan)),
  );
  const usesFirst =
    meant.some(({ name }) => name === "0") ||
    placeholders.some(({ name, after }) => name === firstName || (name === ALL && after.startsWith("[0]")));
  const second = meant.find(({ name }) => name === "1");
  if (second && !usesFirst) yield { id: "countedFromOne", range: second.range };
}

function* checkNames(file: DefinitionFile, placeholders: readonly Placeholder[]): Faults<typeof MESSAGES> {
  const declared = new Set(declaredNames(file));
  const intended = new Set([...declared].flatMap((name) => name.match(/[A-Za-z_][\w-]*/gu) ?? []));
  const filled = new Set(placeholders.flatMap(({ form, name }) => (form === "bare" ? name : [])));
  for (const { text, name, form, range, after, block, isInSpan } of placeholders) {
    const meant = intended.has(name) ? name : FOR_ALL.test(text) && ALL;
    const [index] = /(?<=^\.)\d+\b/u.exec(after) ?? [];
    if (text === `$${ALL}` && index !== undefined) {
      yield { id: "dottedArgument", range: [range[0], range[1] + `.${index}`.length], data: { index } };
    } else if (!meant || isAssigned(marksOf(file), name)) continue;
    else if (meant === name && name !== ALL && !declared.has(name)) {
      yield { id: "misdeclaredArgument", range, data: { text, name } };
    } else if (form !== "bare" || meant !== name) {
      // Beside the right spelling, this is code or an example.
      const isDeliberate = filled.has(meant) && (block !== undefined || isInSpan) && name !== ALL;
      if (!isDeliberate) yield { id: "misspeltArgument", range, data: { text, meant } };
    }
  }
}

export const claudeArguments = defineOddity(DEFINITIONS, MESSAGES, function* (file: DefinitionFile) {
  if (file.kind === "agent" && !file.text.includes(`$${ALL}`)) return;
  const placeholders = marksOf(file).placeholders.filter((one) => !isEscaped(one));
  if (placeholders.length === 0) return;
  if (file.kind === "agent") {
    // In code, it is an agent's example of how to write a command.
    const first = placeholders.find(({ text, block, isInSpan }) => text === `$${ALL}` && !block && !isInSpan);
    if (first) yield { id: "argumentsInAgent", range: first.range };
    return;
  }
  yield* withoutRepeats(checkPositions(file, placeholders));
  yield* withoutRepeats(checkNames(file, placeholders));
});
