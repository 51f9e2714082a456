// Where the readers of one file differ.
import type { Entry } from "../../../parsers/tree.js";
import { groupBy } from "../../document/groups.js";
import { isStray } from "../../document/shape.js";
import { listNames } from "../../document/text.js";
import type { Section } from "../../model/pipeline.js";
import { honours } from "../../run/judge.js";
import type { OpenedReading } from "../../run/open.js";
import { lostBy, messageOf, type Judged } from "./losses.js";

export interface PartlySupported {
  readonly file: string;
  /** Its id. */
  readonly host: string;
  readonly reader: string;
  readonly note: string;
}

/** The keys that a reader passes over with no finding: another honours them, or their format defines them. */
function excusedKeysOf(reading: OpenedReading, { opened, verdicts }: Judged): string[] {
  const isHonoured = ({ keyRange }: Entry): boolean =>
    opened.readings.some((other) => other !== reading && honours(other, keyRange));
  const ignored = reading.nodes.flatMap((node) => {
    if (node.type === "DeadKey") return node.entry;
    const strays = node.type === "KeySet" ? node.faults.filter(isStray) : [];
    return strays.map(({ entry }) => entry).filter(isHonoured);
  });
  const reported = new Set(ignored.length > 0 ? verdicts.map(({ range }) => range[0]) : []);
  return [...new Set(ignored.flatMap(({ key, keyRange }) => (reported.has(keyRange[0]) ? [] : key)))];
}

export function findPartlySupported(file: string, judged: Judged): PartlySupported[] {
  const guests = judged.opened.readings.filter((reading) => reading.isCovered && reading.file.role === "guest");
  const noteOn = (reading: OpenedReading, note: string): PartlySupported => ({
    file,
    host: reading.type.host.id,
    reader: reading.file.reader.name,
    note,
  });
  const ignored = [...judged.readings, ...guests].flatMap((reading) => {
    // Nothing says that a possible reader has the file at all.
    const keys = reading.file.role === "possible" ? [] : excusedKeysOf(reading, judged);
    return keys.length > 0 ? noteOn(reading, `It ignores ${listNames(keys, "and")}.`) : [];
  });
  const lost = judged.verdicts.flatMap((verdict) => {
    const faults = verdict.spares === undefined ? [] : verdict.faults.filter(lostBy);
    return faults.map(({ reading }) => noteOn(reading, messageOf(verdict)));
  });
  return [...lost, ...ignored];
}

export function partialSection(items: readonly PartlySupported[]): Section {
  const rows = Array.from(groupBy(items, ({ file, note }) => `${file} ${note}`).values(), (same) => [
    same[0].file,
    same.map(({ reader }) => reader).join(", "),
    same[0].note,
  ]);
  return { title: "What only some readers take", header: ["FILE", "READER", "NOTE"], rows };
}
