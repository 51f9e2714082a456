// Where a file lies, and what that makes it to a host.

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
}

export type Location = Omit<Place, "kind">;
