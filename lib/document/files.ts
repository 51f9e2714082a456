import type { Document } from "../../parsers/format.js";
import { FENCE } from "../../parsers/frontmatter/block.js";
import { isReadable, type Frontmatter } from "../../parsers/frontmatter/index.js";
import type { JsonDocument } from "../../parsers/json/index.js";
import type { MarkdownDocument } from "../../parsers/markdown/index.js";
import type { StarlarkDocument } from "../../parsers/starlark/index.js";
import type { TomlDocument } from "../../parsers/toml/index.js";
import type { Range } from "../../parsers/tree.js";
import { lineEnd, restOfLine } from "./edits.js";

// A file's text with its document, in any syntax, and the places in it to point at.
export interface FrontmatterText {
  readonly text: string;
  readonly frontmatter: Frontmatter;
}

export interface JsonText {
  readonly text: string;
  readonly json: JsonDocument;
}

export interface TomlText {
  readonly text: string;
  readonly toml: TomlDocument;
}

export interface MarkdownText {
  readonly text: string;
  readonly markdown: MarkdownDocument;
}

export interface StarlarkText {
  readonly text: string;
  readonly starlark: StarlarkDocument;
}

export type DataText = FrontmatterText | JsonText | TomlText | MarkdownText | StarlarkText;

export function documentIn(file: DataText): Document {
  if ("frontmatter" in file) return file.frontmatter;
  if ("markdown" in file) return file.markdown;
  if ("starlark" in file) return file.starlark;
  return "json" in file ? file.json : file.toml;
}

/** Where to point at a top-level key that is missing: a place that a disable comment can reach. */
export function missingKeyRange(file: DataText): Range {
  if ("toml" in file) return file.toml.root.written[0]?.keyRange ?? [0, 0];
  if ("json" in file) {
    const [start = 0] = file.json.root?.range ?? [];
    return [start, Math.min(start + 1, lineEnd(file.text, start))];
  }
  const { block } = documentIn(file);
  return block && block[1] < file.text.length ? [block[1], block[1] + FENCE.length] : restOfLine(file.text, 0);
}

/** Where to point at a fault of the whole file. Only a readable block has disable comments to stay below. */
export function wholeFileRange(file: DataText): Range {
  return "frontmatter" in file && !isReadable(file.frontmatter) ? restOfLine(file.text, 0) : missingKeyRange(file);
}

/** Where the prompt starts. */
export function promptStart({ text, frontmatter: { block } }: FrontmatterText): number {
  return block ? text.indexOf("\n", block[1]) + 1 || text.length : 0;
}

/** A key and its value as the file's syntax has them, for a message. */
export function exampleIn(file: DataText, key: string, word: string): string {
  if ("frontmatter" in file) return `${key}: ${word}`;
  return "json" in file ? `"${key}": "${word}"` : `${key} = "${word}"`;
}
