// Everything that OpenCode merges when it starts in a project, in the order in which it does so.
import { homedir } from "node:os";
import type { Value } from "../../../parsers/tree.js";
import { entryAt, valueAt } from "../../document/values.js";
import { foldersAbove } from "../../model/place.js";
import { derive, remember } from "../../project/cache.js";
import { exists } from "../../project/disk.js";
import { createDocumentReader, createJsonReader } from "../../project/documents.js";
import { normalizePath, parentOf } from "../../project/paths.js";
import { walkPaths } from "../../project/walk.js";
import { CONFIG_NAMES, foldersOf, HOME, type Kind, type OpenCodeFile } from "./files.js";
import { FRONTMATTER } from "./frontmatter.js";
import { CONFIG_FILE } from "./json.js";
import {
  byName,
  defineInJson,
  defineInMarkdown,
  failsAlone,
  isCommand,
  isRefused,
  layersIn,
  type Layer,
} from "./layers.js";

export const readConfig = createJsonReader(CONFIG_FILE);
const readFrontmatter = createDocumentReader(FRONTMATTER);

type Project = Pick<OpenCodeFile, "root" | "ownFolders">;
type Index = ReadonlyMap<string, readonly Layer[]>;

/** A project and the folders above it. The user's own settings must not change a project's result. */
const scopesOf = remember((root) => [root, ...foldersAbove(root).filter((one) => one !== normalizePath(homedir()))]);

function configsIn(folder: string): string[] {
  return CONFIG_NAMES.map((name) => `${folder}/${name}`);
}

/** From weak to strong. Of two `.opencode` folders, the outer one wins. */
export function configPathsOf(root: string): string[] {
  const scopes = scopesOf(root);
  return [...scopes.toReversed(), ...scopes.map((scope) => `${scope}/${HOME}`)].flatMap(configsIn);
}

/** The file in hand may be newer than its copy on disk. */
export const configsOf = derive((file: OpenCodeFile) =>
  configPathsOf(file.root).flatMap((path) => {
    const root = path === file.path && "json" in file ? file.json.root : readConfig(path).content;
    return root ? { path, root } : [];
  }),
);

/** What each of the project's JSON files has at a path of keys, from weak to strong. */
export function configValues(file: OpenCodeFile, ...keys: readonly string[]): Value[] {
  return configsOf(file).flatMap(({ root }) => valueAt(root, ...keys) ?? []);
}

const indexConfig = remember((path): Index => byName(defineInJson(path, readConfig(path).content)));
const indexOwn = derive((file: OpenCodeFile): Index => byName(layersIn(file)));

function folderIndexer(kind: Kind): (folder: string) => Index {
  return remember((folder) => {
    const found = exists(folder) ? walkPaths(folder) : [];
    return byName(
      found.flatMap((path) => {
        const isRead = path.endsWith(".md") && (kind !== "mode" || parentOf(path) === folder);
        const frontmatter = isRead ? readFrontmatter(path).content : undefined;
        return frontmatter ? defineInMarkdown({ kind, path, folder }, frontmatter) : [];
      }),
    );
  });
}

const INDEXERS = { agent: folderIndexer("agent"), command: folderIndexer("command"), mode: folderIndexer("mode") };

/** The Markdown files of one kind and name in a project's own folders. */
function filesNamed({ root, ownFolders }: Project, kind: Kind, name: string): Layer[] {
  return foldersOf(root, kind, ownFolders).flatMap((folder) => INDEXERS[kind](folder).get(name) ?? []);
}

/** Another Markdown file with the name of this one. */
export function findNamesake(file: OpenCodeFile, { name, entry }: Layer): Layer | undefined {
  return entry ? undefined : filesNamed(file, file.kind as Kind, name).find(({ path }) => path !== file.path);
}

/** Under `agents`, OpenCode passes over a name that is also under `agent`. */
export function isShadowed(root: Value | undefined, { section, name }: Layer): boolean {
  return section === "agents" && entryAt(root, "agent", name) !== undefined;
}

/** The layers that make up an agent, from weak to strong. */
export function layersOfAgent(file: OpenCodeFile, name: string): Layer[] {
  const own = indexOwn(file).get(name) ?? [];
  const inConfig = (path: string): Layer[] => {
    const root = configsOf(file).find((config) => config.path === path)?.root;
    const layers = path === file.path ? own : (indexConfig(path).get(name) ?? []);
    return layers.filter((layer) => !isShadowed(root, layer));
  };
  const inFolders = (root: string, kind: Kind): Layer[] => {
    if (root === file.root && kind === file.kind && own.length > 0) return [...own];
    const named = filesNamed({ root, ownFolders: file.ownFolders }, kind, name);
    return named.filter(({ path }) => path !== file.path).slice(-1);
  };
  const scopes = scopesOf(file.root);
  const layers = [
    ...scopes.toReversed().flatMap(configsIn).flatMap(inConfig),
    ...scopes.flatMap((scope) => [
      ...configsIn(`${scope}/${HOME}`).flatMap(inConfig),
      ...inFolders(scope, "agent"),
      ...inFolders(scope, "mode"),
    ]),
  ].filter((layer) => !isCommand(layer) && !(failsAlone(layer) && isRefused(layer)));
  const isMergedLast = ({ section, entry }: Layer): boolean => section === "mode" && entry !== undefined;
  return [...layers.filter((layer) => !isMergedLast(layer)), ...layers.filter(isMergedLast)];
}

/** Every layer that is on disk in a project. */
export function allLayers({ root, ownFolders }: Project): Layer[] {
  const folders = scopesOf(root).flatMap((scope) =>
    (Object.keys(INDEXERS) as Kind[]).flatMap((kind) => foldersOf(scope, kind, ownFolders).map(INDEXERS[kind])),
  );
  return [...configPathsOf(root).map(indexConfig), ...folders].flatMap((index) => [...index.values()].flat());
}
