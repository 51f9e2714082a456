// Instructions that another file hides, that lie where no host looks, or that a setting fails to name.
import { posix } from "node:path";
import { insertAt, lineBreakOf, lineEnd, restOfLine } from "../lib/document/edits.js";
import { listSome } from "../lib/document/text.js";
import { cursorIgnore } from "../lib/hosts/cursor/index.js";
import { locateBetweenFenceLines } from "../lib/model/frontmatter/fence-lines.js";
import type { File } from "../lib/model/host.js";
import { baseOf, readPage, syntaxFor } from "../lib/model/instructions/imports.js";
import { intentsIn } from "../lib/model/instructions/intent.js";
import { choiceIn, hidesOthers, loadedAt } from "../lib/model/instructions/loading.js";
import type { Instructions, Page } from "../lib/model/instructions/nodes.js";
import { filesUnder, isSample, repositoryOf, siteOf } from "../lib/model/instructions/sites.js";
import type { StrayPlace } from "../lib/model/instructions/strays.js";
import { suggestReplacing, type Suggestion } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { realPathOf } from "../lib/project/disk.js";
import { nameOf, parentOf, relativeTo } from "../lib/project/paths.js";
import { isLoaded } from "../lib/run/instructions.js";
import { linesOf } from "../parsers/frontmatter/block.js";
import type { Range } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  textLost: {
    hiddenByEmpty: "This file is empty, but {{reader}} still loads it in place of `{{hidden}}`. Delete it.",
    hiddenByPointer:
      "{{reader}} loads this file in place of `{{hidden}}`, and a mention of that file does not load it. {{advice}}",
    hiddenByPersonal: "{{reader}} loads this file in place of `{{hidden}}`. {{advice}}",
    hiddenBelow:
      "While this file exists, {{reader}} loads no `{{name}}` in a subfolder, and so misses {{hidden}}. Put a `{{own}}` that says `@{{name}}` beside each, or keep all of this text in `{{name}}` alone.",
    miscasedInstructions:
      "{{reader}} finds `{{path}}` only on macOS and Windows, and so not in CI or the cloud. {{advice}}",
    strayInstructions: "No host loads `{{path}}` as the project's instructions. {{advice}}",
  },
  inert: { deadListing: "This entry of `{{key}}` does nothing in {{reader}}, because {{reason}}. {{advice}}" },
};

