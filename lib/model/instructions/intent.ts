// What the author of an `@word` meant. Most are packages, people or aliases, and mean no file.
import { posix } from "node:path";
import type { Mark } from "../../../parsers/markdown/marks.js";
import type { Range } from "../../../parsers/tree.js";
import { exists, inspect, readText } from "../../project/disk.js";
import { gitIgnoredUnder } from "../../project/gitignore.js";
import { folderAndParents, isInside, parentOf, relativeTo } from "../../project/paths.js";
import { findExactly, findFile, findInAnyCase, isProse, mayImport, sizeOf, targetFolderOf } from "./imports.js";
import type { Page } from "./nodes.js";
import { filesMatching } from "./patterns.js";
import { repositoryOf } from "./sites.js";

export interface Intent {
  /** From the `@` to the end of the path. */
  readonly range: Range;
  readonly written: string;
  /** `many` is a folder or a glob. */
  readonly names: "file" | "many" | "nothing";
  /** Where it leads, or would. */
  readonly path: string;
  readonly mark: Mark;
}

const MAX_LINE_LENGTH = 300;
/** Up to the end of the first extension. */
const TO_EXTENSION = /^(?:import +(?!\S*css))?["']?((?:[^\s"'`]+ ){0,3}?[^\s"'`]*?\.[A-Za-z]\w*)(?![\w/\\-]|\.\w)/u;
const PLAIN_PATH = /^[\p{L}\p{N}_.][\p{L}\p{N}_./-]*$/u;
/** In a sentence, `@lib/db.ts` may be how the project's code names `src/lib/db.ts`. */
const MAY_BE_ALIAS = /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css)$/u;
/** Such as `@acme/socket.io`. */
const PACKAGE = /\.(?:io|config|types)$/u;
const DATA_FILE = /\.(?:json|ya?ml|toml)$/u;
const PLACEHOLDER =
  /[<>{}$*[\]|…]|\.{3}|yyyy|(?:^|\/)(?:path\/to\/|(?:your|my)[-_]|(?:example|foo|bar|name|file|filename|xx+|nn+)[./])/iu;
const CAPITAL_ALONE = /(?:^|\/)[NX-Z][./]/u;

/** Whether a missing file may be one that git does not bring along. */
export function mayExistElsewhere(path: string, root: string): boolean {
  const top = repositoryOf(root) ?? root;
  const name = relativeTo(top, path);
  if (!isInside(path, top) || /\.local\.|(?:^|\/)node_modules\//u.test(name)) return true;
  // A submodule may not be checked out, and a link may lead to another checkout.
  const submodules = readText(`${top}/.gitmodules`).content?.match(/(?<=path = ).+/gu) ?? [];
  const isBehindLink = [...folderAndParents(parentOf(path))].some((one) => inspect(one).state === "unreadable");
  return isBehindLink || submodules.some((folder) => isInside(name, folder)) || gitIgnoredUnder(top)(path);
}

/** Whether a path that leads nowhere may still be right, as an example is. */
export function mayBeAbsent(path: string, root: string): boolean {
  const name = posix.relative(root, path);
  return PLACEHOLDER.test(name) || CAPITAL_ALONE.test(name) || mayExistElsewhere(path, root);
}

function findMeantFile(written: string, folders: readonly string[]): string | undefined {
  const name = written.replaceAll("\\ ", " ").replaceAll("\\", "/");
  // `@/lib/utils.ts` is an alias, even where that file exists.
  if (name.startsWith("/") && !isProse(name)) return undefined;
  return folders.map((folder) => findInAnyCase(folder, name)).find((path) => path && sizeOf(path) !== undefined);
}

function looksLikeImport(written: string, base: string, isAlone: boolean): boolean {
  if (!PLAIN_PATH.test(written)) return false;
  if (isProse(written) || /^\.\.?\//u.test(written)) return true;
  if (!written.includes("/")) return isAlone && DATA_FILE.test(written);
  // A package, or a file in one, starts with a scope that is no folder here.
  const isOfPackage = MAY_BE_ALIAS.test(written) || PACKAGE.test(written);
  if (isAlone) return !isOfPackage || findExactly(base, written.replace(/\/.*/u, "")) !== undefined;
  return !MAY_BE_ALIAS.test(written) && findExactly(base, parentOf(written)) !== undefined;
}

function intentOf({ text, path: holder }: Page, mark: Mark, base: string, root: string): Intent | undefined {
  const { offset, within } = mark;
  const [before = ""] = /.*$/u.exec(text.slice(Math.max(0, offset - 20), offset)) ?? [];
  const [rest = ""] = /.*/u.exec(text.slice(offset + 1, offset + MAX_LINE_LENGTH)) ?? [];
  const word = /^\S*/u.exec(rest)?.[0] ?? "";
  const isAlone = /^\s*(?:[-*+] +)?$/u.test(before) && rest.trim() === word;
  if (/[A-Za-z\d/\\]$/u.test(before) || word.startsWith("~") || (within === "indented" && !isAlone)) return undefined;

  const [whole = word, written = ""] = TO_EXTENSION.exec(rest) ?? [];
  const end = offset + 1 + whole.length + Number(/["']/u.test(whole) && /["']/u.test(rest.charAt(whole.length)));
  const found = { range: [offset, end] as const, written: written || word, mark };
  const file = written && findMeantFile(written, [base, parentOf(holder), targetFolderOf(holder), root]);
  // `@types/node in a.ts` names no file with spaces.
  if (file) return { ...found, names: "file", path: file };
  if (!written && !word.startsWith("/") && (word === "README" || (isAlone && /\/|^[A-Z]/u.test(word)))) {
    const path = findExactly(base, word) ?? findFile(base, `${word}.md`) ?? findFile(root, word);
    if (path) return { ...found, names: sizeOf(path) === undefined ? "many" : "file", path };
  }
  if (!word.startsWith(written) || (within !== "text" && !isAlone)) return undefined;
  const path = posix.join(base, found.written);
  const isGlob = written.includes("*") && isProse(written);
  if (isGlob && filesMatching(base, written)?.length) return { ...found, names: "many", path };
  const isImport = written ? looksLikeImport(written, base, isAlone) : isAlone && word.startsWith("./");
  return isImport && !exists(path) && !mayBeAbsent(path, root) ? { ...found, names: "nothing", path } : undefined;
}

/** What is in code or in a comment is not meant as an import. */
export function intentsIn(page: Page, base: string, root: string): Intent[] {
  const { text, markdown } = page;
  return (mayImport(text) ? markdown.marks().marks : []).flatMap((mark) => {
    const isLive = text[mark.offset] === "@" && ["text", "html", "indented"].includes(mark.within);
    return (isLive ? intentOf(page, mark, base, root) : undefined) ?? [];
  });
}
