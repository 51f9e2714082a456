import type { ESLint, Linter } from "eslint";
import { printable, printableLines } from "../document/text.js";

/** A file's result with these messages, and the counts that go with them. */
export function resultOf(
  filePath: string,
  messages: Linter.LintMessage[],
  rest?: ESLint.LintResult,
): ESLint.LintResult {
  const errors = messages.filter(({ severity }) => severity === 2);
  const warnings = messages.filter(({ severity }) => severity === 1);
  return {
    suppressedMessages: [],
    usedDeprecatedRules: [],
    ...rest,
    filePath,
    messages,
    errorCount: errors.length,
    warningCount: warnings.length,
    fatalErrorCount: errors.filter(({ fatal }) => fatal).length,
    fixableErrorCount: errors.filter(({ fix }) => fix).length,
    fixableWarningCount: warnings.filter(({ fix }) => fix).length,
  };
}

/** ESLint spreads some messages over several lines, and repeats the file's text in them. */
function printableMessage<Message extends Linter.LintMessage>(message: Message): Message {
  const lines = message.message.trim().split("\n");
  const ruleId = message.ruleId && printable(message.ruleId);
  return { ...message, ruleId, message: printable(lines.map((line) => line.trim()).join(" ")) };
}

/** For a formatter whose output cannot be escaped afterwards, because it may have colours of its own. */
export function printableResult(result: ESLint.LintResult): ESLint.LintResult {
  return {
    ...result,
    filePath: printable(result.filePath),
    messages: result.messages.map(printableMessage),
    suppressedMessages: result.suppressedMessages.map(printableMessage),
    source: result.source && printableLines(result.source.replaceAll("\r\n", "\n").replaceAll("\t", " ")),
  };
}
