// The things in a file, and which do not work, told by its verdicts and by nothing else. A rule that is off counts.
import type { Range } from "../../../parsers/tree.js";
import { describeVerdict, verdictsOn } from "../../../rules/findings.js";
import { groupBy } from "../../document/groups.js";
import type { Definition, Thing } from "../../model/definition.js";
import { EFFECTS, isFatal, WHOLE_FILE } from "../../model/fault.js";
import type { Hook } from "../../model/hooks.js";
import type { Host } from "../../model/host.js";
import type { Node } from "../../model/nodes.js";
import type { Server } from "../../model/servers.js";
import type { PermissionRule, Setting } from "../../model/settings.js";
import { derive } from "../../project/cache.js";
import { readText, unreadable } from "../../project/disk.js";
import type { Suffered, Verdict } from "../../run/judge.js";
import type { Opened, OpenedReading } from "../../run/open.js";
import type { Scanned } from "../../run/scan.js";
import { openUnder, type Setup } from "../setup.js";
import { searchAround } from "./ranges.js";

/** Something with each reader that has it. */
export interface Shared<One> {
  /** As the first of them has it. */
  readonly thing: One;
  readonly readings: readonly OpenedReading[];
}

/** A file, with the verdicts on it. */
export interface Judged {
  readonly opened: Opened;
  /** Those of the readers that come upon it at its path. */
  readonly readings: readonly OpenedReading[];
  /** The one that explains most comes first. */
  readonly verdicts: readonly Verdict[];
  /** Why it cannot be read. It is then judged as if it were empty. */
  readonly problem?: string;
}

function byRelevance(a: Verdict, b: Verdict): number {
  return (
    Number(a.isEcho ?? false) - Number(b.isEcho ?? false) ||
    EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) ||
    a.range[0] - b.range[0]
  );
}

export function rankedVerdicts(opened: Opened): Verdict[] {
  return verdictsOn(opened).sort(byRelevance);
}

export function judgeFile(setup: Setup, { place, problem: ofSearch }: Scanned): Judged {
  const read = ofSearch === undefined ? readText(place.path) : unreadable(ofSearch);
  const problem = read.state === "unreadable" ? `It cannot be read, because ${read.reason}.` : undefined;
  const opened = openUnder(setup, place, read.content ?? "");
  const counted = opened.readings.filter(({ isCovered, file }) => isCovered && file.role !== "guest");
  // A host that comes by a link has the file listed at the link's path.
  const here = counted.filter(({ file }) => file.path === place.path);
  return { opened, readings: here.length > 0 ? here : counted, verdicts: rankedVerdicts(opened), problem };
}

/** The part of the file that a fault costs. */
export function lostBy({ lost, effect }: Suffered): Range | undefined {
  return lost ?? (isFatal(effect) || effect === "unchecked" ? WHOLE_FILE : undefined);
}

/** Of the faults that cost a reader the same part in the same way, only the first is ever shown. */
const lossesAround = derive(({ verdicts }: Judged) => {
  const losses = verdicts.flatMap((verdict) =>
    verdict.faults.flatMap((fault) => {
      const range = fault.isUncertain || fault.spares !== undefined ? undefined : lostBy(fault);
      return range ? { range, verdict, reading: fault.reading } : [];
    }),
  );
  const alike = groupBy(losses, ({ range, verdict, reading: { file } }) =>
    [range, verdict.effect, verdict.spares, file.reader.name, file.path].join(),
  );
  return searchAround(Array.from(alike.values(), ([first]) => first));
});

/** The verdicts by which one reader loses a part of a file. */
export function lossesOf(judged: Judged, reading: OpenedReading, extent = WHOLE_FILE): Verdict[] {
  return lossesAround(judged)(extent).flatMap((loss) => (loss.reading === reading ? loss.verdict : []));
}

/** The verdict by which a part of a file is lost to all who have it, or to the host whose own file it is. */
export function findLoss(judged: Judged, extent = WHOLE_FILE, readings = judged.readings): Verdict | undefined {
  const losses = readings.flatMap((reading) => lossesOf(judged, reading, extent)).sort(byRelevance);
  if (losses.length === 0) return undefined;
  const keepers = readings.filter((reading) => lossesOf(judged, reading, extent).length === 0);
  // One of a host's programs may refuse a file that the other runs without its keys.
  const isLostTo = (host: Host): boolean =>
    !keepers.some(({ type, file }) => type.host === host && !file.reader.isLenient);
  return losses.find(
    ({ spares, reading }) => keepers.length === 0 || (spares === undefined && isLostTo(reading.type.host)),
  );
}

export function messageOf(verdict: Verdict): string {
  return describeVerdict(verdict).message;
}

/** Why a thing does not work. */
export function problemOf(judged: Judged, { thing, readings }: Shared<Thing>): string | undefined {
  const loss = findLoss(judged, thing.extent, readings);
  return judged.problem ?? (loss ? messageOf(loss) : thing.offBecause);
}

export type Listable = Definition | Hook | Server | PermissionRule | Setting;

/** Tells a thing from the others that stand in the same text. Absent for a node that is not listed. */
function nameIn(node: Node): string | undefined {
  switch (node.type) {
    // Readers may call one file by different names.
    case "Definition":
      return node.extent ? node.name : "";
    case "Server":
    case "Setting":
      return node.name;
    case "Hook":
      return node.event;
    case "PermissionRule":
      return `${node.action} ${node.text}`;
    default:
      return undefined;
  }
}

/** Each once, however many readers have it. */
export function thingsIn({ readings }: Judged): Shared<Listable>[] {
  const things = new Map<string, { thing: Listable; readings: OpenedReading[] }>();
  for (const reading of readings) {
    // Aliases can put several things of one name in one place.
    const counts = new Map<string, number>();
    for (const node of reading.nodes) {
      const name = nameIn(node);
      if (name === undefined) continue;
      const thing = node as Listable;
      const place = JSON.stringify([thing.type, thing.extent, name]);
      const count = counts.get(place) ?? 0;
      counts.set(place, count + 1);
      const key = place + String(count);
      const known = things.get(key) ?? { thing, readings: [] };
      known.readings.push(reading);
      things.set(key, known);
    }
  }
  return [...things.values()];
}
