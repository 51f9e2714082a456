import { resolve } from "node:path";
import type { ESLint, Linter } from "eslint";
import { isOurs } from "../eslint/processors/shared.js";
import { readText, unreadable } from "../project/disk.js";
import { NAMESPACE } from "../eslint/settings.js";
import { printable } from "../document/text.js";
import { resultOf } from "./results.js";
import type { Target } from "./targets.js";

export interface Linted {
  readonly file: Target;
  readonly result: ESLint.LintResult;
  /** Set when ESLint made fixes. The result then describes `newText`, which is not on disk. */
  readonly change?: { readonly oldText: string; readonly newText: string };
}

function unchecked(file: Target, reason: string): Linted {
  const message = `This file cannot be checked, because ${printable(reason)}.`;
  const finding = { ruleId: `${NAMESPACE}/no-unreadable-input`, severity: 2, message, line: 1, column: 1 } as const;
  return { file, result: resultOf(resolve(file.place.path), [finding]) };
}

/** A directive for a plugin that the project's own ESLint config loads is no fault. */
function isKept(message: Linter.LintMessage): boolean {
  return message.ruleId === null || isOurs(message);
}

export async function lintFile(eslint: ESLint, file: Target): Promise<Linted> {
  const { place, problem } = file;
  const read = problem === undefined ? readText(place.path) : unreadable(problem);
  if (read.state !== "read") return unchecked(file, read.state === "missing" ? "it has gone" : read.reason);
  const filePath = resolve(place.path);
  try {
    const [result] = await eslint.lintText(read.content, { filePath });
    const change = result?.output === undefined ? undefined : { oldText: read.content, newText: result.output };
    return { file, result: resultOf(filePath, result?.messages.filter(isKept) ?? [], result), change };
  } catch (error) {
    // A rule throws on some options, and a comment in the file can set them. The other files still get their report.
    const [cause = ""] = (error as Error).message.split("\nOccurred while linting");
    return unchecked(file, `ESLint stopped on it: ${cause.replace(/\.$/u, "")}`);
  }
}

export async function lintFiles(eslint: ESLint, files: readonly Target[]): Promise<Linted[]> {
  const linted: Linted[] = [];
  for (const file of files) linted.push(await lintFile(eslint, file));
  return linted;
}
