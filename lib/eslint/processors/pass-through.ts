import type { Linter } from "eslint";
import type { Format } from "../../../parsers/format.js";
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { printable, printableLines, withoutBom } from "../../document/text.js";
import { noteOwnProcessor } from "../coverage/search-log.js";
import { watchProcessor } from "../internals.js";
import { hasRun, isFixable, noteRawText } from "../linted-file.js";
import { countParses } from "../parser.js";
import { confineToFrontmatter } from "./confine.js";
import { isOurs, processorMeta } from "./shared.js";

type Messages = Linter.LintMessage[];

/** The plugins whose rules know our trees, such as `yml` and `jsonc`, under the names that configs give them. */
const DATA_PLUGIN = /(?:ya?ml|json|toml).*\//iu;

/** Rules that need no tree. Prettier takes any parser as the sign of a script, and a file's name is the host's to choose. */
const TREELESS_RULE = /prettier|file-?name/iu;

const REPLACED_PARSER =
  "This file was read as a script, because a later entry of the ESLint config replaces its parser. Move the agent-config preset to the end of the config.";

/** ESLint repeats a file's text in some messages, such as the one for a directive that names an unknown rule. */
export function makePrintable(message: Linter.LintMessage): Linter.LintMessage {
  const ruleId = message.ruleId && printable(message.ruleId);
  return { ...message, ruleId, message: printableLines(message.message) };
}

/** Any other rule was meant for scripts, and runs here only because its entry has no `files`. */
function isMeantForFile({ ruleId }: Linter.LintMessage, text: string): boolean {
  return ruleId !== null && (DATA_PLUGIN.test(ruleId) || (ruleId.includes("/") && text.includes(ruleId)));
}

function sift(format: Format, messages: Messages, text: string, isOurTree: boolean): Messages {
  if (messages.every(isOurs)) return messages;
  const isMarkdown = format.name === "frontmatter";
  if (!isOurTree) {
    // Any text is Markdown, so if parsing failed and no rule ran, the wrong parser did.
    const isMisparsed = isMarkdown && !hasRun();
    return messages
      .filter((message) => isOurs(message) || !TREELESS_RULE.test(message.ruleId ?? ""))
      .map((message) => (isMisparsed && message.fatal ? { ...message, message: REPLACED_PARSER } : message));
  }
  const kept = messages.filter((message) => isOurs(message) || message.ruleId === null);
  const others = messages.filter((message) => !isOurs(message) && isMeantForFile(message, text));
  const confined = isMarkdown ? confineToFrontmatter(format as Format<Frontmatter>, others, text) : others;
  return [...kept, ...confined].sort((a, b) => a.line - b.line || a.column - b.column);
}

/**
 * Hands the file on whole. That displaces a processor such as `@eslint/markdown`'s, under which every rule on the file
 * would silently vanish. It also holds back the rules that were meant for scripts.
 */
export function createProcessor(syntax: Format["name"], formatOf: (path: string) => Format): Linter.Processor {
  let current = { text: "", parsesBefore: 0 };
  const processor: Linter.Processor = {
    meta: processorMeta(syntax),
    supportsAutofix: true,
    preprocess(text) {
      current = { text, parsesBefore: countParses() };
      noteRawText(text);
      return [text];
    },
    postprocess([messages = []], path) {
      const { text, parsesBefore } = current;
      const shown = sift(formatOf(path), messages, withoutBom(text), countParses() !== parsesBefore).map(makePrintable);
      // ESLint writes the whole file for any rule's fix, and for the removal of an unused directive.
      if (shown.some(({ fix }) => fix) && !isFixable()) for (const message of shown) delete message.fix;
      noteRawText(undefined);
      return shown;
    },
  };
  return watchProcessor(processor, noteOwnProcessor);
}
