// An `@path` that loads nothing.
import { posix } from "node:path";
import { restOfLine, startsLine } from "../lib/document/edits.js";
import { nearMiss } from "../lib/document/near-miss.js";
import type { File } from "../lib/model/host.js";
import {
  baseOf,
  findExactly,
  findWords,
  importsIn,
  isProse,
  pageOf,
  refusesExtension,
  syntaxFor,
  type Import,
} from "../lib/model/instructions/imports.js";
import { intentsIn, mayBeAbsent, type Intent } from "../lib/model/instructions/intent.js";
import { loadedAt } from "../lib/model/instructions/loading.js";
import type { ImportSyntax, Loader, Page } from "../lib/model/instructions/nodes.js";
import { isSample, isTwin, siteOf } from "../lib/model/instructions/sites.js";
import { suggestEdit, type Data } from "../lib/model/suggestions.js";
import { defineVisitor, type FaultIn } from "../lib/model/visitor.js";
import { remember } from "../lib/project/cache.js";
import { realPathOf } from "../lib/project/disk.js";
import { findSimilarName, indexBy } from "../lib/project/name-index.js";
import { nameOf, parentOf } from "../lib/project/paths.js";
import { listFolder } from "../lib/project/walk.js";
import type { Construct } from "../parsers/markdown/marks.js";
import { inEachPage } from "./instructions/pages.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  textLost: {
    missingImport: "{{where}}There is no `{{path}}`, so this import loads nothing. {{advice}}",
    importOfMany: "{{where}}{{reader}} imports no folder or glob, so this loads nothing. Import each file.",
    importsNotFollowed:
      "{{where}}{{reader}} follows no import in this file, so the model gets the path of `{{path}}` and not its text. Put the text here.",
    refusedImport:
      "{{where}}{{reader}} imports no `{{extension}}` file, so `{{path}}` is not loaded. Import a link to it whose name ends in `.md`.",
    importInBlock: "{{where}}{{reader}} finds no import in {{block}}, so `{{path}}` is not loaded. {{advice}}",
    importTooDeep:
      "{{where}}{{reader}} follows only {{depth}} imports in a row, so `{{path}}` is not loaded. Import it from a file nearer the first.",
    importAfterBom:
      "{{where}}{{reader}} finds no import straight after a byte order mark, so `{{path}}` is not loaded. Save the file without the mark.",
    misspeltImport: "{{where}}{{reader}} {{because}}, so `{{path}}` is not loaded. {{advice}}",
    replacedWord:
      "{{where}}{{reader}} takes `{{word}}` for an import, and sends the model an error in its place. {{advice}}",
  },
  unchecked: { importsUnchecked: "{{where}}The imports in this file were not checked, because {{reason}}. Split it." },
};

type Found = FaultIn<typeof MESSAGES>;

const MAX_PUNCTUATION = 20;
/** Among more files than this, a missing one is not compared with each, and only a single slip is found. */
const MAX_COMPARED = 500;
/** Any other word may be a secret. */
const PLAIN_WORD = /^@[\p{L}./_-]{1,40}$/u;
const BLOCKS: Partial<Record<Construct, Data>> = {
  html: { block: "an HTML block", advice: "Put a blank line above it." },
  indented: { block: "indented code", advice: "Remove the indentation." },
};

const indexOf = remember((folder) =>
  indexBy(listFolder(folder).content?.map(({ name }) => name) ?? [], (name) => [name]),
);

function findNeighbour(path: string): string | undefined {
  const [name, index] = [nameOf(path), indexOf(parentOf(path))];
  // A link to nothing is listed under the very name.
  const isOther = (other: string): boolean => other !== name;
  return index.size > MAX_COMPARED
    ? findSimilarName(name, index, isOther)
    : nearMiss(name, [...index.keys()].filter(isOther));
}

function checkMissing({ range, path, written }: Intent, root: string): Found {
  const near = findNeighbour(path);
  const meant = near && `@${written.slice(0, written.lastIndexOf("/") + 1)}${near}`;
  const advice = meant ? `Write \`${meant}\`.` : "Correct the path, or remove it.";
  const data = { path: posix.relative(root, path), advice };
  return { id: "missingImport", range, data, suggest: suggestEdit(meant, { range, text: meant ?? "" }) };
}

function whyMisread(
  { text, path: holder }: Page,
  { range: [start, end], path, written }: Intent,
  base: string,
): string {
  if (written.startsWith("/")) return "takes a path that starts with `/` as absolute";
  const isPathRight = findExactly(base, written) === path && text.startsWith(written, start + 1);
  if (isPathRight) return "does not take this for an import as it stands";
  return `finds no \`${text.slice(start + 1, end)}\` beside ${base === parentOf(holder) ? "this file" : "this link's target"}`;
}

