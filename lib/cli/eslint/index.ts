// The route through ESLint, which a directive and a fix need.
import { posix, resolve } from "node:path";
import { ESLint, type Linter } from "eslint";
import { buildConfig } from "../../eslint/overrides.js";
import { isOurs } from "../../eslint/processors/shared.js";
import { NAMESPACE } from "../../eslint/settings.js";
import { derive } from "../../project/cache.js";
import { resultOf, uncheckedResult, type Checked, type FixTest } from "../results.js";
import type { Target } from "../search.js";
import type { Setup } from "../setup.js";
import plugin from "../../plugin.js";

function createESLint({ config, cwd }: Setup, fix?: FixTest): ESLint {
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

const checkerFor = derive((setup: Setup) => createESLint(setup));

/** ESLint takes its test of a fix once, and does not tell it which file it is asked about. */
const fixerFor = derive((setup: Setup) => {
  let current: FixTest;
  const eslint = createESLint(setup, (message) => current(message));
  return (wantsFix: FixTest): ESLint => {
    current = wantsFix;
    return eslint;
  };
});

/** A directive for a plugin that the project's own ESLint config loads is no fault. */
function isKept(message: Linter.LintMessage): boolean {
  return message.ruleId === null || isOurs(message);
}

export async function lintWithESLint(setup: Setup, file: Target, text: string, wantsFix?: FixTest): Promise<Checked> {
  const eslint = wantsFix ? fixerFor(setup)(wantsFix) : checkerFor(setup);
  const filePath = resolve(file.place.path);
  try {
    const [result] = await eslint.lintText(text, { filePath });
    const change = result?.output === undefined ? undefined : { oldText: text, newText: result.output };
    return { file, result: resultOf(filePath, result?.messages.filter(isKept) ?? [], result), change };
  } catch (error) {
    // A rule throws on some options, and a comment in the file can set them. The other files still get their report.
    const [cause = ""] = (error as Error).message.split("\nOccurred while linting");
    return { file, result: uncheckedResult(file, `ESLint stopped on it: ${cause.replace(/\.$/u, "")}`) };
  }
}
