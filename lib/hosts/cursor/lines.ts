// What is lost because Cursor reads agents and rules line by line, and not as YAML.
import { FENCE } from "../../../parsers/frontmatter/block.js";
import { AGENT_KEYS } from "../../../parsers/frontmatter/cursor.js";
import type { Entry, Range, Value } from "../../../parsers/tree.js";
import { lineEnd, restOfLine, startsLine } from "../../document/edits.js";
import { missingKeyRange, promptStart, type FrontmatterText } from "../../document/files.js";
import { boolean, type Shape } from "../../document/shape.js";
import { entryAt, isBlank, itemsOf, scalarOf, stringOf, valueAt, valueRange } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import { splitPatterns } from "../../model/globs.js";
import type { FrontmatterFile } from "../../model/host.js";
import { keysUnder, type KeySet } from "../../model/keys/key-set.js";
import { suggestEdit } from "../../model/suggestions.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { parentOf, stemOf } from "../../project/paths.js";

const MESSAGES = {
  notLoaded: {
    emptyPrompt: "This agent has no prompt, so Cursor skips it. Write one below the frontmatter.",
  },
  inert: {
    yamlInGlobs:
      "Cursor does not read `globs` as YAML, so brackets, quotes and words such as `null` are sent as patterns. Write bare patterns with commas between them, or nothing.",
    unreadGlobs:
      "Cursor does not read the patterns on these lines. Write them all after `globs:`, with commas between them.",
    joinedGlobs: "Cursor takes an item of a list for one pattern, commas and all. Give each pattern its own item.",
    secondBlock: "Cursor reads only the first frontmatter, so this one is text. Move its keys into the first.",
    documentAsAgent:
      "Cursor takes these two `---` lines for frontmatter, and offers this document as an agent. Write them as `***`, or move the file.",
  },
  textLost: {
    unreadLines:
      "Cursor reads only what is on the line of `description`, so the text below it is lost. Write it all on that line.",
    earlyFence: "Cursor ends a rule's frontmatter at this `---`, so the rest of it is read as text. Reword the line.",
  },
};

const FLAG: Shape = { ...boolean, expected: "exactly `true` or `false` on the key's line, with no quotes or comment" };
const MEANS_OFF = /^["']?(?:false|no|off|0|null)\b|^(?:#|$)/iu;

/** One that says when the rule applies. */
const SECOND_BLOCK = /^\s*---\r?\n(?:\w+:.*\r?\n){0,9}(?:alwaysApply: *true|globs: *\S)/u;

type Found = Faults<typeof MESSAGES>;

/** A file that is kept beside the agents, and has no key of one. */
export function isDocument({ path, folder, frontmatter: { root } }: FrontmatterFile): boolean {
  if (AGENT_KEYS.some((key) => root.entries.has(key))) return false;
  return parentOf(path) !== folder || /^(?:_.*|readme|index|[A-Z\d_-]+)$/u.test(stemOf(path));
}

export function hasPrompt(file: FrontmatterText): boolean {
  return file.frontmatter.status === "valid" && /\S/u.test(file.text.slice(promptStart(file)));
}

export function isOn({ frontmatter }: FrontmatterText, flag: string): boolean {
  return scalarOf(valueAt(frontmatter.root, flag)) === true;
}

/** All that stands after an entry's colon, with the lines below it. */
export function writtenFor({ text }: FrontmatterText, { keyRange, range }: Entry): string {
  return text.slice(text.indexOf(":", keyRange[1]) + 1, range[1]).trim();
}

/** Cursor takes all but `true` for off, which is no fault where that is meant. */
export function readFlag(file: FrontmatterFile, key: string, loss?: Loss): KeySet[] {
  const entry = entryAt(file.frontmatter.root, key);
  if (!entry || isOn(file, key) || MEANS_OFF.test(writtenFor(file, entry))) return [];
  return [keysUnder(entry, FLAG, { loss: loss && { ...loss, lost: entry.range } })];
}

/** Whether `globs` has marks of YAML, which Cursor leaves in the patterns. `[Mm]akefile` has none. */
export function holdsYaml(value: Value): boolean {
  return /^\[(?!\[?[\w.-]+\].)|^(?:null|~|[|>][+-]?)$|["'] *,|, *["']/u.test(stringOf(value) ?? "");
}

/** The lines of an entry that are no part of its value. */
function unreadPartOf(text: string, { value, range: [, end] }: Entry): Range | undefined {
  const start = end - text.slice(lineEnd(text, value.range[1]), end).trimStart().length;
  return start < end ? [start, end] : undefined;
}

function* checkDescription({ text, frontmatter }: FrontmatterFile): Found {
  const entry = entryAt(frontmatter.root, "description");
  if (entry && unreadPartOf(text, entry)) yield { id: "unreadLines", range: valueRange(entry) };
}

function* checkGlobs(file: FrontmatterFile, entry: Entry): Found {
  const joined = itemsOf(entry.value).find((item) => splitPatterns(stringOf(item) ?? "").length > 1);
  if (joined) yield { id: "joinedGlobs", range: joined.range };
  const isYaml = holdsYaml(entry.value);
  const range = isYaml ? entry.value.range : unreadPartOf(file.text, entry);
  if (!range) return;
  const written = writtenFor(file, entry);
  const lines = written.replace(/^\[([^]*?)\]?$|^(?:[|>][+-]?|null|~)(?!\S)/u, "$1").split("\n");
  const patterns = lines.flatMap((line) => splitPatterns(line.trim().replace(/^- |["']/gu, "")));
  const mended = `globs: ${patterns.join(", ")}`.trimEnd();
  const suggest = written.includes("#") ? [] : suggestEdit(mended, { range: entry.range, text: mended });
  yield { id: isYaml ? "yamlInGlobs" : "unreadGlobs", range, suggest };
}

function* checkRule(file: FrontmatterFile, end: number): Found {
  const { text, frontmatter } = file;
  if (!startsLine(text, end)) yield { id: "earlyFence", range: [end, end + FENCE.length] };
  if (isOn(file, "alwaysApply")) return;
  const second = SECOND_BLOCK.exec(text.slice(end + FENCE.length))?.[0].indexOf(FENCE);
  if (second !== undefined) yield { id: "secondBlock", range: restOfLine(text, end + FENCE.length + second) };
  const globs = entryAt(frontmatter.root, "globs");
  if (globs) yield* checkGlobs(file, globs);
  if (!globs || isBlank(globs.value)) yield* checkDescription(file);
}

export const cursorLines = defineOddity(
  ["cursor/agent", "cursor/rule"],
  MESSAGES,
  function* (file: FrontmatterFile): Found {
    const { frontmatter, kind, role } = file;
    if (frontmatter.status !== "valid" || role === "guest") return;
    const range = missingKeyRange(file);
    if (kind === "rule") yield* checkRule(file, range[0]);
    else if (isDocument(file)) {
      if (hasPrompt(file)) yield { id: "documentAsAgent", range };
    } else if (hasPrompt(file)) yield* checkDescription(file);
    else yield { id: "emptyPrompt", range };
  },
);
