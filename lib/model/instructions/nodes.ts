// Files such as `CLAUDE.md`, whose text a host sends to the model.
import type { Dialect } from "../../../parsers/frontmatter/index.js";
import type { MarkdownDocument } from "../../../parsers/markdown/index.js";
import type { Range, Value } from "../../../parsers/tree.js";
import type { File, Reader } from "../host.js";

/** How a host finds an `@path`, and what it makes of one. */
export interface ImportSyntax {
  /** Matches from the `@`, and captures the path. */
  readonly pattern: RegExp;
  /** What it passes over as code. Without this, it looks in the text nodes of parsed Markdown. */
  readonly code?: RegExp;
  /** How many imports in a row it follows. */
  readonly depth: number;
  /** The only ones that it takes, in lower case. A file may also have none. */
  readonly extensions?: readonly string[];
  /** In a file that is a link, a path starts at the link's target. */
  readonly startsAtTarget?: true;
  /** It puts an error in the place of a word that names no file. */
  readonly replacesMisses?: true;
  /** Matches the paths of the files from which it follows none. */
  readonly notIn?: RegExp;
}

/** How one host loads instruction files. */
export interface Loader {
  /** Which of the host's programs was measured. Defaults to the host itself. */
  readonly reader?: Reader;
  /** Paths from a folder, in groups. The first group that has a file there hides the later ones. */
  readonly choices: (root: string) => readonly (readonly string[])[];
  /** The names for which it counts even where nothing shows that it is in use. */
  readonly ownNames: readonly string[];
  /** Whether a file with this text hides no other. */
  readonly isBlank?: (text: string) => boolean;
  /** What hides a name in the project's folder hides it in every folder below. */
  readonly hidesBelow?: true;
  readonly ignoresCase?: true;
  /** The files that it loads besides, as its settings may list them. */
  readonly listed?: (root: string) => readonly string[];
  /** The nodes for the keys of its `settings` kind that name instruction files. */
  readSettings?(file: File): Iterable<DeadListing | Instructions>;
  /** Whether its settings leave a file out. */
  readonly excludes?: (path: string, root: string) => boolean;
  readonly imports?: ImportSyntax;
  /** How many bytes it takes of the files on the way from the repository's top to a folder, and the key that says so. */
  readonly budget?: { readonly bytesIn: (folder: string) => number; readonly setting: string };
  /** Finds the block at the top of a file that it drops as frontmatter. */
  readonly droppedBlock?: Dialect["locateBlock"];
  /** Paths that people take for its own, each with what to do instead. `*` stands for any text. */
  readonly strays?: Readonly<Record<string, string>>;
}

/** A Markdown file. */
export interface Page {
  readonly path: string;
  readonly text: string;
  readonly hasBom: boolean;
  readonly markdown: MarkdownDocument;
}

export interface ImportedFile {
  readonly path: string;
  /** The file that imports it. */
  readonly by: string;
  /** Where, in the first file, the import stands that leads to it. */
  readonly origin: Range;
  /** How many imports lead to it. */
  readonly depth: number;
  readonly bytes: number;
}

/** A file whose text is meant for the model, and what one reader loads of it. */
export interface Instructions {
  readonly type: "Instructions";
  /** That of the file itself, or of one that a setting in it lists. */
  readonly path: string;
  /** `later` is when the host works in its folder or on a rule's paths, and `imported` is only through another file. */
  readonly loads: "start" | "later" | "imported" | "never";
  /** Why it never loads, as a clause. */
  readonly offBecause?: string;
  readonly bytes: number;
  /** Set only for a file that is cut. */
  readonly keptBytes?: number;
  /** All that loads through it. */
  readonly imports: readonly ImportedFile[];
  readonly loader: Loader;
  readonly page: Page;
  /** Where a setting lists it. */
  readonly listedAt?: Range;
}

/** An entry of a setting that should name instruction files, and names none. */
export interface DeadListing {
  readonly type: "DeadListing";
  readonly key: string;
  readonly value: Value;
  /** Completes "because …". */
  readonly reason: string;
  /** What to write instead. */
  readonly meant?: string;
}

declare module "../nodes.js" {
  interface Nodes {
    Instructions: Instructions;
    DeadListing: DeadListing;
  }
}
