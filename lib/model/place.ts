// Where a file lies, and what that makes it to a host.
import { win32 } from "node:path";
import type { Value } from "../../parsers/tree.js";
import { stringOf } from "../document/values.js";
import { isRepository } from "../project/disk.js";
import { folderAndParents, normalizePath } from "../project/paths.js";

/** Folders by the `createConfig` option that names them, such as `agents`. Each is relative to its project. */
export type Folders = Readonly<Partial<Record<string, readonly string[]>>>;

/**
 * How a host comes to read a file.
 * - `owner`: it lies in the host's own places.
 * - `inventor`: others read it too, and it is this host's own wherever that is in use, as `.mcp.json` is Claude Code's.
 * - `usual`: it is meant for several hosts. Where none of them is in use, they all count.
 * - `guest`: it is another host's, and counts only where this one is in use.
 * - `possible`: nothing says who reads it.
 */
export type Role = "owner" | "inventor" | "usual" | "guest" | "possible";

/** What a path is to a host that reads it. */
export interface Place {
  /** Its key in the host's `files`. The kind `misplaced` is a would-be file that the host never opens. */
  readonly kind: string;
  readonly path: string;
  /** The folder that the host searches for this kind. */
  readonly folder: string;
  /** The project's folder. */
  readonly root: string;
  /** Defaults to `owner`. */
  readonly role?: Role;
  /** It is the target of the link that is being checked, and has its findings at its own path. */
  readonly isLintedApart?: boolean;
}

export type Location = Omit<Place, "kind">;

/** Where a path that a file names leads. Absent for one that differs by machine. */
export function followPath(value: Value | undefined, folder: string): string | undefined {
  const written = stringOf(value);
  if (written === undefined || written.startsWith("~") || win32.isAbsolute(written)) return undefined;
  return normalizePath(written, folder);
}

/** The folders above a project, up to the top of its repository. Outside one there are none. */
export function foldersAbove(root: string): string[] {
  const folders = [...folderAndParents(root)];
  return folders.slice(1, folders.findIndex(isRepository) + 1);
}
