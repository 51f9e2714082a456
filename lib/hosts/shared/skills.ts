// Judges a skill by all who read it. A fault is an error when every reader suffers it, and otherwise names those who do.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import { remove } from "../../document/edits.js";
import { missingKeyRange, wholeFileRange } from "../../document/frontmatter-edits.js";
import { describe, isDate, stringOf, valueAt, valueRange } from "../../document/values.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { defineCheck, type Check, type Fault } from "./check.js";
import type { FileBehaviour, FileContext } from "./behaviour.js";
import { findLostText, LOST_TEXT } from "./lost-text.js";
import type { Part } from "./parts.js";
import { DIRECTIVE_FAULTS } from "./script-directives.js";
import { skillKeysCheck } from "./skill-keys.js";
import { formatOf, namesOf, reachOf, SKILL_FILE, type Skill, type SkillReader } from "./skill-readers.js";
import { findSyntaxFaults, SYNTAX_FAULTS } from "./strict-frontmatter.js";

const ERRORS = [...SYNTAX_FAULTS, "refusedFrontmatter", "missingKey", "refusedKeyValue"] as const;
const WARNINGS = ["readLeniently", "ineffectiveValue", "ineffectiveScope"] as const;

/** These are about ESLint or about our limits, whoever reads the file. */
const ALWAYS_ERRORS: readonly string[] = [...DIRECTIVE_FAULTS, "overLimit"];

const NO_BLOCK = ["This file has no frontmatter", "Start it with a `---` block."] as const;

/** The problem and the advice, for a fault of syntax that is only a warning. */
const SYNTAX_WORDS: Readonly<Record<string, readonly [string, string]>> = {
  emptyFile: NO_BLOCK,
  noFrontmatter: NO_BLOCK,
  notUtf8: ["This file is binary or UTF-16", "Save it as UTF-8."],
  carriageReturns: ["These lines end in a lone carriage return", "Save the file with LF or CRLF."],
  blankLines: ["White space stands before the opening `---`", "Remove it."],
  malformedFence: ["The frontmatter is not between two lines of exactly `---`", "Correct them."],
  unterminated: ["No line of exactly `---` closes this one", "Add one below the keys."],
  needsQuotes: ["YAML cannot read this value unquoted", "Quote it."],
};

/** Something for which a reader may skip a skill. */
interface Obstacle {
  readonly sufferers: readonly { readonly name: string }[];
  /** What it is when every reader suffers it, less the `outcome`. */
  readonly error: Fault<(typeof ERRORS)[number]>;
  readonly warning: (typeof WARNINGS)[number];
  readonly problem: string;
  readonly advice: string;
}

function* findSyntaxObstacles(file: Skill, readers: readonly SkillReader[]): Generator<Obstacle> {
  for (const error of findSyntaxFaults(formatOf(readers), file, "")) {
    const [problem, advice] = SYNTAX_WORDS[error.type] ?? [
      `The frontmatter is not valid YAML (${String(error.data?.reason)})`,
      "Correct it.",
    ];
    const sufferers = readers.flatMap((reader) => {
      const rescue = ALWAYS_ERRORS.includes(error.type) ? undefined : reader.rescue?.(file);
      if (!rescue || !reader.required.every((key) => rescue.keys.includes(key))) return { name: reader.name };
      return rescue.endsAtReload ? { name: `${reader.name} (after a reload)` } : [];
    });
    yield { sufferers, error, warning: "readLeniently", problem, advice };
  }
}

function* findBom({ hasBom, frontmatter }: Skill, readers: readonly SkillReader[]): Generator<Obstacle> {
  const sufferers = hasBom && frontmatter.block ? readers.filter(({ refusesBom }) => refusesBom) : [];
  if (sufferers.length === 0) return;
  const data = { problem: "This file starts with a byte order mark", advice: "Save it without one." };
  // To ESLint, the mark lies before the text.
  const error = { type: "refusedFrontmatter", range: [0, 3], data, fix: remove([-1, 0]) } as const;
  yield { sufferers, error, warning: "readLeniently", ...data };
}

