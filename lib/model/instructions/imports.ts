// The files that a host reaches by `@path`.
import { posix } from "node:path";
import { MARKDOWN } from "../../../parsers/markdown/index.js";
import type { Range } from "../../../parsers/tree.js";
import { withoutBom } from "../../document/text.js";
import { remember } from "../../project/cache.js";
import { createReader, exists, inspect, locationOf, realPathOf, type Read } from "../../project/disk.js";
import { documentOf } from "../../project/documents.js";
import { findSimilarName, indexBy } from "../../project/name-index.js";
import { folderAndParents, isInside, nameOf, parentOf, relativeTo } from "../../project/paths.js";
import { spellingOnDisk } from "../../project/spelling.js";
import { listFolder } from "../../project/walk.js";
import type { ImportedFile, ImportSyntax, Loader, Page } from "./nodes.js";
import { isLink, rootOf } from "./sites.js";

export interface Import {
  readonly range: Range;
  /** As the host reads it. */
  readonly written: string;
  /** The file that it loads, if there is one. */
  readonly target?: string;
}

const PROSE_FILE = /\.(?:md|mdc|mdx|markdown|txt)$/iu;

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

/** As `findExactly`, where that is no folder. */
export function findFile(folder: string, written: string): string | undefined {
  const path = findExactly(folder, written);
  return path !== undefined && sizeOf(path) !== undefined ? path : undefined;
}

const namesIn = remember((folder) =>
  indexBy(listFolder(folder).content?.map(({ name }) => name) ?? [], (name) => [name]),
);

/** Mends a path whose last name is one slip from that of a file. A space would end an import or a link. */
export function respell(folder: string, written: string): string | undefined {
  const path = resolve(folder, written);
  // A link to nothing is listed under the very name.
  const fits = (name: string): boolean => name !== nameOf(path) && !/[\s()]/u.test(name);
  const near = findSimilarName(nameOf(path), namesIn(parentOf(path)), fits);
  return near && written.slice(0, written.lastIndexOf(posix.basename(written))) + near;
}

/** No host takes an `@` inside a word for an import, and most texts have no other. */
export function mayImport(text: string): boolean {
  return /(?<![A-Za-z\d])@/u.test(text);
}

export function syntaxFor({ imports }: Loader, path: string): ImportSyntax | undefined {
  return imports?.notIn?.test(path) ? undefined : imports;
}

export function refusesExtension({ extensions }: ImportSyntax, path: string): boolean {
  const extension = posix.extname(path).slice(1).toLowerCase();
  return extension !== "" && extensions?.includes(extension) === false;
}

/** The folder of a link's target, or of any other file. A project behind a link keeps its spelling. */
export function targetFolderOf(path: string): string {
  if (!isLink(path)) return parentOf(path);
  return posix.join(parentOf(path), posix.relative(parentOf(locationOf(path)), parentOf(realPathOf(path))));
}

/** Where the paths in a file start. */
export function baseOf(syntax: ImportSyntax | undefined, path: string): string {
  return syntax?.startsAtTarget ? targetFolderOf(path) : parentOf(path);
}

/** The offset and the path of each word that the host takes for an import. */
export function findWords({ pattern, code }: ImportSyntax, { text, hasBom, markdown }: Page): [number, string][] {
  if (!mayImport(text) || markdown.marks().fault) return [];
  if (!code) {
    return markdown.marks().marks.flatMap(({ offset, within, lead, tail }): [number, string][] => {
      const match = within === "text" && text[offset] === "@" ? pattern.exec(`${lead}@${tail}`) : null;
      return match?.[1] && match.index === lead.length ? [[offset, match[1].replaceAll("\\ ", " ")]] : [];
    });
  }
  const bom = hasBom ? "\uFEFF" : "";
  const outside = bom + text.replace(code, (found) => found.replaceAll("@", "a"));
  const matches = outside.matchAll(new RegExp(pattern, "gu"));
  return Array.from(matches, ({ index, 1: path = "" }) => [index - bom.length, path]);
}

export function importsIn(syntax: ImportSyntax, page: Page): Import[] {
  return findWords(syntax, page).map(([offset, written]) => {
    const isRelative = !/^[/~]/u.test(written) && !refusesExtension(syntax, written);
    const target = isRelative ? findFile(baseOf(syntax, page.path), written) : undefined;
    return { range: [offset, offset + 1 + written.length], written, target };
  });
}

/** Each file comes once, by its shortest way, so neither a cycle nor a web of imports costs more than its files. */
export function followImports(loader: Loader, first: Page, firstDepth = 0): ImportedFile[] {
  const syntax = syntaxFor(loader, first.path);
  const root = rootOf(parentOf(first.path));
  const seen = new Set([realPathOf(first.path)]);
  const found: ImportedFile[] = [];
  function follow(page: Page | undefined, depth: number, origin?: Range): void {
    if (!syntax || !page || depth >= syntax.depth) return;
    for (const { range, target: path } of importsIn(syntax, page)) {
      if (path === undefined || seen.has(realPathOf(path)) || loader.excludes?.(path, root)) continue;
      seen.add(realPathOf(path));
      found.push({ path, by: page.path, origin: origin ?? range, depth: depth + 1, bytes: sizeOf(path) ?? 0 });
    }
  }
  follow(first, firstDepth);
  // The list grows while it is read.
  for (const { path, depth, origin } of found) follow(readPage(path).content, depth, origin);
  return found;
}
