import { resolve } from "node:path";
import type { ESLint, Linter } from "eslint";
import { isOurs } from "../../eslint/processors/shared.js";
import { readTarget, resultOf, uncheckedResult } from "../results.js";
import type { Target } from "../targets.js";

export interface Linted {
  readonly file: Target;
  readonly result: ESLint.LintResult;
  /** Set when ESLint made fixes. The result then describes `newText`, which is not on disk. */
  readonly change?: { readonly oldText: string; readonly newText: string };
}

/** A directive for a plugin that the project's own ESLint config loads is no fault. */
function isKept(message: Linter.LintMessage): boolean {
  return message.ruleId === null || isOurs(message);
}

export async function lintFile(eslint: ESLint, file: Target): Promise<Linted> {
  const { place } = file;
  const read = readTarget(file);
  if (typeof read !== "string") return { file, result: read };
  const filePath = resolve(place.path);
  try {
    const [result] = await eslint.lintText(read, { filePath });
    const change = result?.output === undefined ? undefined : { oldText: read, newText: result.output };
    return { file, result: resultOf(filePath, result?.messages.filter(isKept) ?? [], result), change };
  } catch (error) {
    // A rule throws on some options, and a comment in the file can set them. The other files still get their report.
    const [cause = ""] = (error as Error).message.split("\nOccurred while linting");
    return { file, result: uncheckedResult(file, `ESLint stopped on it: ${cause.replace(/\.$/u, "")}`) };
  }
}

export async function lintFiles(eslintFor: (file: Target) => ESLint, files: readonly Target[]): Promise<Linted[]> {
  const linted: Linted[] = [];
  for (const file of files) linted.push(await lintFile(eslintFor(file), file));
  return linted;
}
