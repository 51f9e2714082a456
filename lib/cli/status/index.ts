import { printableLines } from "../../document/text.js";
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
    stdout.write(`${printableLines(JSON.stringify({ agents, ...partLists(parts), ...others }, null, 2))}\n`);
  } else if (!isEmpty) {
    const others = views.flatMap(({ view, items }) => items.map((item) => view.render(item, item.file)));
    const report = [...agentSections(agents), ...others, ...partSections(parts)].map(renderSection).join("\n\n");
    stdout.write(`${report || "There are files to check here, but none of them sets up anything that runs."}\n`);
  }
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  return isEmpty ? EXIT.findings : EXIT.ok;
}
