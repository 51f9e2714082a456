// The files that a host reaches by `@path`.
import { posix } from "node:path";
import { MARKDOWN } from "../../../parsers/markdown/index.js";
import type { Range } from "../../../parsers/tree.js";
import { withoutBom } from "../../document/text.js";
import { createReader, exists, inspect, locationOf, realPathOf, type Read } from "../../project/disk.js";
import { documentOf } from "../../project/documents.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { spellingOnDisk } from "../../project/spelling.js";
import type { ImportedFile, ImportSyntax, Loader, Page } from "./nodes.js";

export interface Import {
  readonly range: Range;
  /** As the host reads it. */
  readonly written: string;
  /** The file that it loads, if there is one. */
  readonly target?: string;
}

const PROSE_FILE = /\.(?:md|mdc|mdx|markdown|txt)$/iu;
const IN_BACKTICKS = /(`{1,20})[^]*?\1/gu;

export function pageOf(path: string, text: string, hasBom: boolean): Page {
  return { path, text, hasBom, markdown: documentOf(MARKDOWN, path, text) };
}

export const readPage = createReader((rawText, path): Read<Page> => {
  const text = withoutBom(rawText);
  return { state: "read", content: pageOf(path, text, text !== rawText) };
});

export function isProse(path: string): boolean {
  return PROSE_FILE.test(path);
}

/** Absent for all but a file. */
export function sizeOf(path: string): number | undefined {
  const stats = inspect(path).content;
  return stats?.isFile() ? stats.size : undefined;
}

function resolve(folder: string, written: string): string {
  return posix.join(folder, written).replace(/(?<=.)\/$/u, "");
}

/** Where a relative path leads on a disk that ignores letter case, as it is spelt there. */
export function findInAnyCase(folder: string, written: string): string | undefined {
  const path = resolve(folder, written);
  const top = [...folderAndParents(folder)].find((one) => isInside(path, one)) ?? "";
  return spellingOnDisk(top, relativeTo(top, path));
}

/** Where a relative path leads on every disk. */
export function findExactly(folder: string, written: string): string | undefined {
  const path = resolve(folder, written);
  return exists(path) && findInAnyCase(folder, written) === path ? path : undefined;
}

export function syntaxFor({ imports }: Loader, path: string): ImportSyntax | undefined {
  return imports?.notIn?.includes(nameOf(path)) ? undefined : imports;
}

export function refusesExtension({ refusedExtensions = [] }: ImportSyntax, path: string): boolean {
  return refusedExtensions.includes(posix.extname(path).slice(1).toLowerCase());
}

/** Where the paths in a file start. */
export function baseOf(syntax: ImportSyntax | undefined, path: string): string {
  const isLink = realPathOf(path) !== locationOf(path);
  if (!syntax?.startsAtTarget || !isLink) return parentOf(path);
  // The project may itself lie behind a link, and keeps its spelling.
  return posix.join(parentOf(path), posix.relative(parentOf(locationOf(path)), parentOf(realPathOf(path))));
}

/** The offset and the path of each word that the host takes for an import. */
export function findWords({ pattern, parsesMarkdown }: ImportSyntax, page: Page): [number, string][] {
  const { text, hasBom, markdown } = page;
  if (!text.includes("@") || markdown.marks().fault) return [];
  if (parsesMarkdown) {
    return markdown.marks().marks.flatMap(({ offset, within, lead, tail }): [number, string][] => {
      const match = within === "text" && text[offset] === "@" ? pattern.exec(`${lead}@${tail}`) : null;
      return match?.[1] && match.index === lead.length ? [[offset, match[1].replaceAll("\\ ", " ")]] : [];
    });
  }
  const outside = text.replace(IN_BACKTICKS, (code) => code.replaceAll("@", "a"));
  const bom = hasBom ? "\uFEFF" : "";
  const matches = (bom + outside).matchAll(new RegExp(pattern, "gu"));
  return Array.from(matches, ({ index, 1: path = "" }) => [index - bom.length, path]);
}

export function importsIn(syntax: ImportSyntax | undefined, page: Page): Import[] {
  if (!syntax) return [];
  return findWords(syntax, page).map(([offset, written]) => {
    const isRelative = !/^[/~]/u.test(written) && !refusesExtension(syntax, written);
    const path = isRelative ? findExactly(baseOf(syntax, page.path), written) : undefined;
    const target = path !== undefined && sizeOf(path) !== undefined ? path : undefined;
    return { range: [offset, offset + 1 + written.length], written, target };
  });
}

/** Each file comes once, by its shortest way, so neither a cycle nor a web of imports costs more than its files. */
export function followImports(loader: Loader, first: Page, firstDepth = 0): ImportedFile[] {
  const syntax = syntaxFor(loader, first.path);
  const seen = new Set([realPathOf(first.path)]);
  const found: ImportedFile[] = [];
  function follow(page: Page | undefined, depth: number, origin?: Range): void {
    if (!syntax || !page || depth >= syntax.depth) return;
    for (const { range, target: path } of importsIn(syntax, page)) {
      if (path === undefined || seen.has(realPathOf(path))) continue;
      seen.add(realPathOf(path));
      found.push({ path, by: page.path, origin: origin ?? range, depth: depth + 1, bytes: sizeOf(path) ?? 0 });
    }
  }
  follow(first, firstDepth);
  // The list grows while it is read.
  for (const { path, depth, origin } of found) if (isProse(path)) follow(readPage(path).content, depth, origin);
  return found;
}
