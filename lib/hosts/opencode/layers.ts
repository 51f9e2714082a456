// The places in which a project defines an agent or a command. OpenCode lays those of one agent over each other.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import {
  createMapping,
  EMPTY_MAPPING,
  type Entry,
  type Mapping,
  type Range,
  type Value,
} from "../../../parsers/tree.js";
import { missingKeyRange } from "../../document/files.js";
import { groupBy } from "../../document/groups.js";
import { checkShape, isRefusal, type Shape, type ShapeFault } from "../../document/shape.js";
import { entriesOf, mappingOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import type { Loss } from "../../model/fault.js";
import type { Place } from "../../model/place.js";
import { derive } from "../../project/cache.js";
import { relativeTo } from "../../project/paths.js";
import type { OpenCodeFile } from "./files.js";
import { hasPlaceholder } from "./json.js";
import { AGENT, COMMAND, JSON_COMMAND, NEXT_AGENT } from "./schema.js";

/** The keys of `opencode.json` that hold definitions. */
const SECTIONS = ["agent", "agents", "mode", "command"] as const;

/** A Markdown file, or one entry in `opencode.json`. */
export interface Layer {
  readonly name: string;
  readonly path: string;
  /** The JSON key that it is under, or the kind of its file. */
  readonly section: string;
  /** Absent for a Markdown file. */
  readonly entry?: Entry;
  readonly written: Value;
  /** What OpenCode takes from it, in the words of `agent`. */
  readonly keys: Mapping;
}

const NEXT_NAMES = new Map([
  ["system", "prompt"],
  ["disabled", "disable"],
]);

function splitNextModel(entry: Entry): Entry[] {
  const part = (key: string): string | undefined => stringOf(valueAt(entry.value, key));
  const [model, variant] = stringOf(entry.value)?.split("#") ?? [
    [part("providerID"), part("model")].join("/"),
    part("variant"),
  ];
  return Object.entries({ model, variant }).flatMap(([key, value]) =>
    value === undefined ? [] : { ...entry, key, value: { type: "scalar", value, range: entry.value.range } },
  );
}

function fromNextShape(written: Value): Mapping {
  const entries = entriesOf(written)
    .filter(({ key, value }) => NEXT_AGENT.fields?.get(key)?.accepts(value))
    .flatMap((entry) =>
      entry.key === "model" ? splitNextModel(entry) : { ...entry, key: NEXT_NAMES.get(entry.key) ?? entry.key },
    );
  return createMapping(entries, written.range);
}

export function defineInJson(path: string, root: Value | undefined): Layer[] {
  return SECTIONS.flatMap((section) =>
    entriesOf(valueAt(root, section)).map((entry) => {
      const keys = section === "agents" ? fromNextShape(entry.value) : (mappingOf(entry.value) ?? EMPTY_MAPPING);
      return { name: entry.key, path, section, entry, written: entry.value, keys };
    }),
  );
}

export function defineInMarkdown({ kind, path, folder }: Omit<Place, "root">, { root }: Frontmatter): Layer {
  const name = scalarOf(valueAt(root, "name")) ?? relativeTo(folder, path).slice(0, -".md".length);
  return { name: String(name), path, section: kind, written: root, keys: root };
}

export const layersIn = derive((file: OpenCodeFile): Layer[] =>
  "json" in file ? defineInJson(file.path, file.json.root) : [defineInMarkdown(file, file.frontmatter)],
);

export function byName(layers: Iterable<Layer>): Map<string, Layer[]> {
  return groupBy(layers, ({ name }) => name);
}

export function isCommand({ section }: Layer): boolean {
  return section === "command";
}

/** Whether a definition's value is only known once OpenCode has filled it in. */
export function isUnknown({ entry }: Layer, value: Value | undefined): boolean {
  return entry !== undefined && hasPlaceholder(stringOf(value) ?? "");
}

export function shapeOf({ section, entry }: Layer): Shape {
  if (section === "command") return entry ? JSON_COMMAND : COMMAND;
  return section === "agents" ? NEXT_AGENT : AGENT;
}

/** Where a layer departs from its shape. */
export const shapeFaultsOf = derive((layer: Layer): ShapeFault[] => {
  const { section, entry, written } = layer;
  const faults = [...checkShape(written, shapeOf(layer), entry ? `${section}.${entry.key}` : "", entry?.keyRange)];
  // The body replaces a Markdown file's `prompt` before anything is checked.
  return faults.filter(
    (fault) => fault.type !== "invalid" || !(isUnknown(layer, fault.value) || fault.name === "prompt"),
  );
});

export function isRefused(layer: Layer): boolean {
  return shapeFaultsOf(layer).some(isRefusal);
}

/** Whether a refusal costs only this layer. Any other keeps OpenCode from starting. */
export function failsAlone({ section, entry }: Layer): boolean {
  return section === "agents" || (section === "mode" && !entry);
}

/** Where to point at a key that a layer lacks. */
export function missingRangeOf(file: OpenCodeFile, { entry }: Layer): Range {
  return entry?.keyRange ?? missingKeyRange(file);
}

/** What follows from a fault that shows only when the agent or the command is used. */
export function everyCallFails(layer: Layer): Loss {
  const does = `fails every call to this ${isCommand(layer) ? "command" : "agent"}`;
  return { effect: "cannotStart", does, lost: layer.entry?.range };
}
