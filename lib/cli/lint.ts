import { resolve } from "node:path";
import { printable } from "../document/text.js";
import { checkSearch } from "./check-search.js";
import { checkBatches } from "./direct.js";
import type { FixFlags } from "./fix.js";
import { github, stylish, sumOf } from "./formats.js";
import { closingLines } from "./left-out.js";
import { withoutWarnings, type Results } from "./results.js";
import { severityOf } from "./setup.js";
import { readSuppressions, settleSuppressions, type SuppressionFlags } from "./suppressions.js";
import { batchesOf, countKinds, NOTHING_FOUND, withoutRepeats, type Targets } from "./targets.js";
import { EXIT, UsageError, type Terminal } from "./terminal.js";

interface LintOptions extends FixFlags, SuppressionFlags {
  readonly fix?: boolean;
  readonly format?: string;
  readonly "max-warnings"?: string;
}

const OWN_FORMATS = new Map(Object.entries({ stylish: (results: Results) => stylish(results), github }));

function readMaxWarnings({ "max-warnings": limit = "-1" }: LintOptions): number {
  if (!/^(?:\d+|-1)$/u.test(limit)) throw new UsageError(`--max-warnings takes a whole number, not "${limit}".`);
  return limit === "-1" ? Infinity : Number(limit);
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

  const isFixing = options.fix === true || pin !== undefined || options["replace-retired"] === true;
  const found = [
    ...checkSearch(targets),
    ...(await (isFixing ? (await import("./fix.js")).fixBatches(batches, options, recorded) : checkBatches(batches))),
  ];
  const { results, suppressed, unused } = settleSuppressions(found, recorded, options);
  const report = await formatResults(quiet ? withoutWarnings(results) : results, cwd);
  if (report) stdout.write(`${report}\n`);
  for (const sentence of targets.passedOver) stderr.write(`${printable(sentence)}\n`);
  if (pin !== undefined) stderr.write((await import("./migrations.js")).listUnpinned(batches, pin, base));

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
