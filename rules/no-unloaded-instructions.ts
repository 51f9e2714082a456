// Instructions that another file hides, that lie where no host looks, or that a setting fails to name.
import { posix } from "node:path";
import { insertAt, lineBreakOf, restOfLine } from "../lib/document/edits.js";
import { listSome } from "../lib/document/text.js";
import { cursorIgnore } from "../lib/hosts/cursor/index.js";
import { locateBetweenFenceLines } from "../lib/model/frontmatter/fence-lines.js";
import type { File } from "../lib/model/host.js";
import { baseOf, readPage, syntaxFor } from "../lib/model/instructions/imports.js";
import { intentsIn } from "../lib/model/instructions/intent.js";
import { choiceIn, isEmpty, loadedAt } from "../lib/model/instructions/loading.js";
import type { Instructions } from "../lib/model/instructions/nodes.js";
import { filesUnder, isSample, siteOf } from "../lib/model/instructions/sites.js";
import { suggestReplacing } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { isSameFile, realPathOf } from "../lib/project/disk.js";
import { nameOf, parentOf, relativeTo } from "../lib/project/paths.js";
import { isLoaded } from "../lib/run/instructions.js";
import { linesOf } from "../parsers/frontmatter/block.js";
import type { Range } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  textLost: {
    hiddenByEmpty: "This file is empty, but {{reader}} still loads it in place of `{{hidden}}`. Delete it.",
    hiddenByPointer:
      "{{reader}} loads this file in place of `{{hidden}}`, and naming that does not load it. {{advice}}",
    hiddenByPersonal: "{{reader}} loads this file in place of `{{hidden}}`. {{advice}}",
    hiddenBelow:
      "While this file exists, {{reader}} loads no `{{name}}` in a subfolder, and so misses {{hidden}}. Put a `{{own}}` that says `@{{name}}` beside each, or keep all of this text in `{{name}}` alone.",
    miscasedInstructions:
      "{{reader}} finds `{{path}}` only on macOS and Windows, and so not in CI or the cloud. {{advice}}",
    strayInstructions: "No host loads `{{path}}`, and nothing in the project names it. {{advice}}",
  },
  inert: { deadListing: "This entry of `{{key}}` does nothing in {{reader}}, because {{reason}}. {{advice}}" },
};

/** A file that is no longer than this says little more than where to look. */
const POINTER_LENGTH = 600;
const SENDS_READER = /\b(?:read|see|follows?|refer to|consult|source of truth)\b/iu;
const HEAD_LINES = 12;
const MAX_NAMED = 3;

/** Where a file sends its reader to another. One with much text of its own may only mention it. */
function findPointer(text: string, name: string): Range | undefined {
  for (const line of [...linesOf(text.slice(0, 4000), [0, Math.min(text.length, 4000)])].slice(0, HEAD_LINES)) {
    const index = line.text.search(new RegExp(`(?<![\\w-]/|[\\w-])${name.replaceAll(".", "\\.")}`, "u"));
    const isSent = text.length <= POINTER_LENGTH || SENDS_READER.test(line.text.slice(0, index));
    if (index !== -1 && isSent && !line.text.startsWith("#")) {
      return [line.start + index, line.start + index + name.length];
    }
  }
  return undefined;
}

function* checkHidden({ loader, page }: Instructions, file: File, hidden: string): Faults<typeof MESSAGES> {
  const { text, path } = page;
  const syntax = syntaxFor(loader, path);
  const base = baseOf(syntax, path);
  const other = readPage(hidden).content;
  if (!other || text.includes(other.text.trim()) || page.markdown.marks().fault) return;
  // An import that fails has a finding of its own.
  if (intentsIn(page, base, file.root).some((intent) => intent.path === hidden)) return;
  // A file that imports this one only adds what is meant for its own host.
  if (!syntax && intentsIn(other, parentOf(hidden), file.root).some((intent) => intent.path === path)) return;

  const line = `@${posix.relative(base, hidden)}`;
  const advice = syntax ? `Add the line \`${line}\`.` : "Put its text here.";
  const data = { hidden: relativeTo(file.root, hidden), advice };
  const start = locateBetweenFenceLines(text);
  const isPathAlone = `@${text.trim()}` === line;
  const fix = isPathAlone ? insertAt(text.search(/\S/u), "@") : insertAt(0, line + lineBreakOf(text).repeat(2));
  const suggest = syntax && typeof start === "string" ? [{ id: "addKey", data: { entry: line }, fix } as const] : [];
  const range = findPointer(text, nameOf(hidden));
  if (text.trim() === "") yield { id: "hiddenByEmpty", range: [0, 0], data };
  else if (range) yield { id: "hiddenByPointer", range, data, suggest };
  else if (nameOf(path).includes(".local.") && choiceIn(loader, file).chosen.length === 1) {
    yield { id: "hiddenByPersonal", range: restOfLine(text, 0), data, suggest };
  }
}

/** `shared` is hidden too, and the file brings it back, so the files of that name are meant for this host. */
function* checkBelow({ loader, page, imports }: Instructions, { root }: File, shared: string): Faults<typeof MESSAGES> {
  const origin = isSameFile(page.path, shared)
    ? restOfLine(page.text, 0)
    : imports.find(({ path }) => path === shared)?.origin;
  const name = nameOf(shared);
  const missed = (origin ? filesUnder(root) : []).filter((path) => {
    const site = nameOf(path) === name && !isSample(path) ? siteOf(path) : undefined;
    if (site?.root !== root || isEmpty(path) || loader.excludes?.(path, root)) return false;
    // A file beside it answers for it.
    return choiceIn(loader, site).chosen.length === 0 && !loadedAt(loader, site, page).has(realPathOf(path));
  });
  if (!origin || missed.length === 0) return;
  const named = missed.map((path) => `\`${relativeTo(root, path)}\``);
  const hidden = listSome(named, MAX_NAMED);
  yield { id: "hiddenBelow", range: origin, data: { name, own: loader.ownNames[0], hidden } };
}

const unloadedInstructions = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Instructions(node, file) {
      const { loader, page, loads } = node;
      if (!("markdown" in file) || loads === "never" || loads === "imported") return;
      const {
        chosen,
        hidden: [hidden],
      } = choiceIn(loader, file);
      if (hidden === undefined || !chosen.includes(page.path)) return;
      if (loader.emptyHidesNothing && page.text.trim() === "") return;
      if (!loadedAt(loader, file, page).has(realPathOf(hidden))) yield* checkHidden(node, file, hidden);
      else if (loader.hidesBelow && loads === "start") yield* checkBelow(node, file, hidden);
    },
    *StrayInstructions({ advice, isMiscased }, { text, path, root, isInUse }) {
      // Without a sign of its host, `gemini.md` may be a page about it.
      if (isMiscased && !isInUse() && !/^(?:agents|claude)\./iu.test(nameOf(path))) return;
      if (!isMiscased && isLoaded(path, root)) return;
      const id = isMiscased ? "miscasedInstructions" : "strayInstructions";
      yield { id, range: restOfLine(text, 0), data: { path: relativeTo(root, path), advice } };
    },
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
