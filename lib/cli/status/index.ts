import type { DefinitionPlace } from "../../project/places.js";
import { printableLines } from "../../text.js";
import { countKinds, NOTHING_FOUND, type Targets } from "../targets.js";
import { EXIT, type Terminal } from "../terminal.js";
import { agentStatuses } from "./agents.js";
import { harnessStatus } from "./harness.js";
import { pharnStatus } from "./pharn.js";
import { renderStatus, type Status } from "./render.js";

/** Answers "what will actually run?". It describes and does not judge, so only an empty scan fails. */
export function status(targets: Targets, { json }: { json?: boolean }, { stdout, stderr }: Terminal): number {
  const { base, files } = targets;
  const places = files.map(({ place }) => place);
  const resolved: Status = {
    agents: agentStatuses(
      places.filter((place): place is DefinitionPlace => place.kind === "agent"),
      base,
    ),
    harnesses: places.flatMap((place) => (place.kind === "harness" ? harnessStatus(place, base) : [])),
    pharn: places.flatMap((place) => (place.kind === "pharn" ? pharnStatus(place, base) : [])),
  };
  const isEmpty = countKinds(files) === undefined;
  if (json) stdout.write(`${printableLines(JSON.stringify(resolved, null, 2))}\n`);
  else if (!isEmpty) stdout.write(`${renderStatus(resolved)}\n`);
  if (isEmpty) stderr.write(`${NOTHING_FOUND}\n`);
  return isEmpty ? EXIT.findings : EXIT.ok;
}
