// An `@path` that loads nothing.
import { posix } from "node:path";
import { insertAt, lineBreakOf, lineStart, remove, restOfLine, startsLine, type Edit } from "../lib/document/edits.js";
import type { File } from "../lib/model/host.js";
import {
  baseOf,
  findExactly,
  findWords,
  importsIn,
  isProse,
  mayImport,
  pageOf,
  refusesExtension,
  respell,
  syntaxFor,
  targetFolderOf,
  type Import,
} from "../lib/model/instructions/imports.js";
import { intentsIn, mayExistElsewhere, type Intent } from "../lib/model/instructions/intent.js";
import { loadedAt } from "../lib/model/instructions/loading.js";
import type { ImportSyntax, Instructions, Loader, Page } from "../lib/model/instructions/nodes.js";
import { isSample, isTwin, siteOf } from "../lib/model/instructions/sites.js";
import { suggestEdit } from "../lib/model/suggestions.js";
import { defineVisitor, type FaultIn } from "../lib/model/visitor.js";
import { realPathOf } from "../lib/project/disk.js";
import { parentOf } from "../lib/project/paths.js";
import type { Mark } from "../parsers/markdown/marks.js";
import { inEachPage, offerPath } from "./instructions/pages.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  textLost: {
    missingImport: "{{where}}There is no `{{path}}`, so this import loads nothing. {{advice}}",
    importOfMany: "{{where}}{{reader}} imports no folder or glob, so this loads nothing. Import each file.",
    importsNotFollowed:
      "{{where}}{{reader}} follows no import in this file, so the model gets the path of `{{path}}` and not its text. Put the text here.",
    refusedImport:
      "{{where}}{{reader}} imports no `{{extension}}` file, so `{{path}}` is not loaded. Import a link to it whose name ends in `.md`.",
    importInBlock:
      "{{where}}{{reader}} finds no import in {{block}}, so `{{path}}` is not loaded. Start a paragraph with it, without indentation.",
    importThroughLink:
      "{{where}}{{reader}} starts this path at the link and not at its target, so `{{path}}` is not loaded. Replace the link with a file that imports its target.",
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
/** All that loads, by its real path, with the number of imports that lead to it. */
type Depths = ReadonlyMap<string, number>;

const MAX_PUNCTUATION = 20;
/** Any other word may be a secret. */
const PLAIN_WORD = /^@[\p{L}./_-]{1,40}$/u;

