// A link to a file that is gone, or the path of a skill, command, agent or rule that is.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { isFrontmatterFile, type File } from "../lib/model/host.js";
import { pageOf } from "../lib/model/instructions/imports.js";
import { mayBeAbsent } from "../lib/model/instructions/intent.js";
import type { Page } from "../lib/model/instructions/nodes.js";
import { isSample, isTwin, repositoryOf, siteOf } from "../lib/model/instructions/sites.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { exists, realPathOf } from "../lib/project/disk.js";
import { holdsDotFiles } from "../lib/project/dot-files.js";
import { parentOf, relativeTo } from "../lib/project/paths.js";
import { inEachPage } from "./instructions/pages.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  textLost: {
    staleReference:
      "{{where}}There is no `{{path}}`, so the model is sent to a file that it cannot read. Correct or remove it.",
  },
};

/** Most prompts leave here. */
const MAY_REFER = /\][(:]|\.md|\.toml/u;
/** The start of a link or of a link's definition, and its relative path to a file or a folder. */
const LINK =
  /\](?:\(|(?<!\[\^[^\]]{1,50}\]):[ \t]{1,9})<?(?![a-z][\w+.-]*:|[/~]|www\.)([^\s()<>#?]{1,300})(?<=\.\w+|\/)(?=[\s)>#]|$)/giu;
/** Formatters write `a\_b.md`. */
const ESCAPE = /\\(?=[_*[\]&])/gu;
const DEFINITION_PATH =
  /\.(?:agents|claude|codex|cursor|gemini|github|opencode)\/(?:skills\/[\w-]+\/SKILL\.md|(?:agents|commands|rules|prompts|instructions)\/[\w./-]{1,200}\.(?:mdc?|toml))(?![\w/-])/gu;
/** The sentence gives an example, or has the model make the file. */
const NEED_NOT_EXIST = /\b(?:creat|generat|writ[ei]|sav[ei]|exist|example|such as|e\.g\.)/iu;
const SENTENCE_REACH = 200;

function isHypothetical(text: string, start: number, end: number): boolean {
  const before =
    text
      .slice(Math.max(0, start - SENTENCE_REACH), start)
      .split("\n")
      .at(-1) ?? "";
  const [after = ""] = text.slice(end, end + SENTENCE_REACH).split("\n", 1);
  return NEED_NOT_EXIST.test(`${before} ${after}`);
}

function* checkReferences({ path: holder, text, hasBom }: Omit<Page, "markdown">, file: File): Faults<typeof MESSAGES> {
  const { root } = file;
  if (!MAY_REFER.test(text) || isSample(file.path)) return;
  // A model may start a path at the file or at the project.
  const folders = [parentOf(holder), parentOf(realPathOf(holder)), root, repositoryOf(root) ?? root];
  const findGone = (pattern: RegExp, base: string): RegExpExecArray[] =>
    [...text.matchAll(pattern)].filter(({ 0: whole, 1: written = whole, index }) => {
      const name = unescape(written.replace(ESCAPE, "").replaceAll("&amp;", "&"));
      if (folders.some((folder) => exists(posix.join(folder, name)))) return false;
      return !isHypothetical(text, index, index + whole.length) && !mayBeAbsent(posix.join(base, name), root);
    });
  const links = findGone(LINK, parentOf(holder));
  // What is installed for every project speaks of those projects' files.
  const isInstalled = holdsDotFiles(root) || !(siteOf(file.path) ?? relativeTo(root, file.path).startsWith("."));
  const paths = isInstalled ? [] : findGone(DEFINITION_PATH, root);
  if (links.length + paths.length === 0 || isTwin(holder)) return;

  const marks = new Map(
    pageOf(holder, text, hasBom)
      .markdown.marks()
      .marks.map((mark) => [mark.offset, mark.within]),
  );
  const live = [
    ...links.filter(({ index }) => marks.get(index) === "destination"),
    ...paths.filter(({ index }) => marks.get(index) === "text" || marks.get(index) === "code"),
  ];
  for (const { 0: whole, 1: path = whole, index } of live) {
    const end = index + whole.length;
    yield { id: "staleReference", range: [end - path.length, end], data: { path, where: "" } };
  }
}

const staleReferences = defineVisitor({
  messages: MESSAGES,
  visit: {
    *File(_, file, nodes) {
      const isPrompt = isFrontmatterFile(file) && nodes.some(({ type }) => type === "Definition");
      if (isPrompt || nodes.some((node) => node.type === "Instructions" && node.path === file.path)) {
        yield* checkReferences(file, file);
      }
    },
    *Instructions(node, file) {
      if (!isTwin(file.path)) {
        yield* inEachPage(node, file, (page) => (page.path === file.path ? [] : checkReferences(page, file)));
      }
    },
  },
});

export default defineRule({
  description: "Disallow a link to a missing file, and the path of a missing skill, command, agent or rule",
  severity: "warn",
  reports: [staleReferences],
});
