// The route through ESLint, which a directive, a fix and ESLint's formatters need.
import { resolve } from "node:path";
import { ESLint, type Linter } from "eslint";
import type { Config } from "../../eslint/options.js";
import { buildPreset } from "../../eslint/presets.js";
import { NAMESPACE } from "../../eslint/settings.js";
import type { Setup } from "../setup.js";
import type { Target } from "../targets.js";
import { fixFiles } from "./fix.js";
import { lintFiles } from "./lint-file.js";
import plugin from "../../plugin.js";

function createESLint({ config, cwd }: Setup, fix: ESLint.Options["fix"] = false): ESLint {
  // Our own walk has chosen the files, and a directive may be meant for a rule that only another preset has.
  const own: Linter.Config[] = [
    { ignores: ["!**/node_modules/"] },
    { linterOptions: { reportUnusedDisableDirectives: "off" }, settings: { [NAMESPACE]: { guardsItsWrites: true } } },
  ];
  const preset = buildPreset(plugin, config).filter(({ name }) => !name?.endsWith("ignores"));
  return new ESLint({ cwd: resolve(`${cwd}/`), overrideConfigFile: true, overrideConfig: [...own, ...preset], fix });
}

export async function lintWithESLint(setup: Setup, files: readonly Target[]): Promise<ESLint.LintResult[]> {
  return (await lintFiles(createESLint(setup), files)).map(({ result }) => result);
}

/** As in ESLint, a quiet run leaves warnings unfixed. A `migration` makes the fixes, and has no say in the report. */
export function fixWithESLint(
  setup: Setup,
  files: readonly Target[],
  isQuiet = false,
  migration?: Config,
): Promise<ESLint.LintResult[]> {
  const fixer = createESLint(
    { ...setup, config: migration ?? setup.config },
    ({ severity }) => !isQuiet || severity === 2,
  );
  return fixFiles({ fixer, checker: createESLint(setup), haveSameRules: !migration }, files);
}
