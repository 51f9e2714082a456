import type { Linter } from "eslint";
import { version } from "../../package.json" with { type: "json" };
import { NAMESPACE } from "../settings.js";

/** ESLint needs this to serialize a config, as it does for `--cache` and `--print-config`. */
export function processorMeta(name: string): { name: string; version: string } {
  return { name: `${NAMESPACE}/${name}`, version };
}

export function isOurs({ ruleId }: Linter.LintMessage): boolean {
  return ruleId?.startsWith(`${NAMESPACE}/`) ?? false;
}
