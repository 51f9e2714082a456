// The instruction files that each host loads.
import { groupBy } from "../../document/groups.js";
import type { Instructions } from "../../model/instructions/nodes.js";
import type { Section } from "../../model/pipeline.js";
import type { OpenedReading } from "../../run/open.js";
import { nameFrom } from "../left-out.js";
import type { Judged } from "./losses.js";

export interface InstructionsStatus {
  readonly file: string;
  /** Its id. */
  readonly host: string;
  readonly reader: string;
  readonly loads: Instructions["loads"];
  /** Why it never loads. */
  readonly problem: string | null;
  readonly bytes: number;
  /** Null unless it is cut. */
  readonly keptBytes: number | null;
  readonly imports: readonly { readonly file: string; readonly by: string; readonly bytes: number }[];
}

export const WHEN_LOADED = {
  start: "at the start",
  later: "when needed",
  imported: "through an import",
  never: "never",
};

/** Files are named from `base`. */
export function instructionsIn(judged: Judged, readings: readonly OpenedReading[], base: string): InstructionsStatus[] {
  if (judged.problem !== undefined) return [];
  return readings.flatMap(({ nodes, type, file }) =>
    nodes
      .filter((node) => node.type === "Instructions")
      .map(({ path, loads, offBecause = null, bytes, keptBytes = null, imports }) => ({
        file: nameFrom(base, path),
        host: type.host.id,
        reader: file.reader.name,
        loads,
        problem: offBecause,
        bytes,
        keptBytes,
        imports: imports.map((one) => ({
          file: nameFrom(base, one.path),
          by: nameFrom(base, one.by),
          bytes: one.bytes,
        })),
      })),
  );
}

export function describeSize(bytes: number): string {
  return bytes < 1000 ? `${String(bytes)} B` : `${(bytes / 1000).toFixed(1)} kB`;
}

export function instructionSection(all: readonly InstructionsStatus[]): Section {
  const listed = all.filter(({ loads }) => loads !== "imported");
  const rows = [...groupBy(listed, ({ reader }) => reader).values()].flat().flatMap((one) => {
    const { file, reader, problem, bytes, keptBytes, imports } = one;
    const note = keptBytes === null ? (problem ?? "") : `cut after ${describeSize(keptBytes)}`;
    return [
      [reader, file, WHEN_LOADED[one.loads], describeSize(bytes), note],
      ...imports.map((inner) => [reader, inner.file, `through ${inner.by}`, describeSize(inner.bytes), ""]),
    ];
  });
  return { title: "Instructions", header: ["HOST", "FILE", "LOADED", "SIZE", "NOTE"], rows };
}