function* findMissingKeys(file: Skill, readers: readonly SkillReader[]): Generator<Obstacle> {
  for (const key of new Set(readers.flatMap(({ required }) => required))) {
    if (file.frontmatter.root.entries.has(key)) continue;
    const sufferers = readers.filter((one) => one.required.includes(key) && !one.rescue?.(file)?.keys.includes(key));
    if (sufferers.length === 0) continue;
    const error = { type: "missingKey", range: missingKeyRange(file), data: { name: SKILL_FILE, key } } as const;
    yield { sufferers, error, warning: "ineffectiveValue", problem: `This file has no \`${key}\``, advice: "Add it." };
  }
}

function* findRefusedValues({ frontmatter }: Skill, readers: readonly SkillReader[]): Generator<Obstacle> {
  for (const name of new Set(readers.flatMap(({ values = {} }) => Object.keys(values)))) {
    const entry = frontmatter.root.entries.get(name);
    const sufferers = readers.filter(({ values }) => entry && values?.[name]?.accepts(entry.value) === false);
    const expected = sufferers.at(-1)?.values?.[name]?.expected;
    if (!entry || expected === undefined) continue;
    const actual = isDate(entry.value) ? "a date" : describe(entry.value);
    const error = { type: "refusedKeyValue", range: valueRange(entry), data: { name, expected, actual } } as const;
    const words = { problem: `\`${name}\` is ${actual}`, advice: `Make it ${expected}.` };
    yield { sufferers, error, warning: "ineffectiveValue", ...words };
  }
}

function* findObstacles(file: Skill, readers: readonly SkillReader[]): Generator<Obstacle> {
  yield* findBom(file, readers);
  yield* findSyntaxObstacles(file, readers);
  if (!isReadable(file.frontmatter)) return;
  yield* findMissingKeys(file, readers);
  yield* findRefusedValues(file, readers);
}

function toFault(obstacle: Obstacle, isError: boolean): Fault<(typeof ERRORS | typeof WARNINGS)[number]> {
  const { sufferers, error, warning, problem, advice } = obstacle;
  const outcome =
    sufferers.length > 0 ? `${namesOf(sufferers)} will not use this skill` : "only a lenient reader loads this skill";
  return isError || ALWAYS_ERRORS.includes(error.type)
    ? { ...error, data: { ...error.data, outcome } }
    : { type: warning, range: error.range, data: { problem, outcome, advice }, fix: error.fix };
}

/** `readers` go from lenient to strict: where several refuse a value, the last one says what to write. */
function loadingCheck(readers: readonly SkillReader[]): Check<Skill> {
  return defineCheck([...ERRORS, ...WARNINGS], function* (file: Skill) {
    const reaches = readers.map((reader) => reachOf(reader, file));
    const misses = reaches.filter((reach) => typeof reach !== "string");
    for (const miss of misses) {
      const data = { outcome: "it never loads this one", ...miss };
      yield { type: "ineffectiveScope", range: wholeFileRange(file), data };
    }
    const finders = readers.filter((_, index) => reaches[index] === "finds");
    for (const obstacle of findObstacles(file, finders)) {
      yield toFault(obstacle, obstacle.sufferers.length + misses.length === readers.length);
    }
  });
}

const checkDescription = defineCheck(LOST_TEXT, (file: Skill) => {
  const description = file.frontmatter.root.entries.get("description");
  return description ? findLostText(file, description, "prose") : [];
});

function describeSkill({ path, frontmatter }: Skill, { findingsOf }: FileContext): Part[] {
  const name = stringOf(valueAt(frontmatter.root, "name")) ?? nameOf(parentOf(path));
  const problem = findingsOf(ERRORS).find(({ type }) => !ALWAYS_ERRORS.includes(type))?.message;
  const note = findingsOf(WARNINGS).find(({ data }) =>
    /will not use|never loads/u.test(String(data?.outcome)),
  )?.message;
  return [{ kind: "skills", name, problem, details: { note } }];
}

export function skillBehaviour(readers: readonly SkillReader[]): FileBehaviour<Skill> {
  return { checks: [loadingCheck(readers), skillKeysCheck(readers), checkDescription], partsIn: describeSkill };
}

/** For a skill whose reader is unknown. It may yet be a more lenient one, so what all of these refuse is a warning. */
export function commonNeedsChecks(readers: readonly SkillReader[]): Check<Skill>[] {
  const checkNeeds = defineCheck([...ERRORS, ...WARNINGS], function* (file: Skill) {
    for (const obstacle of findObstacles(file, readers)) {
      if (obstacle.sufferers.length === readers.length) yield toFault(obstacle, false);
    }
  });
  return [checkNeeds, checkDescription];
}
