import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { RULES } from "../../rules/index.js";
import { nearMiss } from "../document/near-miss.js";
import { withoutPrefix } from "../eslint/options.js";
import { renderSection } from "./reports.js";
import { UsageError } from "./terminal.js";

const GENERATED_MARK = /^<!-- end auto-generated.*\n\n/mu;

/** A rule's page, or without a name the list of rules. */
export function explain(given: string | undefined): string {
  if (given === undefined) {
    const rows = Object.entries(RULES).map(([name, { severity, description }]) => [name, severity, description]);
    return `${renderSection({ title: "Rules", header: ["RULE", "IN RECOMMENDED", "WHAT IT DOES"], rows })}\n`;
  }
  const name = withoutPrefix(given);
  if (!Object.hasOwn(RULES, name)) {
    const meant = nearMiss(name, Object.keys(RULES));
    throw new UsageError(
      `There is no rule "${given}". ${meant ? `Did you mean "${meant}"?` : '"agent-config explain" lists them.'}`,
    );
  }
  const page = createRequire(import.meta.url).resolve(`#rules/${name}.md`);
  return readFileSync(page, "utf8").replace(GENERATED_MARK, "");
}
