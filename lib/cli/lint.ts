import { resolve } from "node:path";
import type { ESLint } from "eslint";
import { printable } from "../document/text.js";
import { ANCHOR_CHECKS, type Anchor } from "../eslint/anchor.js";
import type { Coverage } from "../eslint/coverage/causes.js";
import { toSet } from "../eslint/settings.js";
import { activeRules, checkDirectly, messagesIn, type ActiveRule } from "./direct.js";
import type { Setup } from "./eslint/index.js";
import { github, stylish, sumOf } from "./formats.js";
import type { MigrationFlags } from "./migrations.js";
import { resultOf } from "./results.js";
import { countKinds, NOTHING_FOUND, withoutRepeats, workingFolderOf, type Target, type Targets } from "./targets.js";
import { EXIT, UsageError, type Terminal } from "./terminal.js";

export interface LintOptions extends MigrationFlags {
  readonly fix?: boolean;
  readonly format?: string;
  readonly quiet?: boolean;
  readonly "max-warnings"?: string;
}

type Results = ESLint.LintResult[];

const OWN_FORMATS = new Map<string, (results: Results, cwd: string) => string>([
  ["stylish", (results) => stylish(results)],
  ["github", github],
]);

function readMaxWarnings({ "max-warnings": limit = "-1" }: LintOptions): number {
  if (!/^(?:\d+|-1)$/u.test(limit)) throw new UsageError(`--max-warnings takes a whole number, not "${limit}".`);
  return limit === "-1" ? Infinity : Number(limit);
}

/** Starts ESLint only for the files that need it. */
export async function checkFiles(setup: Setup, files: readonly Target[]): Promise<Results> {
  const results = await checkDirectly(setup, files);
  const rest = files.filter((_, index) => !results[index]);
  const linted = rest.length > 0 ? await (await import("./eslint/index.js")).lintWithESLint(setup, rest) : [];
  return results.flatMap((result) => result ?? linted.splice(0, 1));
}

async function findResults(setup: Setup, files: readonly Target[], options: LintOptions): Promise<Results> {
  const { quiet, format = "stylish" } = options;
  const isMigration = options.pin !== undefined || options["replace-retired"] === true;
  const migration = isMigration ? (await import("./migrations.js")).withMigrations(setup.config, options) : undefined;
  const fix = isMigration || options.fix;
  if (!fix && OWN_FORMATS.has(format)) return checkFiles(setup, files);
  const { fixWithESLint, lintWithESLint } = await import("./eslint/index.js");
  return fix ? fixWithESLint(setup, files, quiet, migration) : lintWithESLint(setup, files);
}

/** What the ESLint config carries under ESLint: a folder or a kind of file that is asked for and is not there. */
function checkConfig({ config, files, isWhole, base }: Targets, rules: readonly ActiveRule[]): Results {
  const { root, folders: ownFolders, preset, file = { path: base, text: "" } } = config;
  // A search that found nothing at all has a message of its own.
  const isExcused = !isWhole || countKinds(files) === undefined;
  const coverage: Coverage = {
    findHidden: () => [],
    includes: (test) => isExcused || files.some(({ place }) => place.type.counts && test(place)),
  };
  const anchor: Anchor = {
    checks: ANCHOR_CHECKS,
    text: file.text,
    root,
    ownFolders,
    required: toSet(preset.required),
    coverage,
  };
  const messages = messagesIn(anchor, rules);
  return messages.length > 0 ? [resultOf(resolve(file.path), messages)] : [];
}

export function withoutWarnings(results: Results): Results {
  return results
    .filter(({ errorCount }) => errorCount > 0)
    .map((result) =>
      resultOf(
        result.filePath,
        result.messages.filter(({ severity }) => severity === 2),
        result,
      ),
    );
}

export async function lint(targets: Targets, options: LintOptions, { cwd, stdout, stderr }: Terminal): Promise<number> {
  const { format = "stylish", quiet, pin } = options;
  const maxWarnings = readMaxWarnings(options);
  const setup = { config: targets.config, cwd: workingFolderOf(targets) };
  const files = withoutRepeats(targets.files);
  const formatResults =
    OWN_FORMATS.get(format) ??
    (await (await import("./eslint/format.js")).loadFormatter(format, resolve(`${targets.base}/`)));

  const rules = await activeRules(setup.config);
  const results = [...checkConfig(targets, rules), ...(await findResults(setup, files, options))];
  const report = await formatResults(quiet ? withoutWarnings(results) : results, cwd);
  if (report) stdout.write(`${report}\n`);
  for (const sentence of targets.passedOver) stderr.write(`${printable(sentence)}\n`);
  if (pin !== undefined) {
    const left = (await import("./migrations.js")).explainUnpinned(setup, files, pin);
    if (left.length > 0) stderr.write(`Left unpinned:\n${left.map((line) => `  ${printable(line)}\n`).join("")}`);
  }

  const counts = countKinds(files);
  if (counts === undefined) stderr.write(`${NOTHING_FOUND}\n`);
  else (format === "stylish" ? stdout : stderr).write(`Checked ${counts}.\n`);
  const isWronglyEmpty =
    counts === undefined && rules.some(({ name, severity }) => name === "no-empty-scan" && severity === 2);
  const hasTooManyWarnings = sumOf(results, "warningCount") > maxWarnings;
  if (hasTooManyWarnings) stderr.write(`There are too many warnings (maximum: ${String(maxWarnings)}).\n`);
  return isWronglyEmpty || hasTooManyWarnings || sumOf(results, "errorCount") > 0 ? EXIT.findings : EXIT.ok;
}
