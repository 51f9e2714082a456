import { printableLines } from "../../document/text.js";
import { closingLines, listLeftOut } from "../left-out.js";
import { countKinds, NOTHING_FOUND, type Targets } from "../targets.js";
import { EXIT, type Terminal } from "../terminal.js";
import { agentSections } from "./agents.js";
import { collectStatus } from "./collect.js";
import { partLists, partSections } from "./parts.js";
import { renderSection } from "./table.js";

/** Answers "what will actually run?". It describes and does not judge, so only an empty scan fails. */
export function status(targets: Targets, { json }: { json?: boolean }, { stdout, stderr }: Terminal): number {
  const { agents, parts, views } = collectStatus(targets);
  const isEmpty = countKinds(targets.files) === undefined && parts.length === 0;
  if (json) {
    const others = Object.fromEntries(views.map(({ view, items }) => [view.key, items]));
    const report = { agents, ...partLists(parts), ...others, notChecked: listLeftOut(targets.leftOut, targets.base) };
    stdout.write(`${printableLines(JSON.stringify(report, null, 2))}\n`);
  } else if (!isEmpty) {
    const others = views.flatMap(({ view, items }) => items.map((item) => view.render(item, item.file)));
    const report = [...agentSections(agents), ...others, ...partSections(parts)].map(renderSection).join("\n\n");
    stdout.write(`${report || "There are files to check here, but none of them sets up anything that runs."}\n`);
  }
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  const closing = closingLines(targets.leftOut, targets.base);
  if (json || isEmpty) stderr.write(closing);
  else if (closing) stdout.write(`\n${closing}`);
  return isEmpty ? EXIT.findings : EXIT.ok;
}
