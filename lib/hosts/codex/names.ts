// Which agent takes each name. One that Codex skips for its keys takes none.
import type { TomlDocument } from "../../../parsers/toml/index.js";
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { checkEntry, isRefusal, type ShapeFault } from "../../document/shape.js";
import { entryAt, stringOf, valueAt } from "../../document/values.js";
import { labelOf, type Rival } from "../../model/definition.js";
import { SKIPS_AGENT } from "../../model/fault.js";
import type { Place } from "../../model/place.js";
import { remember } from "../../project/cache.js";
import { indexBy } from "../../project/name-index.js";
import { walkPaths } from "../../project/walk.js";
import { CONFIG, configFileOf, configOf, declarationsByFile, declarationsIn, isDeclared, readToml } from "./files.js";
import { DECLARATION, findAgentFaults, THREADS } from "./schema.js";

/** An `[agents.x]` table, with what its `config_file` adds. */
export interface Declared {
  readonly entry: Entry;
  readonly name: string;
  readonly path?: string;
  readonly toml?: TomlDocument;
  /** Why `config_file` cannot be opened, as a clause. */
  readonly whyNoFile?: string;
  /** What is wrong with the table, such that Codex skips it. */
  readonly faults: readonly ShapeFault[];
  /** The earlier declaration that has its name. */
  readonly rival?: Entry;
}

interface Declarations {
  readonly byKey: ReadonlyMap<string, Declared>;
  /** The one that takes each name. It does so even if it is then skipped for want of a description. */
  readonly byName: ReadonlyMap<string, Entry>;
}

export function nameIn(toml: TomlDocument | undefined): string | undefined {
  const name = stringOf(valueAt(toml?.root, "name"))?.trim();
  return name === "" ? undefined : name;
}

function isRefused({ root, fault }: TomlDocument, isDeclared: boolean): boolean {
  return fault !== undefined || findAgentFaults(root, isDeclared).some(isRefusal);
}

export function hasBothThreadKeys(config: Mapping | undefined): boolean {
  return Object.values(THREADS).every((key) => entryAt(config, "agents", key));
}

function readDeclared(entry: Entry, root: string): Declared {
  const path = configFileOf(entry, root);
  const read = path === undefined ? undefined : readToml(path);
  const toml = read?.content;
  const whyNoFile = read?.state === "unreadable" ? read.reason : read && !toml ? "it does not exist" : undefined;
  const needsDescription = toml
    ? !toml.fault && !entryAt(toml.root, "description")
    : !entryAt(entry.value, "config_file");
  const shape = { ...DECLARATION, required: needsDescription ? ["description"] : [] };
  const faults = [...checkEntry(entry, shape, `agents.${entry.key}`)].filter(isRefusal);
  return { entry, name: nameIn(toml) ?? entry.key, path, toml, whyNoFile, faults };
}

function isMalformed({ toml, whyNoFile, faults }: Declared): boolean {
  return (
    whyNoFile !== undefined ||
    faults.some(({ type }) => type === "invalid") ||
    (toml !== undefined && isRefused(toml, true))
  );
}

export function readDeclarations(config: Mapping | undefined, root: string): Declarations {
  const byKey = new Map<string, Declared>();
  const byName = new Map<string, Entry>();
  for (const entry of declarationsIn(config).sort((a, b) => (a.key < b.key ? -1 : 1))) {
    const declared = readDeclared(entry, root);
    const rival = byName.get(declared.name);
    if (!rival && !isMalformed(declared)) byName.set(declared.name, entry);
    byKey.set(entry.key, { ...declared, rival });
  }
  return { byKey, byName };
}

const declarationsOf = remember((root) => readDeclarations(configOf(root), root));

/** Whether Codex gets as far as a declaration's file. */
export function reachesFile({ toml, faults, rival }: Declared, config: Mapping | undefined): boolean {
  return toml !== undefined && faults.length === 0 && !rival && !hasBothThreadKeys(config);
}

/** The names of the declared agents for which a file stands. */
export function declaredNamesOf({ root, path }: Place): string[] {
  const declarations = (declarationsByFile(root).get(path) ?? []).flatMap(
    ({ key }) => declarationsOf(root).byKey.get(key) ?? [],
  );
  return declarations.filter((declared) => reachesFile(declared, configOf(root))).map(({ name }) => name);
}

/** The files of a folder that would load. */
const filesByName = remember((folder) => {
  return indexBy(walkPaths(folder), (path) => {
    const toml = path.endsWith(".toml") ? readToml(path).content : undefined;
    return toml && !isRefused(toml, false) ? [nameIn(toml)] : [];
  });
});

/** Codex sorts folder by folder, so `a/b.toml` comes before `a.toml`. */
function comesBefore(path: string, other: string): boolean {
  return path.replaceAll("/", "\0") < other.replaceAll("/", "\0");
}

/** What takes an undeclared file's name: a declaration, or an earlier file. */
export function findEarlierNamesake(place: Place, name: string): Rival | undefined {
  const { root, folder, path } = place;
  const declaration = hasBothThreadKeys(configOf(root)) ? undefined : declarationsOf(root).byName.get(name);
  if (declaration) {
    const loss = { ...SKIPS_AGENT, does: "skips this file unless `config_file` names it there" };
    return { label: `\`[agents.${declaration.key}]\` in \`${CONFIG}\``, loss };
  }
  const earlier = filesByName(folder)
    .get(name)
    ?.find((other) => comesBefore(other, path) && !isDeclared({ root, path: other }));
  return earlier === undefined ? undefined : { label: labelOf(place, earlier), loss: SKIPS_AGENT };
}
