import { resolve } from "node:path";
import type { ESLint, Linter } from "eslint";
import { printable } from "../document/text.js";
import { NAMESPACE } from "../eslint/settings.js";
import { readText, unreadable } from "../project/disk.js";
import type { Target } from "./search.js";

export type Results = ESLint.LintResult[];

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
    // A report is often published, and the file may hold secrets.
    source: undefined,
    output: undefined,
    filePath,
    messages,
    errorCount: errors.length,
    warningCount: warnings.length,
    fatalErrorCount: errors.filter(({ fatal }) => fatal).length,
    fixableErrorCount: errors.filter(({ fix }) => fix).length,
    fixableWarningCount: warnings.filter(({ fix }) => fix).length,
  };
}

/** An edit repeats the text that it moves or rewrites, which may hold a secret. */
export function withoutEdits(result: ESLint.LintResult): ESLint.LintResult {
  const strip = <Message>(message: Message): Message => ({ ...message, fix: undefined, suggestions: undefined });
  return { ...result, messages: result.messages.map(strip), suppressedMessages: result.suppressedMessages.map(strip) };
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
    suppressedMessages: result.suppressedMessages.map((message) => ({
      ...printableMessage(message),
      suppressions: message.suppressions.map((one) => ({ ...one, justification: printable(one.justification) })),
    })),
  };
}

/** A finding about a whole file or folder that was not read. */
export function unreadResult(path: string, rule: string, message: string, severity: 1 | 2 = 2): ESLint.LintResult {
  const finding = { ruleId: `${NAMESPACE}/${rule}`, severity, message: printable(message), line: 1, column: 1 };
  return resultOf(resolve(path), [finding]);
}

export function uncheckedResult({ place }: Target, reason: string): ESLint.LintResult {
  return unreadResult(place.path, "no-unreadable-input", `This file cannot be checked, because ${reason}.`);
}

/** A file's text, or the result that says why there is none. */
export function readTarget(file: Target): string | ESLint.LintResult {
  const read = file.problem === undefined ? readText(file.place.path) : unreadable(file.problem);
  if (read.state === "read") return read.content;
  return uncheckedResult(file, read.state === "missing" ? "it has gone" : read.reason);
}

export type FixTest = (message: Linter.LintMessage) => boolean;

export interface Checked {
  readonly file: Target;
  readonly result: ESLint.LintResult;
  /** Set when fixes were made. The result then describes `newText`, which is not on disk. */
  readonly change?: { readonly oldText: string; readonly newText: string };
}

export function withoutWarnings(results: Results): Results {
  return results.flatMap((result) => {
    const errors = result.messages.filter(({ severity }) => severity === 2);
    return errors.length > 0 ? resultOf(result.filePath, errors, result) : [];
  });
}
