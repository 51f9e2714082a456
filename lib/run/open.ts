// Opens a file as each of its readers has it.
import { withoutBom } from "../document/text.js";
import type { File, Reader, Reading, Source } from "../model/host.js";
import type { Node } from "../model/nodes.js";
import { readText } from "../project/disk.js";
import { documentOf } from "../project/documents.js";
import { classify, type Located, type OwnedType } from "./classify.js";
import { countedPlaces, hostsNamedBy, isHostInUse } from "./readers.js";

/** What a run knows beyond the file. */
export interface Surroundings extends Pick<Source, "cwd" | "ownFolders" | "team"> {
  /** The hosts whose presets are in use. */
  readonly presetHosts: readonly string[];
  /** Whether the presets in use cover a kind of file. */
  readonly covers: (type: OwnedType) => boolean;
}

export interface OpenedReading extends Reading {
  readonly type: OwnedType;
  /** Its faults are reported. Otherwise it only has a say in those of others. */
  readonly isCovered: boolean;
}

export interface Opened {
  readonly text: string;
  readonly surroundings: Surroundings;
  /** Those of the strongest claim come first. */
  readonly readings: readonly OpenedReading[];
  /** The same file with another text. */
  readonly reopen: (text: string) => Opened;
}

const WHOLE: Node = { type: "File" };

function readAs(
  place: Located,
  text: string,
  hasBom: boolean,
  surroundings: Surroundings,
  isCovered: boolean,
  format = place.type.format,
): OpenedReading[] {
  const { cwd, ownFolders, team } = surroundings;
  const { type } = place;
  const { host } = type;
  const document = documentOf(format, place.path, text);
  const open = (path: string): Reading | undefined => readFromDisk(classify(path, ownFolders), surroundings)[0];
  const isInUse = (): boolean => isHostInUse(place, hostsNamedBy(surroundings.presetHosts, ownFolders));
  // An object that starts with a spread gets a hidden class of its own, which slows every visitor that reads it.
  const fileFor = (reader: Reader): File =>
    ({
      text,
      hasBom,
      cwd,
      ownFolders,
      team,
      reader,
      format,
      open,
      isInUse,
      [format.name]: document,
      ...place,
    }) as unknown as File;
  const asHost = fileFor(host);
  const files = type.readersOf?.(asHost).map(fileFor) ?? [asHost];
  return files.map((file) => ({ file, type, isCovered, nodes: [WHOLE, ...type.read(file)] }));
}

/** A file as one host reads it. Empty if it cannot be opened. */
export function readFromDisk(place: Located | undefined, surroundings: Surroundings): OpenedReading[] {
  const rawText = place && readText(place.path).content;
  if (!place || rawText === undefined) return [];
  const text = withoutBom(rawText);
  return readAs(place, text, text !== rawText, surroundings, true);
}

/** `places` are what the file is to each host. */
export function openFile(places: readonly Located[], rawText: string, surroundings: Surroundings): Opened {
  const { presetHosts, ownFolders, covers } = surroundings;
  const counted = countedPlaces(places, hostsNamedBy(presetHosts, ownFolders));
  // The preset for shared skills stands for all who read them.
  const isShared = places.some(({ type }) => type.host.id === "skills" && covers(type));
  const hasBom = rawText !== withoutBom(rawText);
  function reopen(text: string): Opened {
    const readings = counted.flatMap((place) => {
      const isCovered = covers(place.type) || (isShared && place.role !== undefined && place.role !== "owner");
      const format = place.type.usesOwnersFormat && places[0]?.type.format;
      return readAs(place, text, hasBom, surroundings, isCovered, format);
    });
    return { text, surroundings, readings, reopen };
  }
  return reopen(withoutBom(rawText));
}
