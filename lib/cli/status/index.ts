import { printableLines } from "../../document/text.js";
import { closingLines, listLeftOut } from "../left-out.js";
import { countKinds, NOTHING_FOUND, type Targets } from "../targets.js";
import { EXIT, type Terminal } from "../terminal.js";
import { agentSections } from "./agents.js";
import { collectStatus } from "./collect.js";
import { partLists, partSections } from "./kinds.js";
import { partialSections } from "./partial.js";
import { renderSection } from "./table.js";

/** Their lists in `status --json`, which are there even when empty. */
const PIPELINES = ["harnesses", "pharn"];

/** Answers "what will actually run?". It describes and does not judge, so only an empty scan fails. */
export function status(targets: Targets, { json }: { json?: boolean }, { stdout, stderr }: Terminal): number {
  const { agents, parts, pipelines, partlySupported } = collectStatus(targets);
  const isEmpty = countKinds(targets.files) === undefined && parts.length === 0;
  const byKey = PIPELINES.map((key) => [key, pipelines.filter((pipeline) => pipeline.key === key)] as const);
  if (json) {
    const others = Object.fromEntries(
      byKey.map(([key, some]) => [key, some.map((one) => ({ file: one.file, ...one.status }))]),
    );
    const notChecked = listLeftOut(targets.leftOut, targets.base);
    const report = { agents, ...partLists(parts), ...others, partlySupported, notChecked };
    stdout.write(`${printableLines(JSON.stringify(report, null, 2))}\n`);
  } else if (!isEmpty) {
    const others = byKey.flatMap(([, some]) => some.map(({ section }) => section));
    const sections = [...agentSections(agents), ...others, ...partSections(parts), ...partialSections(partlySupported)];
    const report = sections.map(renderSection).join("\n\n");
    stdout.write(`${report || "There are files to check here, but none of them sets up anything that runs."}\n`);
  }
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  const closing = closingLines(targets.leftOut, targets.base);
  if (json || isEmpty) stderr.write(closing);
  else if (closing) stdout.write(`\n${closing}`);
  return isEmpty ? EXIT.findings : EXIT.ok;
}