function whyMisread({ text, path: holder }: Page, { range, path, written }: Intent, base: string): string {
  if (written.startsWith("/")) return "takes a path that starts with `/` as absolute";
  const word = text.slice(range[0] + 1, range[1]);
  if (findExactly(base, word) === path) return "does not take this for an import as it stands";
  return `finds no \`${word}\` beside ${base === parentOf(holder) ? "this file" : "this link's target"}`;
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

/** Makes an import the first word of a paragraph. */
function startParagraph(text: string, { offset, within }: Mark): Edit {
  if (!startsLine(text, offset)) return insertAt(offset, lineBreakOf(text).repeat(2));
  return { range: [lineStart(text, offset), offset], text: within === "html" ? lineBreakOf(text) : "" };
}

/** Why a host that follows imports finds no file here. */
function explain(syntax: ImportSyntax, page: Page, intent: Intent): Found | undefined {
  const { range, names, path, written, mark } = intent;
  if (names === "many") return { id: "importOfMany", range };
  if (refusesExtension(syntax, path)) return { id: "refusedImport", range, data: { extension: posix.extname(path) } };
  if (!syntax.code && mark.within !== "text") {
    const data = { block: mark.within === "html" ? "an HTML block" : "indented code" };
    return {
      id: "importInBlock",
      range,
      data,
      suggest: [{ id: "startParagraph", fix: startParagraph(page.text, mark) }],
    };
  }
  if (page.hasBom && mark.offset === 0 && syntax.code && !syntax.pattern.test("\uFEFF@a.md")) {
    return { id: "importAfterBom", range, suggest: [{ id: "removeBom", fix: remove([-1, 0]) }] };
  }
  // Another path would be wrong for those who read the file under its own name.
  const [base, targetFolder] = [baseOf(syntax, page.path), targetFolderOf(page.path)];
  const suitsTarget = base !== targetFolder && findExactly(targetFolder, written) === path;
  return suitsTarget ? { id: "importThroughLink", range } : checkSpelling(syntax, page, intent);
}

function checkWord({ text }: Page, { range: [start], written }: Import, isInCode: boolean): Found {
  const word = `@${written.replace(/(?<=.)(?:\(.*|[.,:;!?)*"']{1,9})$/u, "")}`;
  const range = [start, start + word.length] as const;
  const replacement = `\`${text.slice(...range)}\``;
  const advice = isInCode ? "Put this code in a fence of backticks." : "Put it in backticks.";
  const suggest = isInCode || word.includes("`") ? [] : suggestEdit(replacement, { range, text: replacement });
  return { id: "replacedWord", range, data: { word: PLAIN_WORD.test(word) ? word : "@…", advice }, suggest };
}

/** Whether a file is a rule, which the host loads whatever imports it. */
function loadsByItself(loader: Loader, path: string, { open }: File): boolean {
  const { nodes = [] } = open(path) ?? {};
  return nodes.some((node) => node.type === "Instructions" && node.loader === loader && node.loads === "start");
}

function* checkPage({ loader, path: first }: Instructions, page: Page, file: File, depths: Depths): Generator<Found> {
  const { root } = file;
  const { marks, fault } = page.markdown.marks();
  if (fault) {
    const range = restOfLine(page.text, fault.offset);
    yield { id: "importsUnchecked", range, lost: [0, 0], data: { reason: fault.reason } };
    return;
  }
  const syntax = syntaxFor(loader, first);
  const base = baseOf(syntax, page.path);
  const imports = new Map(syntax && importsIn(syntax, page).map((one) => [one.range[0], one]));
  // That a host follows none is said once, and only to those who use it.
  let isSaid = !file.isInUse();
  for (const intent of intentsIn(page, base, root)) {
    const { range, names, path, written } = intent;
    const { target } = imports.get(range[0]) ?? {};
    if (depths.has(realPathOf(target ?? path)) || (names === "file" && loadsByItself(loader, path, file))) continue;
    imports.delete(range[0]);
    let found: Found | undefined;
    if (names === "nothing") {
      if (isTwin(page.path) || isSample(file)) continue;
      found = { id: "missingImport", ...offerPath(range, respell(base, written), "@") };
    } else if (syntax) {
      if (loader.excludes?.(path, root)) continue;
      found = target ? { id: "importTooDeep", range, data: { depth: syntax.depth } } : explain(syntax, page, intent);
    } else if (!isSaid && names === "file" && (isProse(path) || startsLine(page.text, range[0]))) {
      isSaid = true;
      found = { id: "importsNotFollowed", range };
    }
    if (found) yield { ...found, data: { path: posix.relative(root, path), ...found.data } };
  }
  if (!syntax?.replacesMisses || (depths.get(realPathOf(page.path)) ?? 0) >= syntax.depth) return;
  const inCode = new Set(marks.flatMap(({ offset, within }) => (["fence", "indented"].includes(within) ? offset : [])));
  for (const one of imports.values()) {
    const path = posix.join(base, one.written);
    if (one.target !== undefined || (isProse(path) && mayExistElsewhere(path, root))) continue;
    yield checkWord(page, one, inCode.has(one.range[0]));
  }
}

const deadImports = defineVisitor({
  messages: MESSAGES,
  visit: {
    *Instructions(node, file) {
      const { loader, page, imports } = node;
      // That a host follows no import in `AGENTS.md` says nothing about its rules.
      if (!mayImport(page.text) || ("frontmatter" in file && !syntaxFor(loader, page.path))) return;
      const depths = loadedAt(loader, siteOf(page.path) ?? { folder: file.root, root: file.root }, page);
      for (const { path, depth } of [{ path: page.path, depth: 0 }, ...imports]) {
        if (!depths.has(realPathOf(path))) depths.set(realPathOf(path), depth);
      }
      yield* inEachPage(node, file, (one) => (mayImport(one.text) ? checkPage(node, one, file, depths) : []));
    },
  },
});

export default defineRule({
  description: "Disallow an `@path` in instructions that loads nothing",
  severity: "warn",
  hasSuggestions: true,
  reports: [deadImports],
});
