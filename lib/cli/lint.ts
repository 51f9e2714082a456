import { resolve } from "node:path";
import type { ESLint } from "eslint";
import { printable } from "../document/text.js";
import { isInside, relativeTo } from "../project/paths.js";
import { checkSearch } from "./check-search.js";
import { checkBatches } from "./direct.js";
import { countOf, github, stylish, sumOf } from "./formats.js";
import { closingLines } from "./left-out.js";
import type { MigrationFlags } from "./migrations.js";
import { resultOf, type FixTest } from "./results.js";
import { severityOf } from "./setup.js";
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

async function findResults(batches: readonly Batch[], options: LintOptions, recorded: Suppressions): Promise<Results> {
  const isMigration = options.pin !== undefined || options["replace-retired"] === true;
  if (!isMigration && !options.fix) return checkBatches(batches);
  const { fixBatch } = await import("./fix.js");
  const { withMigrations } = isMigration ? await import("./migrations.js") : {};
  // A model that one config refuses stops the run before any file is written.
  const migrations = batches.map(({ config }) => withMigrations?.(config, options));
  // As in ESLint, `--fix` leaves what is suppressed, and under `--quiet` warnings. A migration is asked for by name.
  function wantsFixIn({ place }: Target): FixTest {
    const spared = isMigration ? [] : suppressedRules(recorded, place.path);
    return ({ severity, ruleId }) => (!options.quiet || severity === 2) && !spared.includes(ruleId ?? "");
  }
  const results: Results[] = [];
  for (const [index, batch] of batches.entries()) {
    results.push(await fixBatch(batch, { wantsFixIn, migration: migrations[index] }));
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
