// Keys that do nothing, for some or all of the readers of a skill that loads.
import type { Entry } from "../../../parsers/tree.js";
import { removeKeys } from "../../document/frontmatter-edits.js";
import { nearMiss } from "../../document/near-miss.js";
import { scalarOf, stringOf, valueAt } from "../../document/values.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { defineCheck, type Check, type Faults } from "./check.js";
import { namesOf, reachOf, type Skill, type SkillReader } from "./skill-readers.js";
import { suggestRemoving, suggestRenaming } from "./suggestions.js";

const TYPES = ["ineffectiveKey", "ineffectiveValue", "customKey"] as const;

/** The keys that describe a skill, and are not settings. */
const DESCRIPTIVE = ["name", "description", "license", "compatibility", "metadata"];

/** With these values, a key asks for what happens anyway. */
const DEFAULTS = new Map<string, unknown>([
  ["model", "inherit"],
  ["context", "inline"],
  ["user-invocable", true],
  ["disable-model-invocation", false],
]);

function* checkIgnored(
  file: Skill,
  { key, keyRange, value }: Entry,
  readers: readonly SkillReader[],
): Faults<typeof TYPES> {
  const programs = readers.flatMap((reader) => (reader.editor ? [reader, reader.editor] : reader));
  const ignorers = programs.filter(({ ignored }) => ignored.includes(key));
  if (ignorers.length === 0 || (DEFAULTS.has(key) && DEFAULTS.get(key) === scalarOf(value))) return;
  const isIgnoredByAll = ignorers.length === programs.length;
  const advice = isIgnoredByAll ? "Remove it." : "If it is meant for another program, list it in this rule's `allow`.";
  const data = {
    problem: `${namesOf(ignorers)} ${ignorers.length > 1 ? "ignore" : "ignores"} \`${key}\` in a skill`,
    outcome: isIgnoredByAll ? "it does nothing" : "it does nothing there",
    advice: [advice, ...readers.flatMap(({ instead }) => instead?.[key] ?? [])].join(" "),
  };
  const suggest = isIgnoredByAll ? suggestRemoving(key, removeKeys(file, [key])) : [];
  yield { type: "ineffectiveKey", range: keyRange, subject: key, data, suggest };
}

function* checkUnknown(file: Skill, entry: Entry, readers: readonly SkillReader[]): Faults<typeof TYPES> {
  const { key, keyRange: range } = entry;
  const { root } = file.frontmatter;
  const read = readers.flatMap(({ required, values = {} }) => [...required, ...Object.keys(values)]);
  const meant = nearMiss(key, read);
  if (meant === undefined || root.entries.has(meant)) {
    const host = readers.length > 1 ? "A program that loads this skill" : namesOf(readers);
    yield { type: "customKey", range, subject: key, data: { key, host } };
  } else if (!readers.some(({ required }) => required.includes(meant))) {
    // A required key is reported as missing instead.
    const data = { problem: `A skill has no key \`${key}\``, outcome: "it does nothing", advice: `Use \`${meant}\`.` };
    yield {
      type: "ineffectiveKey",
      range,
      subject: key,
      data,
      suggest: suggestRenaming(file.text, root, entry, meant),
    };
  }
}

function* checkName({ path, folder, frontmatter }: Skill, readers: readonly SkillReader[]): Faults<typeof TYPES> {
  const value = valueAt(frontmatter.root, "name");
  const ownFolder = nameOf(parentOf(path));
  const editor = readers.find((reader) => reader.editor?.namesByFolder)?.editor;
  if (!editor || !value || stringOf(value) === ownFolder || parentOf(parentOf(path)) !== folder) return;
  // A name that a reader refuses has its own finding.
  if (readers.some(({ values }) => values?.name?.accepts(value) === false)) return;
  const data = {
    problem: `${editor.name} names a skill after its folder`,
    outcome: `there this one is \`${ownFolder}\``,
    advice: "Give the two the same name.",
  };
  yield { type: "ineffectiveValue", range: value.range, data };
}

export function skillKeysCheck(allReaders: readonly SkillReader[]): Check<Skill> {
  const known = new Set([
    ...DESCRIPTIVE,
    ...allReaders.flatMap(({ ignored, values = {} }) => [...ignored, ...Object.keys(values)]),
  ]);
  return defineCheck(TYPES, function* (file: Skill) {
    const readers = allReaders.filter((reader) => reachOf(reader, file) === "finds");
    for (const entry of file.frontmatter.root.entries.values()) {
      yield* known.has(entry.key) ? checkIgnored(file, entry, readers) : checkUnknown(file, entry, readers);
    }
    yield* checkName(file, readers);
  });
}
