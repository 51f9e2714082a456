import { resolve } from "node:path";
import type { ESLint } from "eslint";
import { printable } from "../document/text.js";
import { isInside, relativeTo } from "../project/paths.js";
import { checkSearch } from "./check-search.js";
import { checkDirectly } from "./direct.js";
import { countOf, github, stylish, sumOf } from "./formats.js";
import { closingLines } from "./left-out.js";
import type { MigrationFlags } from "./migrations.js";
import { resultOf } from "./results.js";
import { severityOf, type Setup } from "./setup.js";
import {
  applySuppressions,
  findUnused,
  prune,
  readSuppressions,
  suppressAll,
  suppressedRules,
  type Suppressions,
} from "./suppressions.js";
import {
  batchesOf,
  countKinds,
  NOTHING_FOUND,
  withoutRepeats,
  type Batch,
  type Target,
  type Targets,
} from "./targets.js";
import { EXIT, UsageError, type Terminal } from "./terminal.js";

interface LintOptions extends MigrationFlags {
  readonly fix?: boolean;
  readonly format?: string;
  readonly quiet?: boolean;
  readonly "max-warnings"?: string;
  readonly "suppress-all"?: boolean;
  readonly "prune-suppressions"?: boolean;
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
  const results = files.map((file) => checkDirectly(setup, file));
  const rest = files.filter((_, index) => !results[index]);
  const linted = rest.length > 0 ? await (await import("./eslint/index.js")).lintWithESLint(setup, rest) : [];
  return results.flatMap((result) => result ?? linted.splice(0, 1));
}

async function findResults(batches: readonly Batch[], options: LintOptions, recorded: Suppressions): Promise<Results> {
  const { quiet, format = "stylish" } = options;
  const isMigration = options.pin !== undefined || options["replace-retired"] === true;
  const { withMigrations } = isMigration ? await import("./migrations.js") : {};
  // A model that one config refuses stops the run before any file is written.
  const migrations = batches.map(({ config }) => withMigrations?.(config, options));
  const fix = isMigration || options.fix;
  const eslint = fix || !OWN_FORMATS.has(format) ? await import("./eslint/index.js") : undefined;
  // As in ESLint, `--fix` leaves what is suppressed. A migration is asked for by name.
  const sparedIn = ({ place }: Target): string[] => (isMigration ? [] : suppressedRules(recorded, place.path));
  const results: Results[] = [];
  for (const [index, batch] of batches.entries()) {
    if (!eslint) results.push(await checkFiles(batch, batch.files));
    else if (fix) {
      results.push(await eslint.fixWithESLint(batch, batch.files, { quiet, sparedIn, migration: migrations[index] }));
    } else results.push(await eslint.lintWithESLint(batch, batch.files));
  }
  return results.flat();
}

async function listUnpinned(batches: readonly Batch[], pin: string, base: string): Promise<string> {
  const { explainUnpinned } = await import("./migrations.js");
  const lines = batches.flatMap((batch) => {
    // Each line starts with a path from the batch's own folder.
    const prefix = batch.cwd !== base && isInside(batch.cwd, base) ? `${relativeTo(base, batch.cwd)}/` : "";
    return explainUnpinned(batch, batch.files, pin).map((line) => `  ${printable(prefix + line)}\n`);
  });
  return lines.length > 0 ? `Left unpinned:\n${lines.join("")}` : "";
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

/** The results less what is suppressed, once the records are as the flags ask, and the lines that say so. */
function settleSuppressions(
  found: Results,
  recorded: Suppressions,
  options: LintOptions,
): { results: Results; suppressed: string; unused: string } {
  const update = options["suppress-all"] ? suppressAll : options["prune-suppressions"] && prune;
  const suppressions = update ? update(found, recorded) : recorded;
  const results = applySuppressions(found, suppressions);
  const count = sumOf(found, "errorCount") - sumOf(results, "errorCount");
  const unused = findUnused(found, suppressions).map(({ file, rule }) => `  ${printable(`${file}: ${rule}`)}\n`);
  return {
    results,
    suppressed:
      count > 0 ? `Not reported, because eslint-suppressions.json has them: ${countOf(count, "error")}.\n` : "",
    unused:
      unused.length > 0 ? `Some suppressed errors are gone. Run with --prune-suppressions.\n${unused.join("")}` : "",
  };
}

export async function lint(targets: Targets, options: LintOptions, { cwd, stdout, stderr }: Terminal): Promise<number> {
  const { format = "stylish", quiet, pin } = options;
  const { base, config, leftOut } = targets;
  const maxWarnings = readMaxWarnings(options);
  if (options["suppress-all"] && options["prune-suppressions"]) {
    throw new UsageError("Give --suppress-all or --prune-suppressions, not both.");
  }
  const recorded = readSuppressions(base);
  const files = withoutRepeats(targets.files);
  const batches = batchesOf({ base, files });
  const formatResults =
    OWN_FORMATS.get(format) ?? (await (await import("./eslint/format.js")).loadFormatter(format, resolve(`${base}/`)));

  const found = [...checkSearch(targets), ...(await findResults(batches, options, recorded))];
  const { results, suppressed, unused } = settleSuppressions(found, recorded, options);
  const report = await formatResults(quiet ? withoutWarnings(results) : results, cwd);
  if (report) stdout.write(`${report}\n`);
  for (const sentence of targets.passedOver) stderr.write(`${printable(sentence)}\n`);
  if (pin !== undefined) stderr.write(await listUnpinned(batches, pin, base));

  const counts = countKinds(files);
  const summary = counts !== undefined && format === "stylish" ? stdout : stderr;
  summary.write(
    `${counts === undefined ? NOTHING_FOUND : `Checked ${counts}.`}\n${suppressed}${closingLines(leftOut, base)}`,
  );
  const isWronglyEmpty = counts === undefined && severityOf("no-empty-scan", config) === 2;
  const hasTooManyWarnings = sumOf(results, "warningCount") > maxWarnings;
  if (hasTooManyWarnings) stderr.write(`There are too many warnings (maximum: ${String(maxWarnings)}).\n`);
  if (unused) {
    stderr.write(unused);
    return EXIT.usage;
  }
  return isWronglyEmpty || hasTooManyWarnings || sumOf(results, "errorCount") > 0 ? EXIT.findings : EXIT.ok;
}
