// The folders that a project's `.vscode/settings.json` adds to those that VS Code 1.148 searches, or takes from them.
import { posix } from "node:path";
import { jsonFormat } from "../../../parsers/json/index.js";
import { entriesOf, scalarOf, valueAt } from "../../document/values.js";
import type { Location, Place } from "../../model/place.js";
import { remember } from "../../project/cache.js";
import { createDocumentReader } from "../../project/documents.js";
import { folderAndParents, parentOf } from "../../project/paths.js";

export const LOCATIONS = {
  agent: { setting: "chat.agentFilesLocations", ending: /\.(?:agent|chatmode)\.md$/u },
  prompt: { setting: "chat.promptFilesLocations", ending: /\.prompt\.md$/u },
  instructions: { setting: "chat.instructionsFilesLocations", ending: /\.instructions\.md$/u },
};

export type Kind = keyof typeof LOCATIONS;

/** It lies where only VS Code looks. */
export interface AddedPlace extends Place {
  readonly isAdded?: true;
}

// The document has its root despite a trailing comma, which VS Code allows.
const readEditorSettings = createDocumentReader(jsonFormat({ allowsComments: true }));
const settingsOf = remember((root) => readEditorSettings(`${root}/.vscode/settings.json`).content?.root);

function foldersSetTo(isOn: boolean, root: string, kind: Kind): string[] {
  return entriesOf(valueAt(settingsOf(root), LOCATIONS[kind].setting))
    .filter(({ value }) => scalarOf(value) === isOn)
    .map(({ key }) => `${root}/${posix.normalize(key)}`.replace(/\/\.?$/u, ""));
}

/** VS Code skips a glob among the folders of agents. */
export function addedFolders(root: string, kind: Kind): string[] {
  return foldersSetTo(true, root, kind).filter((folder) => kind !== "agent" || !folder.includes("*"));
}

export function isInAddedFolder({ path, root }: Location, kind: Kind): boolean {
  return addedFolders(root, kind).some((added) => {
    const [literal = "", ...wildcards] = added.split("*");
    return wildcards.length > 0 ? path.startsWith(literal) : parentOf(path) === added;
  });
}

export function isSwitchedOff(location: Location, kind: Kind): boolean {
  return foldersSetTo(false, location.root, kind).includes(location.folder) && !isInAddedFolder(location, kind);
}

/** In an added folder, only its ending makes a file one of a kind. What a glob reaches is not known. */
export function locateAdded(path: string): AddedPlace | undefined {
  const kind = (Object.keys(LOCATIONS) as Kind[]).find((one) => LOCATIONS[one].ending.test(path));
  if (!kind) return undefined;
  const folder = parentOf(path);
  const root = [...folderAndParents(folder)].find((one) => addedFolders(one, kind).includes(folder));
  return root === undefined ? undefined : { kind, path, folder, root, isAdded: true };
}
