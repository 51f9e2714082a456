import { createRequire } from "node:module";
import { resolve } from "node:path";
import { ESLint, type Linter } from "eslint";
import plugin from "../plugin.js";
import { isOurs } from "../processors/shared.js";
import { forgetDisk } from "../project/cache.js";
import { readText, unreadable } from "../project/disk.js";
import type { Scanned } from "../project/scan.js";
import { NAMESPACE } from "../settings.js";
import { printable } from "../text.js";
import { countKinds, NOTHING_FOUND, type Targets } from "./targets.js";
import { EXIT, UsageError, type Terminal } from "./terminal.js";

export interface LintOptions {
  readonly fix?: boolean;
  readonly strict?: boolean;
  readonly format?: string;
  readonly "ignore-pattern"?: string[];
}

/** As many as ESLint allows the fixes within one file. */
const MAX_FIX_ROUNDS = 10;
const BUILT_IN_FORMATS = ["stylish", "json", "json-with-metadata", "html"];

/** A formatter is looked up beside this package. ESLint would look in the linted folder, and run what it found. */
function resolveFormatter(name: string): string {
  if (BUILT_IN_FORMATS.includes(name)) return name;
  const [, scope = "", bare] = /^(@[\w.-]+\/)?(?:eslint-formatter-)?([\w-]+)$/u.exec(name) ?? [];
  try {
    return createRequire(import.meta.url).resolve(`${scope}eslint-formatter-${bare ?? ""}`);
  } catch (cause) {
    throw new UsageError(
      `There is no formatter "${name}". Use ${BUILT_IN_FORMATS.join(", ")}, or install one beside this package.`,
      { cause },
    );
  }
}

function withMessages(filePath: string, messages: Linter.LintMessage[], rest?: ESLint.LintResult): ESLint.LintResult {
  const errors = messages.filter(({ severity }) => severity === 2);
  const counts = { errorCount: errors.length, warningCount: messages.length - errors.length };
  const empty = {
    suppressedMessages: [],
    usedDeprecatedRules: [],
    fatalErrorCount: 0,
    fixableErrorCount: 0,
    fixableWarningCount: 0,
  };
  return { ...empty, ...rest, ...counts, filePath, messages };
}

async function lintFile(eslint: ESLint, { place, problem }: Scanned): Promise<ESLint.LintResult[]> {
  const filePath = resolve(place.path);
  const read = problem === undefined ? readText(place.path) : unreadable(problem);
  if (read.state !== "read") {
    const message = `This file cannot be checked, because ${read.state === "missing" ? "it has gone" : printable(read.reason)}.`;
    return [
      withMessages(filePath, [
        { ruleId: `${NAMESPACE}/no-unreadable-input`, severity: 2, message, line: 1, column: 1 },
      ]),
    ];
  }
  const results = await eslint.lintText(read.content, { filePath });
  // A directive for a plugin that the project's own ESLint config loads is no fault.
  const isKept = (message: Linter.LintMessage): boolean => message.ruleId === null || isOurs(message);
  return results.map((result) =>
    result.messages.every(isKept) ? result : withMessages(filePath, result.messages.filter(isKept), result),
  );
}

async function lintAll(eslint: ESLint, files: readonly Scanned[]): Promise<ESLint.LintResult[]> {
  const results: ESLint.LintResult[] = [];
  for (const file of files) results.push(...(await lintFile(eslint, file)));
  return results;
}

async function withoutIgnored(eslint: ESLint, files: readonly Scanned[]): Promise<Scanned[]> {
  const ignored = await Promise.all(files.map(({ place }) => eslint.isPathIgnored(place.path)));
  return files.filter((_, index) => !ignored[index]);
}

function createESLint(base: string, { strict, fix, "ignore-pattern": ignorePatterns }: LintOptions): ESLint {
  // Our own walk has chosen the files, and a directive may be meant for a rule that only another preset has.
  const own: Linter.Config[] = [
    { ignores: ["!**/node_modules/"] },
    { linterOptions: { reportUnusedDisableDirectives: "off" } },
  ];
  const overrideConfig = [...own, ...plugin.configs[strict ? "strict" : "recommended"]];
  return new ESLint({ cwd: resolve(`${base}/`), overrideConfigFile: true, overrideConfig, fix, ignorePatterns });
}

export async function lint(targets: Targets, options: LintOptions, { stdout, stderr }: Terminal): Promise<number> {
  const { format = "stylish" } = options;
  const eslint = createESLint(targets.base, options);
  const files = options["ignore-pattern"] ? await withoutIgnored(eslint, targets.files) : targets.files;
  const formatter = await eslint.loadFormatter(resolveFormatter(format));

  let results = await lintAll(eslint, files);
  // One file's fix can settle a finding in another, or make a fix possible there.
  for (let round = 1; round < MAX_FIX_ROUNDS && results.some(({ output }) => output !== undefined); round += 1) {
    await ESLint.outputFixes(results);
    forgetDisk();
    results = await lintAll(eslint, files);
  }
  const isForPeople = format === "stylish";
  if (isForPeople) for (const result of results) result.filePath = printable(result.filePath);
  const report = await formatter.format(results);
  // JSON leaves some control characters as they are. Its own escapes for them keep it valid.
  if (report) stdout.write(`${format.startsWith("json") ? printable(report) : report}\n`);

  const counts = countKinds(files);
  if (counts === undefined) stderr.write(`${NOTHING_FOUND}\n`);
  else (isForPeople ? stdout : stderr).write(`Checked ${counts}.\n`);
  return counts === undefined || results.some(({ errorCount }) => errorCount > 0) ? EXIT.findings : EXIT.ok;
}
