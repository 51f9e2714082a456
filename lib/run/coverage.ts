import type { Folders } from "../model/place.js";
import type { Located } from "./classify.js";

/** Why a run never checks a file that nobody meant to leave out. */
export type Cause =
  /** The config ignores the whole kind. `patterns` are the `ignores` that would bring the file back. */
  | { readonly type: "hiddenByIgnores"; readonly patterns: readonly string[] }
  /** A pattern for folders of some name, such as `test`, catches one of the host's. */
  | { readonly type: "hiddenByFolderName"; readonly patterns: readonly string[] }
  /** The same for a pattern that matches part of a file's name, such as `test-*`. */
  | { readonly type: "hiddenByFileName"; readonly patterns: readonly string[] }
  | { readonly type: "hiddenByFlag" }
  /** No script lints the file. `paths` are the arguments to add to the one under way. */
  | { readonly type: "hiddenByScript"; readonly script: string; readonly paths: string }
  /** The ESLint instance asked about the file before it became ours, and keeps that answer. */
  | { readonly type: "hiddenByInstance" }
  | { readonly type: "cannotBeOpened"; readonly reason: string }
  /** The preset is confined to other files. */
  | { readonly type: "hiddenByFiles" }
  | { readonly type: "hiddenByProcessor"; readonly processor: string }
  | { readonly type: "hiddenByOwnConfig"; readonly config: string }
  /** It lies behind a link, where ESLint's search does not take it for ours. `patterns` would leave it out. */
  | { readonly type: "hiddenByLink"; readonly real: string; readonly patterns: readonly string[] }
  | { readonly type: "coverageUnknown"; readonly reason: string };

export interface Hidden {
  readonly place: Located;
  readonly cause: Cause;
}

/** What a run under an ESLint config makes of the files below it. */
export interface Coverage {
  readonly findHidden: () => readonly Hidden[];
  /** Whether there is such a file that is not left out on purpose. */
  readonly includes: (test: (place: Located) => boolean) => boolean;
}

/** A run as a whole. The ESLint config carries its findings, because every run lints that. */
export interface Run {
  readonly type: "Run";
  /** That of the config. */
  readonly text: string;
  readonly root: string;
  readonly ownFolders: Folders;
  /** The ids of the kinds of file that must exist. */
  readonly required: readonly string[];
  readonly coverage: Coverage;
}

declare module "../model/nodes.js" {
  interface Nodes {
    Run: Run;
  }
}
