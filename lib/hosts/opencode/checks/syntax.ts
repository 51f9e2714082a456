// OpenCode loads a file whose frontmatter it cannot read, with no keys and the whole file as its prompt.
import { FENCE } from "../../../../parsers/frontmatter/block.js";
import { lineStart, restOfLine, type Edit } from "../../../document/edits.js";
import { quote } from "../../../document/frontmatter-edits.js";
import { defineCheck, type Fault, type Faults } from "../../shared/check.js";
import { findLostText, LOST_TEXT } from "../../shared/lost-text.js";
import { findSyntaxFaults, SYNTAX_FAULTS } from "../../shared/strict-frontmatter.js";
import type { MarkdownFile } from "../files.js";
import { FRONTMATTER, isNeverClosed, isScript } from "../frontmatter.js";
import { isValidAfter, quoteColons, tryRepair } from "../repair.js";
import { explain } from "./define.js";

const TYPES = [...SYNTAX_FAULTS, "displaced", "refusedFrontmatter", "readLeniently"] as const;
type SyntaxFault = Fault<(typeof TYPES)[number]>;

const BLOCK_OF_KEYS = /^---[ \t]*\r?\n(?:name|description|mode|model|agent|tools|permission):/mu;
/** An unquoted pattern that starts with `*`, or an unquoted value. */
const QUOTABLE = /^(\s+)(\*[^:]*)(?=:)|^([\w-]+:[ \t]+)(\S(?:.*\S)?)/u;

function outcomeFor({ kind }: MarkdownFile): string {
  return kind === "command"
    ? "this command loses its settings and sends them as part of its prompt"
    : "this agent loads without its model and its limits";
}

/** A block of keys below nothing but comments and headings. Further down, it is more likely an example. */
function findDisplaced({ text }: MarkdownFile): number | undefined {
  const start = text.search(BLOCK_OF_KEYS);
  const above = text.slice(0, Math.max(0, start)).replace(/<!--.*?(?:-->|$)|(?<=^|\n)#[^\n]*/gsu, "");
  return start > 0 && above.trim() === "" ? start : undefined;
}

function quoteAt({ text }: MarkdownFile, offset: number): Edit | undefined {
  const [start, end] = restOfLine(text, lineStart(text, offset));
  const [, indent, pattern, key = "", value] = QUOTABLE.exec(text.slice(start, end)) ?? [];
  const [word, from] = [pattern ?? value, start + (indent ?? key).length];
  const edit = word === undefined ? undefined : { range: [from, from + word.length] as const, text: quote(word) };
  return edit && isValidAfter(text, [edit]) ? edit : undefined;
}

function explainInvalid(file: MarkdownFile, fault: SyntaxFault): SyntaxFault {
  const outcome = outcomeFor(file);
  if (isNeverClosed(file)) {
    return { type: "unterminated", range: [0, FENCE.length], data: { outcome } };
  }
  const repair = tryRepair(file);
  const fix = quoteColons(file);
  const range = fix?.[0]?.range ?? fault.range;
  const suggest = fix ? [] : [{ type: "quote", fix: quoteAt(file, range[0]) }];
  if (repair === "rescued") {
    const problem = "This is not valid YAML, and OpenCode's repair of it lasts only until a reload";
    const data = explain(problem, `from then on ${outcome}`, "Quote the value.");
    return { type: "refusedFrontmatter", range, data, fix, suggest };
  }
  const data = { ...fault.data, outcome: repair === "skipped" ? "OpenCode skips this file" : outcome };
  return { type: fix ? "needsQuotes" : fault.type, range, data, fix, suggest };
}

export const checkSyntax = defineCheck(TYPES, function* (file: MarkdownFile): Faults<typeof TYPES> {
  const { text, frontmatter } = file;
  const outcome = outcomeFor(file);
  if (isScript(text)) {
    const data = explain("OpenCode runs this block as JavaScript", "it cannot be checked", "Write it as YAML.");
    yield { type: "refusedFrontmatter", range: restOfLine(text, 0), data };
    return;
  }
  if (frontmatter.status === "valid" && isNeverClosed(file)) {
    const data = explain("This `---` is never closed", "OpenCode finds no prompt", "Add a `---` line below the keys.");
    yield { type: "readLeniently", range: [0, FENCE.length], data };
  }
  for (const fault of findSyntaxFaults(FRONTMATTER, file, outcome)) {
    if (fault.type === "invalidYaml" || fault.type === "needsQuotes") yield explainInvalid(file, fault);
    else if (fault.type === "noFrontmatter") {
      // A file needs no frontmatter: `opencode.json` can hold its keys.
      const start = findDisplaced(file);
      if (start !== undefined) yield { type: "displaced", range: restOfLine(text, start), data: { outcome } };
    } else if (fault.type !== "emptyFile") yield fault;
  }
});

export const checkDescription = defineCheck(LOST_TEXT, (file: MarkdownFile) => {
  const description = file.frontmatter.root.entries.get("description");
  return description ? findLostText(file, description, "prose") : [];
});
