import { resolve } from "node:path";
import { ESLint, type Linter } from "eslint";
import plugin from "../plugin.js";
import { NAMESPACE } from "../eslint/settings.js";
import { fixFiles } from "./fix.js";
import { loadFormatter } from "./format.js";
import { lintFiles } from "./lint-file.js";
import { countKinds, NOTHING_FOUND, withoutRepeats, type Target, type Targets } from "./targets.js";
import { EXIT, type Terminal } from "./terminal.js";

export interface LintOptions {
  readonly fix?: boolean;
  readonly strict?: boolean;
  readonly format?: string;
  readonly "ignore-pattern"?: string[];
}

async function withoutIgnored(eslint: ESLint, files: readonly Target[]): Promise<Target[]> {
  const ignored = await Promise.all(files.map(({ place }) => eslint.isPathIgnored(place.path)));
  return files.filter((_, index) => !ignored[index]);
}

function createESLint(cwd: string, { strict, fix, "ignore-pattern": ignorePatterns }: LintOptions): ESLint {
  // Our own walk has chosen the files, and a directive may be meant for a rule that only another preset has.
  const own: Linter.Config[] = [
    { ignores: ["!**/node_modules/"] },
    { linterOptions: { reportUnusedDisableDirectives: "off" }, settings: { [NAMESPACE]: { guardsItsWrites: true } } },
  ];
  const preset = plugin.configs[strict ? "strict" : "recommended"].filter(({ name }) => !name?.endsWith("/ignores"));
  const overrideConfig = [...own, ...preset];
  return new ESLint({ cwd, overrideConfigFile: true, overrideConfig, fix, ignorePatterns });
}

export async function lint(targets: Targets, options: LintOptions, { stdout, stderr }: Terminal): Promise<number> {
  const { format = "stylish" } = options;
  const cwd = resolve(`${targets.base}/`);
  const eslint = createESLint(cwd, { ...options, fix: false });
  const files = withoutRepeats(options["ignore-pattern"] ? await withoutIgnored(eslint, targets.files) : targets.files);
  const formatResults = await loadFormatter(format, cwd);

  const results = options.fix
    ? await fixFiles(createESLint(cwd, options), eslint, files)
    : (await lintFiles(eslint, files)).map(({ result }) => result);
  const report = await formatResults(results);
  if (report) stdout.write(`${report}\n`);

  const counts = countKinds(files);
  if (counts === undefined) stderr.write(`${NOTHING_FOUND}\n`);
  else (format === "stylish" ? stdout : stderr).write(`Checked ${counts}.\n`);
  return counts === undefined || results.some(({ errorCount }) => errorCount > 0) ? EXIT.findings : EXIT.ok;
}
