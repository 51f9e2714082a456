import type { Linter } from "eslint";
import { countParses } from "../../../parsers/create-parser.js";
import { isFixable, noteRawText } from "../../linted-file.js";
import { printable, withoutBom, printableLines } from "../../text.js";
import { noteOwnProcessor } from "../coverage/search-log.js";
import { confineToFrontmatter } from "./confine.js";
import { isOurs, processorMeta } from "./shared.js";

type Messages = Linter.LintMessage[];

/** The plugins whose rules know our trees, such as `yml` and `jsonc`, under the names that configs give them. */
const DATA_PLUGIN = /(?:ya?ml|json).*\//iu;

const REPLACED_PARSER =
  "This file was read as a script, because a later entry of the ESLint config replaces its parser. Move the agent-config preset to the end of the config.";

/** ESLint repeats a file's text in some messages, such as the one for a directive that names an unknown rule. */
function makePrintable(message: Linter.LintMessage): Linter.LintMessage {
  const ruleId = message.ruleId && printable(message.ruleId);
  return { ...message, ruleId, message: printableLines(message.message) };
}

/** Any other rule was meant for scripts, and runs here only because its entry has no `files`. */
function isMeantForFile({ ruleId }: Linter.LintMessage, text: string): boolean {
  return ruleId !== null && (DATA_PLUGIN.test(ruleId) || (ruleId.includes("/") && text.includes(ruleId)));
}

interface Handling {
  /** Holds other plugins' rules to the part of the file that our tree covers. */
  readonly confine: (messages: Messages, text: string) => Messages;
  /** Any text is Markdown, so there a parsing error means that the wrong parser ran. */
  readonly parsesAnyText: boolean;
}

function sift(messages: Messages, text: string, isOurTree: boolean, { confine, parsesAnyText }: Handling): Messages {
  if (messages.every(isOurs)) return messages;
  if (!isOurTree) {
    return messages.map((message) =>
      parsesAnyText && message.fatal && message.message.startsWith("Parsing error")
        ? { ...message, message: REPLACED_PARSER }
        : message,
    );
  }
  const kept = messages.filter((message) => isOurs(message) || message.ruleId === null);
  const others = messages.filter((message) => !isOurs(message) && isMeantForFile(message, text));
  return [...kept, ...confine(others, text)].sort((a, b) => a.line - b.line || a.column - b.column);
}

/**
 * Hands the file on whole. That displaces a processor such as `@eslint/markdown`'s, under which every rule on the file
 * would silently vanish. Where our parser made the tree, it also holds back the rules that were meant for scripts.
 */
function passThrough(name: string, handling: Handling): Linter.Processor {
  // ESLint lints one file at a time, from `preprocess` to `postprocess` without a pause.
  let current = { text: "", parsesBefore: 0 };
  return {
    // ESLint reads this from the one processor that a file's config ends up with.
    get meta() {
      noteOwnProcessor();
      return processorMeta(name);
    },
    supportsAutofix: true,
    preprocess(text) {
      current = { text, parsesBefore: countParses() };
      noteRawText(text);
      return [text];
    },
    postprocess([messages = []]) {
      const { text, parsesBefore } = current;
      noteRawText(undefined);
      const shown = sift(messages, withoutBom(text), countParses() !== parsesBefore, handling).map(makePrintable);
      // ESLint writes the whole file for any rule's fix, and for the removal of an unused directive.
      if (shown.some(({ fix }) => fix) && !isFixable(withoutBom(text))) for (const message of shown) delete message.fix;
      return shown;
    },
  };
}

export const PASS_THROUGH: Record<"definition" | "json", Linter.Processor> = {
  definition: passThrough("definition", { confine: confineToFrontmatter, parsesAnyText: true }),
  json: passThrough("json", { confine: (messages) => messages, parsesAnyText: false }),
};