/** The file exists, and the host reads another path here or none. Absent where we cannot tell what is wrong. */
function checkSpelling(syntax: ImportSyntax, page: Page, intent: Intent): Found | undefined {
  const { text } = page;
  const { range } = intent;
  const [start, end] = range;
  const base = baseOf(syntax, page.path);
  const because = whyMisread(page, intent, base);
  const relative = posix.relative(base, intent.path);
  const readsRight = (word: string): boolean => {
    const [, path] = findWords(syntax, pageOf("", word, false))[0] ?? [];
    return path !== undefined && posix.normalize(path) === relative;
  };
  const meant = [`@${relative}`, `@./${relative}`, `@${relative.replaceAll(" ", "\\ ")}`].find(readsRight);
  if (!meant) return { id: "misspeltImport", range, data: { because, advice: "Rename the file." } };

  const before = text.charAt(start - 1).trim();
  const [after = ""] = text.slice(end, end + MAX_PUNCTUATION).split(/\s/u, 1);
  const spaced = `${before && " "}${meant}${readsRight(meant + after) ? "" : " "}`;
  if (spaced === text.slice(start, end)) return undefined;
  const advice = `Write \`${meant}\`${spaced === meant ? "" : ", with a space on each side"}.`;
  // A space would break the emphasis or the link around it.
  const suggest = /[*_[]/u.test(before) ? [] : suggestEdit(meant, { range, text: spaced });
  return { id: "misspeltImport", range, data: { because, advice }, suggest };
}

function explain(syntax: ImportSyntax, page: Page, intent: Intent, isFound: boolean): Found | undefined {
  const { range, names, path, mark } = intent;
  if (names !== "file") return { id: "importOfMany", range };
  if (isFound) return { id: "importTooDeep", range, data: { depth: syntax.depth } };
  if (refusesExtension(syntax, path)) return { id: "refusedImport", range, data: { extension: posix.extname(path) } };
  const block = syntax.parsesMarkdown && BLOCKS[mark.within];
  if (block) return { id: "importInBlock", range, data: block };
  const isAfterBom = page.hasBom && mark.offset === 0 && !syntax.pattern.test("\uFEFF@a") && !syntax.parsesMarkdown;
  return isAfterBom ? { id: "importAfterBom", range } : checkSpelling(syntax, page, intent);
}

function checkWord({ text }: Page, { range: [start], written }: Import, isInCode: boolean): Found {
  const word = `@${written.replace(/(?<=.)(?:\(.*|[.,:;!?)*"']{1,9})$/u, "")}`;
  const range = [start, start + word.length] as const;
  const replacement = `\`${text.slice(...range)}\``;
  const advice = isInCode ? "Put this code in a fence of backticks." : "Put it in backticks.";
  const suggest = isInCode || word.includes("`") ? [] : suggestEdit(replacement, { range, text: replacement });
  return { id: "replacedWord", range, data: { word: PLAIN_WORD.test(word) ? word : "@…", advice }, suggest };
}

/** `depths` has all that loads, by its real path. */
function* checkPage(loader: Loader, page: Page, file: File, depths: ReadonlyMap<string, number>): Generator<Found> {
  if (!page.text.includes("@")) return;
  const { marks, fault } = page.markdown.marks();
  if (fault) {
    const range = restOfLine(page.text, fault.offset);
    yield { id: "importsUnchecked", range, lost: [0, 0], data: { reason: fault.reason } };
    return;
  }
  const syntax = syntaxFor(loader, page.path);
  const imports = new Map(importsIn(syntax, page).map((one) => [one.range[0], one]));
  // That a host follows none is said once, and only to those who use it.
  let isSaid = !file.isInUse();
  for (const intent of intentsIn(page, baseOf(syntax, page.path), file.root)) {
    const { range, names, path } = intent;
    const { target } = imports.get(range[0]) ?? {};
    if (depths.has(realPathOf(target ?? path))) continue;
    imports.delete(range[0]);
    const data = { path: posix.relative(file.root, path) };
    if (names === "nothing") {
      if (!isTwin(page.path) && !isSample(file.path)) yield checkMissing(intent, file.root);
    } else if (syntax) {
      const found = explain(syntax, page, intent, target !== undefined);
      if (found) yield { ...found, data: { ...data, ...found.data } };
    } else if (!isSaid && names === "file" && (isProse(path) || startsLine(page.text, range[0]))) {
      isSaid = true;
      yield { id: "importsNotFollowed", range, data };
    }
  }
  if (!syntax?.replacesMisses || (depths.get(realPathOf(page.path)) ?? 0) >= syntax.depth) return;
  const inCode = new Set(marks.flatMap(({ offset, within }) => (["fence", "indented"].includes(within) ? offset : [])));
  for (const one of imports.values()) {
    const path = posix.join(parentOf(page.path), one.written);
    if (one.target !== undefined || (isProse(path) && mayBeAbsent(path, file.root))) continue;
    yield checkWord(page, one, inCode.has(one.range[0]));
  }
}

const deadImports = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Instructions(node, file) {
      const { loader, page, imports } = node;
      if (imports.length === 0 && !page.text.includes("@")) return;
      // That a host follows no import in `AGENTS.md` says nothing about its rules.
      if ("frontmatter" in file && !loader.imports) return;
      const depths = loadedAt(loader, siteOf(page.path) ?? { folder: file.root, root: file.root }, page);
      for (const { path, depth } of [{ path: page.path, depth: 0 }, ...imports]) {
        if (!depths.has(realPathOf(path))) depths.set(realPathOf(path), depth);
      }

      yield* inEachPage(node, file, (one) => checkPage(loader, one, file, depths));
    },
  },
});

export default defineRule({
  description: "Disallow an `@path` in instructions that loads nothing",
  severity: "warn",
  hasSuggestions: true,
  reports: [deadImports],
});
