// The folders that a team passes to `createConfig`.
import { posix } from "node:path";
import type { FileKind } from "../linted-file.js";
import { GLOBAL_HARNESS_FILE, STANDARD_FOLDERS } from "../project/classify.js";
import type { Folders } from "../project/places.js";

/** Where each kind of file lies in such a folder. */
const PATTERNS: Partial<Record<FileKind, [keyof Folders, string]>> = {
  agent: ["agents", "**/*.md"],
  command: ["commands", "**/*.md"],
  skill: ["skills", "*/SKILL.md"],
  misplaced: ["skills", "**/*.md"],
  harness: ["openspec", `{${GLOBAL_HARNESS_FILE},changes/*/harness.json}`],
};

const NOT_BELOW = /^(?:\.{0,2}(?:\/|$)|\w:)/u;
const WILDCARD = /[*?{[]/u;
const GLOB_SYNTAX = /[!#()*?[\]{}]/gu;

export function literalGlob(path: string): string {
  return path.replace(GLOB_SYNTAX, "\\$&");
}

function readFolder(folder: string): string {
  const normalized = posix.normalize(folder.replaceAll("\\", "/")).replace(/\/$/u, "");
  if (NOT_BELOW.test(normalized) || WILDCARD.test(normalized)) {
    throw new TypeError(`createConfig needs a plain folder below the ESLint config, not "${folder}".`);
  }
  return normalized;
}

function readOption(key: string, folders: unknown = []): string[] {
  const keys = Object.keys(STANDARD_FOLDERS);
  if (!keys.includes(key)) throw new TypeError(`createConfig has no option "${key}". Use: preset, ${keys.join(", ")}.`);
  if (!Array.isArray(folders) || !folders.every((folder) => typeof folder === "string")) {
    throw new TypeError(`createConfig needs a list of folders as "${key}".`);
  }
  return folders.map(readFolder);
}

/** Throws on a slip in the options, which would otherwise leave a folder unchecked. */
export function readOwnFolders(options: Folders): Folders {
  return Object.fromEntries(Object.entries(options).map(([key, folders]) => [key, readOption(key, folders)]));
}

/** The globs, relative to the ESLint config, under which a kind of file can lie. */
export function ownGlobs(kind: FileKind, folders: Folders): string[] {
  const place = PATTERNS[kind];
  if (!place) return [];
  const [key, pattern] = place;
  return (folders[key] ?? []).map((folder) => `${literalGlob(folder)}/${pattern}`);
}
