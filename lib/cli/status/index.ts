import { RULES } from "../../../rules/index.js";
import { faultsOf, messageOf } from "../../../rules/rule.js";
import { printableLines } from "../../document/text.js";
import { optionsOf } from "../../eslint/options.js";
import { classify, FILE_TYPES, type Located } from "../../hosts/classify.js";
import { openFile, type Surroundings } from "../../hosts/open.js";
import type { Agent } from "../../hosts/shared/host.js";
import { remember } from "../../project/cache.js";
import { readText } from "../../project/disk.js";
import { relativeTo } from "../../project/paths.js";
import type { LoadedConfig } from "../config/index.js";
import { countKinds, NOTHING_FOUND, workingFolderOf, type Targets } from "../targets.js";
import { EXIT, type Terminal } from "../terminal.js";
import { agentSections, agentStatus } from "./agents.js";
import { renderSection } from "./table.js";

const VIEWS = FILE_TYPES.flatMap(({ status }) => status ?? []);

function agentsAt(place: Located, surroundings: Surroundings): Agent[] {
  if (!place.type.agentsIn) return [];
  const read = readText(place.path);
  const agents = place.type.agentsIn(openFile(place, read.content ?? "", surroundings));
  return read.state === "unreadable" ? agents.map(({ name }) => ({ name, skipped: read.reason })) : agents;
}

function findRefusal(path: string, surroundings: Surroundings, config: LoadedConfig): string | undefined {
  const place = classify(path, config.folders);
  const text = readText(path).content;
  if (!place || text === undefined) return undefined;
  const file = openFile(place, text, surroundings);
  // A rule that is off still counts: the host refuses the file all the same.
  const faults = Object.entries(RULES).flatMap(([name, rule]) =>
    faultsOf(rule, file, optionsOf(config, name)).map((fault) => ({ rule, ...fault })),
  );
  const [first] = faults.filter(({ isFatal }) => isFatal).sort((a, b) => a.range[0] - b.range[0]);
  return first && messageOf(first.rule, file, first);
}

/** Answers "what will actually run?". It describes and does not judge, so only an empty scan fails. */
export function status(targets: Targets, { json }: { json?: boolean }, { stdout, stderr }: Terminal): number {
  const { base, files, config } = targets;
  const surroundings = { cwd: workingFolderOf(targets), ownFolders: config.folders };
  const whyRefused = remember((path) => findRefusal(path, surroundings, config));
  const places = files.map(({ place }) => ({ place, file: relativeTo(base, place.path) }));
  const agents = places.flatMap(({ place, file }) =>
    agentsAt(place, surroundings).map((agent) => agentStatus(file, agent)),
  );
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
