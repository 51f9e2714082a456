import { setImmediate } from "node:timers/promises";
import type { ESLint, Linter } from "eslint";
import { forgetDisk } from "../project/cache.js";
import { realPathOf } from "../project/disk.js";
import { belongsTo } from "../run/fixable.js";
import { checkFile } from "./direct.js";
import { withMigrations, type MigrationFlags } from "./migrations.js";
import { replaceFile } from "./replace-file.js";
import { resultOf, type Checked, type FixTest, type Results } from "./results.js";
import type { Target } from "./search.js";
import type { Setup } from "./setup.js";
import { suppressedRules, type Suppressions } from "./suppressions.js";
import type { Batch } from "./targets.js";

/** As many as ESLint allows the fixes within one file. */
const MAX_ROUNDS = 10;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** For each file that was left as it is, the finding that says why. */
type Refusals = Map<Target, Linter.LintMessage>;

export interface FixFlags extends MigrationFlags {
  readonly quiet?: boolean;
}

function refusal(severity: 1 | 2, reason: string): Linter.LintMessage {
  return { ruleId: null, severity, message: `This file was not fixed, because ${reason}.`, line: 1, column: 1 };
}

/** Runs `step` on each item. A listener runs between two steps, so Ctrl-C never ends the process within one. */
async function eachUninterrupted<Item>(items: readonly Item[], step: (item: Item) => void): Promise<void> {
  function stop(signal: NodeJS.Signals): void {
    process.kill(process.pid, signal);
  }
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await setImmediate();
    for (const item of items) {
      step(item);
      await setImmediate();
    }
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

async function writeChanges(pending: readonly Checked[], refusals: Refusals): Promise<void> {
  const written = new Set<string>();
  await eachUninterrupted(pending, ({ file, change }) => {
    if (!change) return;
    try {
      const realPath = realPathOf(file.place.path);
      if (!belongsTo(file.boundary, file.place.path)) {
        refusals.set(file, refusal(1, "it is an installed copy, or lies behind a link that leaves the project"));
      }
      // Another link to the same file has its turn in the next round, on the new text.
      else if (!written.has(realPath)) {
        replaceFile(realPath, change.oldText, change.newText);
        written.add(realPath);
      }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // After the comma, Node names its own call and the temporary file.
      refusals.set(file, refusal(2, code ? `it cannot be written (${message.replace(/,.*/su, "")})` : message));
    }
  });
}

function withRefusal(result: ESLint.LintResult, finding: Linter.LintMessage): ESLint.LintResult {
  const withoutFixes = result.messages.map((message) => ({ ...message, fix: undefined }));
  return resultOf(result.filePath, [finding, ...withoutFixes], result);
}

/** The `fixer` makes the fixes, and has no say in the report. */
async function fixBatch(batch: Batch, fixer: Setup, wantsFixIn: (file: Target) => FixTest): Promise<Results> {
  const refusals: Refusals = new Map();
  const isPending = ({ file, change }: Checked): boolean => change !== undefined && !refusals.has(file);

  // One file's fix can settle a finding in another, or make a fix possible there.
  let checked: Checked[];
  for (let round = 0; ; round += 1) {
    checked = [];
    for (const file of batch.files) checked.push(await checkFile(fixer, file, wantsFixIn(file)));
    if (round === MAX_ROUNDS || !checked.some(isPending)) break;
    await writeChanges(checked.filter(isPending), refusals);
    forgetDisk();
  }

  const results: Results = [];
  for (const { file, result, change } of checked) {
    const onDisk = change || fixer.config !== batch.config ? (await checkFile(batch, file)).result : result;
    const finding = change && refusals.get(file);
    results.push(finding ? withRefusal(onDisk, finding) : onDisk);
  }
  return results;
}

/** Writes the fixes, and returns the findings on the files as they then stand on disk. */
export async function fixBatches(batches: readonly Batch[], flags: FixFlags, recorded: Suppressions): Promise<Results> {
  // As in ESLint, `--fix` leaves what is suppressed, and under `--quiet` warnings. A migration is asked for by name.
  function wantsFixIn({ place }: Target): FixTest {
    const spared = flags.pin !== undefined || flags["replace-retired"] ? [] : suppressedRules(recorded, place.path);
    return ({ severity, ruleId }) => (!flags.quiet || severity === 2) && !spared.includes(ruleId ?? "");
  }
  // A model that one config refuses stops the run before any file is written.
  const jobs = batches.map((batch) => ({ batch, fixer: { ...batch, config: withMigrations(batch.config, flags) } }));
  const results: Results[] = [];
  for (const { batch, fixer } of jobs) results.push(await fixBatch(batch, fixer, wantsFixIn));
  return results.flat();
}
