// Where OpenCode 1.19.5 looks.
import { findFolder } from "../../model/folders.js";
import type { FrontmatterFile, JsonFile } from "../../model/host.js";
import { misplaced, unreadLocator } from "../../model/misplaced.js";
import type { Folders, Place } from "../../model/place.js";
import { nameOf, parentOf } from "../../project/paths.js";
import { mayBeConfig } from "./config-signs.js";

export const HOME = ".opencode";
export const CONFIG_NAMES = ["opencode.json", "opencode.jsonc"];
export const FOLDERS = { "opencode.agents": `${HOME}/agents`, "opencode.commands": `${HOME}/commands` };

/** Each folder is read under its singular name too. */
export const OTHER_FOLDERS = {
  agent: `${HOME}/agent`,
  command: `${HOME}/command`,
  mode: `${HOME}/mode`,
  modes: `${HOME}/modes`,
};

const ALL_FOLDERS = { ...OTHER_FOLDERS, ...FOLDERS };
const KINDS: Readonly<Record<keyof typeof ALL_FOLDERS, Kind>> = {
  "opencode.agents": "agent",
  "opencode.commands": "command",
  agent: "agent",
  command: "command",
  mode: "mode",
  modes: "mode",
};

const locateUnread = unreadLocator(
  ["config", "settings", "mcp"].map((name) => ({
    at: `${HOME}/${name}.json`,
    advice: "Write its settings in `opencode.json`.",
    holds: /"(?:permissions?|mcp|mcpServers)"\s*:|opencode\.ai\/config/u,
  })),
);

/** The kinds of file that may hold a layer of an agent. */
export const AGENT_FILES = ["opencode/agent", "opencode/mode", "opencode/settings"];

export type Kind = "agent" | "command" | "mode";
export type OpenCodeFile = FrontmatterFile | JsonFile;

/** The folders of a project that hold one kind. */
export function foldersOf(root: string, kind: Kind, ownFolders: Folders = {}): string[] {
  return (Object.keys(KINDS) as (keyof typeof KINDS)[])
    .filter((option) => KINDS[option] === kind)
    .flatMap((option) => [ALL_FOLDERS[option], ...(ownFolders[option] ?? [])])
    .map((folder) => `${root}/${folder}`);
}

export function locate(path: string, ownFolders: Folders): Place | undefined {
  if (CONFIG_NAMES.includes(nameOf(path)) && mayBeConfig(path)) {
    const folder = parentOf(path);
    return { kind: "settings", path, folder, root: nameOf(folder) === HOME ? parentOf(folder) : folder };
  }
  const found = /\.(?:md|markdown)$/iu.test(path) ? findFolder(path, ALL_FOLDERS, ownFolders) : undefined;
  if (!found) return locateUnread(path);
  const place = { kind: KINDS[found.option], path, folder: found.folder, root: found.root };
  if (!path.endsWith(".md")) {
    return misplaced(place, "reads only files that end in a lowercase `.md`", "Rename it.");
  }
  return place.kind === "mode" && parentOf(path) !== place.folder
    ? misplaced(place, "looks in no subfolder for modes", "Move it to `.opencode/agents`.")
    : place;
}
