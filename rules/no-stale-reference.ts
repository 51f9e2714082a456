// A link to a file that is gone, or the path of a skill, command, agent or rule that is.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { isFrontmatterFile, type File } from "../lib/model/host.js";
import { findExactly, pageOf, respell } from "../lib/model/instructions/imports.js";
import { mayBeAbsent } from "../lib/model/instructions/intent.js";
import type { Page } from "../lib/model/instructions/nodes.js";
import { isSample, isTwin, siteOf, topOf } from "../lib/model/instructions/sites.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { realPathOf } from "../lib/project/disk.js";
import { holdsDotFiles } from "../lib/project/dot-files.js";
import { parentOf, relativeTo } from "../lib/project/paths.js";
import type { Construct } from "../parsers/markdown/marks.js";
import { inEachPage, offerPath } from "./instructions/pages.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  textLost: {
    staleReference: "{{where}}There is no `{{path}}`, so the model is sent to a file that it cannot read. {{advice}}",
  },
};

/** Most prompts leave here. */
const MAY_REFER = /\][(:]|\.md|\.toml|\/skills\//u;
/** The start of a link or of a link's definition, and its relative path to a file or a folder. */
const LINK =
  /\](?:\(|(?<!\[\^[^\]]{1,50}\]):[ \t]{1,9})<?(?![a-z][\w+.-]*:|[/~]|www\.)([^\s()<>#?]{1,300})(?<=\.\w+|\/)(?=[\s)>#]|$)/giu;
/** Formatters write `a\_b.md`. */
const ESCAPE = /\\(?=[_*[\]&])/gu;
const DEFINITION_PATH =
  /\.(?:agents|claude|codex|cursor|gemini|github|opencode)\/(?:skills\/[\w-]*\w(?:\/SKILL\.md|\/)?|(?:agents|commands|rules|prompts|instructions)\/[\w./-]{1,200}\.(?:mdc?|toml))(?![\w/<{[$-]|\.[\w.]|\*(?!\*)|(?<=\/)\*|`?\]\()/gu;
/** The sentence gives an example, or has the model make the file. */
const NEED_NOT_EXIST = /\b(?:create|generate|write|written|save|exist|example|such as|e\.g\.)/iu;
const SENTENCE_REACH = 200;

function isHypothetical(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - SENTENCE_REACH), start);
  const [after = ""] = text.slice(end, end + SENTENCE_REACH).split("\n", 1);
  return NEED_NOT_EXIST.test(`${before.slice(before.lastIndexOf("\n") + 1)} ${after}`);
}

function* checkReferences({ path: holder, text, hasBom }: Omit<Page, "markdown">, file: File): Faults<typeof MESSAGES> {
  const { root } = file;
  if (!MAY_REFER.test(text) || isSample(file) || isTwin(file.path)) return;
  // A model may start a path at the file or at the project.
  const folders = [parentOf(holder), parentOf(realPathOf(holder)), root, topOf(root)];
  const { markdown } = pageOf(holder, text, hasBom);
  let marks: Map<number, Construct> | undefined;

  function* check(pattern: RegExp, base: string, ...places: (Construct | undefined)[]): Faults<typeof MESSAGES> {
    for (const { 0: whole, 1: path = whole, index } of text.matchAll(pattern)) {
      const end = index + whole.length;
      const name = unescape(path.replace(ESCAPE, "").replaceAll("&amp;", "&"));
      if (folders.some((folder) => findExactly(folder, name)) || isHypothetical(text, index, end)) continue;
      if (mayBeAbsent(posix.join(base, name), root)) continue;
      marks ??= new Map(markdown.marks().marks.map((one) => [one.offset, one.within]));
      if (!places.includes(marks.get(index))) continue;
      const offer = offerPath([end - path.length, end], respell(base, path));
      yield { id: "staleReference", ...offer, data: { ...offer.data, path, where: "" } };
    }
  }

  yield* check(LINK, parentOf(holder), "destination");
  // What is installed for every project speaks of those projects' files.
  const isInstalled = holdsDotFiles(root) || !(siteOf(file.path) ?? relativeTo(root, file.path).startsWith("."));
  if (!isInstalled) yield* check(DEFINITION_PATH, root, "text", "code");
}

const staleReferences = defineVisitor({
  messages: MESSAGES,
  visit: {
    Definition: (_, file) => (isFrontmatterFile(file) ? checkReferences(file, file) : []),
    Instructions: (node, file) => inEachPage(node, file, (page) => checkReferences(page, file)),
  },
});

export default defineRule({
  description: "Disallow a link to a missing file, and the path of a missing skill, command, agent or rule",
  severity: "warn",
  hasSuggestions: true,
  reports: [staleReferences],
});
