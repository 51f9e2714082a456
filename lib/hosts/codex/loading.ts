// Which agents Codex loads, and under what names. The checks and `status` both read this.
import type { TomlDocument } from "../../../parsers/toml/index.js";
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { boolean, checkEntry, checkShape, type ShapeFault } from "../../document/shape.js";
import { entriesOf, entryAt, scalarOf, stringOf, valueAt } from "../../document/values.js";
import { derive, remember } from "../../project/cache.js";
import { indexBy } from "../../project/name-index.js";
import { walk } from "../../project/walk.js";
import type { Place } from "../shared/host.js";
import { describeRefusal } from "../shared/refusals.js";
import { CONFIG, configFileOf, configOf, declarationsByFile, declarationsIn, readToml } from "./files.js";
import {
  AGENT,
  AGENTS_SETTINGS,
  DECLARATION,
  DECLARATION_TYPES,
  DECLARED_AGENT,
  FEATURES_WITH_OPTIONS,
  THREADS,
} from "./schema.js";

/** An `[agents.x]` table, with what its `config_file` adds. */
export interface Declared {
  readonly entry: Entry;
  readonly name: string;
  readonly path?: string;
  readonly toml?: TomlDocument;
  /** Why `config_file` cannot be opened, as a clause. */
  readonly whyNoFile?: string;
  readonly lacksDescription: boolean;
  /** The earlier declaration that has its name. */
  readonly rival?: Entry;
}

export function whyUnreadable({ fault }: TomlDocument): string | undefined {
  return fault && (fault.isOverLimit ? fault.reason : `it is not valid TOML (${fault.reason})`);
}

function firstRefusal(faults: Iterable<ShapeFault>): string | undefined {
  return Array.from(faults, describeRefusal).find(Boolean);
}

export function nameIn(toml: TomlDocument | undefined): string | undefined {
  const name = stringOf(valueAt(toml?.root, "name"))?.trim();
  return name === "" ? undefined : name;
}

/** `[agents]` and each declaration in it, against their types. All but an ignored key stop Codex from starting. */
export const findConfigFaults = derive((config: Mapping): ShapeFault[] =>
  entriesOf(valueAt(config, "agents")).flatMap((entry) => [
    ...checkEntry(entry, AGENTS_SETTINGS.get(entry.key) ?? DECLARATION_TYPES, `agents.${entry.key}`),
  ]),
);

export function findAgentFaults({ root, fault }: TomlDocument, isDeclared: boolean): ShapeFault[] {
  if (fault) return [];
  // In an agent's file a setting of `[agents]` need only have its type, but a stray key there is refused all the same.
  const inAgents = findConfigFaults(root).filter((found) => found.type === "invalid" && scalarOf(found.value) !== 0);
  const inFeatures = entriesOf(valueAt(root, "features")).flatMap((entry) => [
    ...checkEntry(entry, FEATURES_WITH_OPTIONS.get(entry.key) ?? boolean, `features.${entry.key}`),
  ]);
  return [...checkShape(root, isDeclared ? DECLARED_AGENT : AGENT, ""), ...inAgents, ...inFeatures];
}

export function whyRefused(toml: TomlDocument, isDeclared: boolean): string | undefined {
  return whyUnreadable(toml) ?? firstRefusal(findAgentFaults(toml, isDeclared));
}

export const isBrokenConfig = derive((toml: TomlDocument): boolean => {
  if (toml.fault) return !toml.fault.isOverLimit;
  const type = valueAt(toml.root, "agents")?.type ?? "mapping";
  return type !== "mapping" || firstRefusal(findConfigFaults(toml.root)) !== undefined;
});

export function hasBothThreadKeys(config: Mapping | undefined): boolean {
  return Object.values(THREADS).every((key) => entryAt(config, "agents", key));
}

export function areAgentsOff(config: Mapping | undefined): boolean {
  const feature = valueAt(config, "features", "multi_agent_v2");
  const isForcedOn = scalarOf(valueAt(feature, "enabled") ?? feature) === true;
  return scalarOf(valueAt(config, "agents", "enabled")) === false && !isForcedOn;
}

function readDeclared(entry: Entry, root: string): Declared {
  const path = configFileOf(entry, root);
  const read = path === undefined ? undefined : readToml(path);
  const toml = read?.content;
  const whyNoFile = read?.state === "unreadable" ? read.reason : read && !toml ? "it does not exist" : undefined;
  const isAllKnown = toml ? !toml.fault : !entryAt(entry.value, "config_file");
  const lacksDescription = isAllKnown && ![entry.value, toml?.root].some((place) => entryAt(place, "description"));
  return { entry, name: nameIn(toml) ?? entry.key, path, toml, whyNoFile, lacksDescription };
}

function whyMalformed({ entry, toml, whyNoFile }: Declared): string | undefined {
  if (whyNoFile !== undefined) return `its \`config_file\` cannot be read: ${whyNoFile}`;
  return firstRefusal(checkEntry(entry, DECLARATION, `agents.${entry.key}`)) ?? (toml && whyRefused(toml, true));
}

export interface Declarations {
  readonly byKey: ReadonlyMap<string, Declared>;
  /** The one that takes each name. It does so even if it is then skipped for want of a description. */
  readonly byName: ReadonlyMap<string, Entry>;
}

export function readDeclarations(config: Mapping | undefined, root: string): Declarations {
  const byKey = new Map<string, Declared>();
  const byName = new Map<string, Entry>();
  for (const entry of declarationsIn(config).sort((a, b) => (a.key < b.key ? -1 : 1))) {
    const declared = readDeclared(entry, root);
    const rival = byName.get(declared.name);
    if (!rival && whyMalformed(declared) === undefined) byName.set(declared.name, entry);
    byKey.set(entry.key, { ...declared, rival });
  }
  return { byKey, byName };
}

export const declarationsOf = remember((root) => readDeclarations(configOf(root), root));

export function whyDeclarationSkipped(declared: Declared, config: Mapping | undefined): string | undefined {
  if (hasBothThreadKeys(config)) return `\`${CONFIG}\` sets both \`${THREADS.old}\` and \`${THREADS.current}\``;
  if (declared.lacksDescription) return "it has no `description`";
  return whyMalformed(declared) ?? (declared.rival && `\`[agents.${declared.rival.key}]\` has its name`);
}

export function isDeclared({ root, path }: Place): boolean {
  return declarationsByFile(root).has(path);
}

/** The files of a folder that would load, by name and in the order in which Codex comes to them. */
const filesByName = remember((folder) => {
  const paths = Array.from(walk(folder, { follows: () => true }), ({ path }) => path);
  return indexBy(
    paths.filter((path) => path.endsWith(".toml")),
    (path) => {
      const toml = readToml(path).content;
      return toml && whyRefused(toml, false) === undefined ? [nameIn(toml)] : [];
    },
  );
});

/** Codex sorts folder by folder, so `a/b.toml` comes before `a.toml`. */
function comesBefore(path: string, other: string): boolean {
  return path.replaceAll("/", "\0") < other.replaceAll("/", "\0");
}

/** What takes an undeclared file's name: a declaration, or the path of an earlier file. */
export function findRival(place: Place, name: string): Entry | string | undefined {
  const { root, folder, path } = place;
  const declaration = hasBothThreadKeys(configOf(root)) ? undefined : declarationsOf(root).byName.get(name);
  const namesakes = filesByName(folder).get(name) ?? [];
  return declaration ?? namesakes.find((other) => comesBefore(other, path) && !isDeclared({ ...place, path: other }));
}
