// What is lost because Cursor reads agents and rules line by line, and not as YAML.
import { FENCE } from "../../../parsers/frontmatter/block.js";
import type { Entry, Range } from "../../../parsers/tree.js";
import { lineEnd, restOfLine, startsLine } from "../../document/edits.js";
import { entryAt, isBlank, itemsOf, stringOf, valueRange } from "../../document/values.js";
import { splitPatterns } from "../../model/globs.js";
import type { FrontmatterFile } from "../../model/host.js";
import { suggestEdit } from "../../model/suggestions.js";
import { defineOddity, type Faults } from "../../model/visitor.js";
import { isDocument } from "./agent.js";
import { holdsYaml, isAlways } from "./rule.js";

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

/** One that says when the rule applies. */
const SECOND_BLOCK = /^\s*---\r?\n(?:\w+:.*\r?\n){0,9}(?:alwaysApply: *true|globs: *\S)/u;

type Found = Faults<typeof MESSAGES>;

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
  const { text } = file;
  const joined = itemsOf(entry.value).find((item) => splitPatterns(stringOf(item) ?? "").length > 1);
  if (joined) yield { id: "joinedGlobs", range: joined.range };
  const unread = unreadPartOf(text, entry);
  const isYaml = holdsYaml(text, entry.value);
  const range = isYaml ? entry.value.range : unread;
  if (!range) return;
  const rest = [entry.keyRange[1], entry.range[1]] as const;
  const patterns = text
    .slice(...rest)
    .split("\n")
    .flatMap((line) => splitPatterns(line.trim().replace(/^(?:: *)?(?:- |\[|[|>][+-]?$|null$|~$)?|\]$|["']/gu, "")))
    .join(", ");
  const edit = { range: rest, text: `: ${patterns}`.trimEnd() };
  const suggest = text.slice(...rest).includes("#") ? [] : suggestEdit(`globs${edit.text}`, edit);
  yield { id: isYaml ? "yamlInGlobs" : "unreadGlobs", range, suggest };
}

function* checkRule(file: FrontmatterFile, end: number): Found {
  const { text, frontmatter } = file;
  if (!startsLine(text, end)) yield { id: "earlyFence", range: [end, end + FENCE.length] };
  if (isAlways(file)) return;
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
    const { text, frontmatter, kind, role } = file;
    if (frontmatter.status !== "valid" || role === "guest") return;
    const [, end] = frontmatter.block;
    const range = [end, end + FENCE.length] as const;
    const hasPrompt = /\S/u.test(text.slice(range[1]));
    if (kind === "rule") yield* checkRule(file, end);
    else if (isDocument(file)) {
      if (hasPrompt) yield { id: "documentAsAgent", range };
    } else if (hasPrompt) yield* checkDescription(file);
    else yield { id: "emptyPrompt", range };
  },
);
