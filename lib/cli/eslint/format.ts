import { createRequire } from "node:module";
import { ESLint } from "eslint";
import { printable } from "../../document/text.js";
import { asGlobs } from "../../eslint/internals.js";
import { NAMESPACE } from "../../eslint/settings.js";
import { atTrackedPaths } from "../formats.js";
import { printableResult, withoutEdits, type Results } from "../results.js";
import { UsageError } from "../terminal.js";
import plugin from "../../plugin.js";

/** ESLint takes no file for a pattern that matches all. */
const EVERY_PATH = asGlobs([() => true]);
const JSON_FORMATS = ["json", "json-with-metadata"];
const BUILT_IN_FORMATS = ["stylish", "github", ...JSON_FORMATS, "html"];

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

export async function loadFormatter(name: string, cwd: string): Promise<(results: Results) => Promise<string>> {
  // A formatter looks up each rule in its file's config. This one fits every path, linted or not.
  const overrideConfig = [{ ignores: ["!**/node_modules/"] }, { files: EVERY_PATH, plugins: { [NAMESPACE]: plugin } }];
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig });
  const formatter = await eslint.loadFormatter(resolveFormatter(name));
  const isJson = JSON_FORMATS.includes(name);

  return async (results) => {
    const shown = (isJson ? results : atTrackedPaths(results, cwd).map(printableResult)).map(withoutEdits);
    for (const { filePath, messages, suppressedMessages } of shown) {
      if (messages.length + suppressedMessages.length > 0) await eslint.calculateConfigForFile(filePath);
    }
    const report = await formatter.format(shown);
    // JSON leaves some control characters as they are. Its own escapes for them keep it valid, and its values exact.
    return isJson ? printable(report) : report;
  };
}
