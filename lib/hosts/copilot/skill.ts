import type { FileType, Folders, Place } from "../shared/host.js";

export const SKILL_FOLDERS: Readonly<Record<string, string>> = {};
export const SKILL_TYPES: Readonly<Record<string, FileType>> = {};
export const locateSkill: (path: string, ownFolders: Folders) => Place | undefined = () => undefined;
