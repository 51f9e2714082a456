import { RULES } from "../../../rules/index.js";
import { openFile, type File } from "../../hosts/open.js";
import { faultsOf, printableData } from "../../../rules/rule.js";
import { printableLines } from "../../document/text.js";
import { classify, FILE_TYPES, type Located } from "../../hosts/classify.js";
import type { Agent } from "../../hosts/shared/host.js";
import { remember } from "../../project/cache.js";
import { readText } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import { countKinds, NOTHING_FOUND, type Targets } from "../targets.js";
import { EXIT, type Terminal } from "../terminal.js";
import { agentSections, agentStatus } from "./agents.js";
import { renderSection } from "./table.js";

const VIEWS = FILE_TYPES.flatMap(({ status }) => status ?? []);

function open(place: Located, text: string): File {
  return openFile(place, text, { cwd: place.root, ownFolders: {} });
}

function agentsAt(place: Located): Agent[] {
  if (!place.type.agentsIn) return [];
  const read = readText(place.path);
  const agents = place.type.agentsIn(open(place, read.content ?? ""));
  return read.state === "unreadable" ? agents.map(({ name }) => ({ name, skipped: read.reason })) : agents;
}

const whyRefused = remember((path) => {
  const place = classify(path);
  const text = readText(path).content;
  if (!place || text === undefined) return undefined;
  const file = open(place, text);
  const faults = Object.values(RULES).flatMap((rule) => faultsOf(rule, file).map((fault) => ({ rule, ...fault })));
  const [first] = faults.filter(({ isFatal }) => isFatal).sort((a, b) => a.range[0] - b.range[0]);
  const data = printableData(file, first?.data);
  return first?.rule.faults[first.type]?.replace(/\{\{(\w+)\}\}/gu, (_, key: string) => data[key] ?? "");
});

/** Answers "what will actually run?". It describes and does not judge, so only an empty scan fails. */
export function status({ base, files }: Targets, { json }: { json?: boolean }, { stdout, stderr }: Terminal): number {
  const places = files.map(({ place }) => ({ place, file: relativeTo(base, place.path) }));
  const agents = places.flatMap(({ place, file }) => agentsAt(place).map((agent) => agentStatus(file, agent)));
  const others = VIEWS.map((view) => {
    const shown = places.filter(({ place }) => place.type.status === view);
    return { view, items: shown.map(({ place, file }) => ({ file, ...view.describe(place, { whyRefused }) })) };
  });

  const isEmpty = countKinds(files) === undefined;
  if (json) {
    const lists = { agents, ...Object.fromEntries(others.map(({ view, items }) => [view.key, items])) };
    stdout.write(`${printableLines(JSON.stringify(lists, null, 2))}\n`);
  } else if (!isEmpty) {
    const sections = others.flatMap(({ view, items }) => items.map((item) => view.render(item, item.file)));
    const report = [...agentSections(agents), ...sections].map(renderSection).join("\n\n");
    stdout.write(`${report || "There are files to check here, but none of them defines an agent or a stage."}\n`);
  }
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  return isEmpty ? EXIT.findings : EXIT.ok;
}
