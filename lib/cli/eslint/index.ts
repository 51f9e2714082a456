// The route through ESLint, which a directive, a fix and ESLint's formatters need.
import { posix, resolve } from "node:path";
import { ESLint, type Linter } from "eslint";
import { buildConfig } from "../../eslint/overrides.js";
import { NAMESPACE } from "../../eslint/settings.js";
import type { LoadedConfig } from "../config/index.js";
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
  const preset = buildConfig(plugin, config, posix.relative(`${cwd}/`, `${config.root}/`)).filter(
    ({ name }) => !name?.endsWith("ignores"),
  );
  return new ESLint({ cwd: resolve(`${cwd}/`), overrideConfigFile: true, overrideConfig: [...own, ...preset], fix });
}

export async function lintWithESLint(setup: Setup, files: readonly Target[]): Promise<ESLint.LintResult[]> {
  const eslint = createESLint(setup);
  return (await lintFiles(() => eslint, files)).map(({ result }) => result);
}

interface Fixing {
  /** As in ESLint, a quiet run leaves warnings unfixed. */
  readonly quiet?: boolean;
  /** The ids of the rules whose findings in a file are left unfixed. */
  readonly sparedIn: (file: Target) => readonly string[];
  /** It makes the fixes, and has no say in the report. */
  readonly migration?: LoadedConfig;
}

export function fixWithESLint(
  setup: Setup,
  files: readonly Target[],
  { quiet, sparedIn, migration }: Fixing,
): Promise<ESLint.LintResult[]> {
  let spared: readonly string[] = [];
  const fixer = createESLint(
    { ...setup, config: migration ?? setup.config },
    ({ severity, ruleId }) => (!quiet || severity === 2) && !spared.includes(ruleId ?? ""),
  );
  // ESLint does not tell the function above which file it is asked about.
  function fixerFor(file: Target): ESLint {
    spared = sparedIn(file);
    return fixer;
  }
  return fixFiles({ fixerFor, checker: createESLint(setup), haveSameRules: !migration }, files);
}