/** A file that is no longer than this says little more than where to look. */
const POINTER_LENGTH = 600;
const SENDS_READER = /\b(?:read|see|follows?|refer to|consult)\b/iu;
const WARNS_OFF = /(?:\b(?:not|never|ignore)|n't) (?:\w+ )?\W*$/iu;
const HEAD_LENGTH = 4000;
const HEAD_LINES = 12;
const MAX_NAMED = 3;

/** Where a file sends its reader to another. One with much text of its own may only mention it. */
function findPointer(text: string, name: string): Range | undefined {
  const mention = new RegExp(`(?<![\\w-]/|[\\w-])${name.replaceAll(".", "\\.")}`, "u");
  for (const line of [...linesOf(text, [0, Math.min(text.length, HEAD_LENGTH)])].slice(0, HEAD_LINES)) {
    const index = line.text.search(mention);
    const before = line.text.slice(0, index);
    const isSent = SENDS_READER.test(before) || line.text.includes("source of truth");
    const isAll = text.length <= POINTER_LENGTH && !line.text.startsWith("#");
    if (index !== -1 && (isSent || isAll) && !WARNS_OFF.test(before)) {
      return [line.start + index, line.start + index + name.length];
    }
  }
  return undefined;
}

function importLine({ text }: Page, line: string): Suggestion {
  const block = locateBetweenFenceLines(text);
  const gap = lineBreakOf(text).repeat(2);
  const first = typeof block === "string" ? insertAt(0, line + gap) : insertAt(lineEnd(text, block[1]), gap + line);
  const fix = `@${text.trim()}` === line ? insertAt(text.search(/\S/u), "@") : first;
  return { id: "addKey", data: { entry: line }, fix };
}

function* checkHidden({ loader, page }: Instructions, file: File, other: Page): Faults<typeof MESSAGES> {
  const { text, path } = page;
  const syntax = syntaxFor(loader, path);
  const base = baseOf(syntax, path);
  // An import that fails has a finding of its own.
  if (page.markdown.marks().fault || intentsIn(page, base, file.root).some((one) => one.path === other.path)) return;
  // A file that imports this one only adds what is meant for its own host.
  if (!syntax && intentsIn(other, parentOf(other.path), file.root).some((one) => one.path === path)) return;

  const line = `@${posix.relative(base, other.path)}`;
  const advice = syntax ? `Add the line \`${line}\`.` : "Put its text here.";
  const data = { hidden: relativeTo(file.root, other.path), advice };
  const suggest = syntax && [importLine(page, line)];
  // A name such as `CONTEXT.md` is also that of a page to look things up in.
  const range = siteOf(other.path) && findPointer(text, nameOf(other.path));
  if (text.trim() === "") yield { id: "hiddenByEmpty", range: [0, 0], data };
  else if (range) yield { id: "hiddenByPointer", range, data, suggest };
  else if (nameOf(path).includes(".local.") && choiceIn(loader, file).chosen.length === 1) {
    yield { id: "hiddenByPersonal", range: restOfLine(text, 0), data, suggest };
  }
}

/** The files of a name that never load in the project's subfolders. */
function findMissed({ loader, page }: Instructions, root: string, name: string): string[] {
  return filesUnder(root).filter((path) => {
    const site = { folder: parentOf(path), root };
    if (nameOf(path) !== name || !siteOf(path) || isSample({ path, root })) return false;
    if (path.includes("/.", root.length) || repositoryOf(site.folder) !== repositoryOf(root)) return false;
    if (!readPage(path).content?.text.trim() || loader.excludes?.(path, root)) return false;
    // A file beside it answers for it.
    const isAlone = !choiceIn(loader, site).chosen.some((one) => hidesOthers(loader, one, root));
    return isAlone && !loadedAt(loader, site, page).has(realPathOf(path));
  });
}

function* checkStray({ advice, isMiscased, text, path, root, isInUse }: File & StrayPlace): Faults<typeof MESSAGES> {
  // Without a sign of its host, `gemini.md` may be a page about it.
  if (isMiscased ? !isInUse() && !/^(?:agents|claude)\./iu.test(nameOf(path)) : isLoaded(path, root)) return;
  const id = isMiscased ? "miscasedInstructions" : "strayInstructions";
  yield { id, range: restOfLine(text, 0), data: { path: relativeTo(root, path), advice } };
}

const unloadedInstructions = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Instructions(node, file) {
      const { loader, page, loads, imports } = node;
      if (!("markdown" in file) || loads === "never" || loader.isBlank?.(page.text)) return;
      const { chosen, hidden } = choiceIn(loader, file);
      const other = hidden[0] && chosen.includes(page.path) ? readPage(hidden[0]).content : undefined;
      if (!other?.text.trim()) return;
      const isCopy = page.text.includes(other.text.trim());
      const origin = isCopy ? restOfLine(page.text, 0) : imports.find(({ path }) => path === other.path)?.origin;
      if (!origin && !loadedAt(loader, file, page).has(realPathOf(other.path))) yield* checkHidden(node, file, other);
      // A file that brings the hidden one back shows that those of its name are meant for this host.
      if (!origin || !loader.hidesBelow || loads !== "start") return;
      const name = nameOf(other.path);
      const missed = findMissed(node, file.root, name).map((path) => `\`${relativeTo(file.root, path)}\``);
      const data = { name, own: loader.ownNames[0], hidden: listSome(missed, MAX_NAMED) };
      if (missed.length > 0) yield { id: "hiddenBelow", range: origin, data };
    },
    File: (_, file) => (file.kind === "strayInstructions" ? checkStray(file as File & StrayPlace) : []),
    *DeadListing({ key, value: { range }, reason, meant }, { text }) {
      const advice = meant === undefined ? "Correct or remove it." : `Write \`${meant}\`.`;
      const suggest = suggestReplacing(text, range, meant);
      yield { id: "deadListing", range, lost: range, data: { key, reason, advice }, suggest };
    },
  },
});

export default defineRule({
  description: "Disallow instruction files that their host never loads",
  severity: "warn",
  hasSuggestions: true,
  reports: [unloadedInstructions, cursorIgnore],
});
