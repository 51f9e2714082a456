// The places in which a project defines an agent or a command.
import type { Frontmatter } from "../../../parsers/frontmatter/index.js";
import { createMapping, type Entry, type Mapping, type Value } from "../../../parsers/tree.js";
import { groupBy } from "../../document/groups.js";
import { checkEntry, checkShape, type Shape, type ShapeFault } from "../../document/shape.js";
import { entriesOf, mappingOf, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { derive } from "../../project/cache.js";
import { relativeTo } from "../../project/paths.js";
import type { Place } from "../shared/host.js";
import type { File } from "./files.js";
import { hasPlaceholder } from "./json.js";
import { AGENT, COMMAND, JSON_COMMAND, NEXT_AGENT, permissionShape } from "./schema.js";

/** The keys of `opencode.json` that hold definitions. */
export const SECTIONS = ["agent", "agents", "mode", "command"] as const;

/** A Markdown file, or one entry in `opencode.json`. */
export interface Definition {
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

const NO_KEYS = createMapping([], [0, 0]);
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

export function defineInJson(path: string, root: Value | undefined): Definition[] {
  return SECTIONS.flatMap((section) =>
    entriesOf(valueAt(root, section)).map((entry) => {
      const keys = section === "agents" ? fromNextShape(entry.value) : (mappingOf(entry.value) ?? NO_KEYS);
      return { name: entry.key, path, section, entry, written: entry.value, keys };
    }),
  );
}

export function defineInMarkdown({ kind, path, folder }: Omit<Place, "root">, { root }: Frontmatter): Definition {
  const name = scalarOf(valueAt(root, "name")) ?? relativeTo(folder, path).slice(0, -".md".length);
  return { name: String(name), path, section: kind, written: root, keys: root };
}

export const definitionsIn = derive((file: File): Definition[] =>
  "json" in file ? defineInJson(file.path, file.json.root) : [defineInMarkdown(file, file.frontmatter)],
);

export function byName(definitions: Iterable<Definition>): Map<string, Definition[]> {
  return groupBy(definitions, ({ name }) => name);
}

export function isCommand({ section }: Definition): boolean {
  return section === "command";
}

/** Whether a definition's value is only known once OpenCode has filled it in. */
export function isUnknown({ entry }: Definition, value: Value | undefined): boolean {
  return entry !== undefined && hasPlaceholder(value);
}

export function shapeOf({ section, entry }: Definition): Shape {
  if (section === "command") return entry ? JSON_COMMAND : COMMAND;
  return section === "agents" ? NEXT_AGENT : AGENT;
}

/** The values that OpenCode refuses. */
export const findRefusals = derive((definition: Definition): ShapeFault[] => {
  const { section, entry, written, keys } = definition;
  const name = entry ? `${section}.${entry.key}` : "";
  const permissions = isCommand(definition) ? [] : entriesOf(valueAt(keys, "permission"));
  return [
    ...checkShape(written, shapeOf(definition), name, entry?.keyRange),
    ...permissions.flatMap((permission) => [
      ...checkEntry(permission, permissionShape(permission.key), `${name && `${name}.`}permission.${permission.key}`),
    ]),
  ].filter((fault) => {
    if (fault.type !== "invalid") return fault.type === "missing";
    // The body replaces a Markdown file's `prompt` before anything is checked.
    return !isUnknown(definition, fault.value) && fault.name !== "prompt";
  });
});

/** Whether a refusal costs only this definition. Any other keeps OpenCode from starting. */
export function failsAlone({ section, entry }: Definition): boolean {
  return section === "agents" || (section === "mode" && !entry);
}
