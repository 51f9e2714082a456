// OpenCode reads an `opencode.json` wherever it is started, but a translation or a data file may have that name too.
import { mappingOf, stringOf, valueAt } from "../../document/values.js";
import type { JsonFile } from "../../model/host.js";
import { exists, readText } from "../../project/disk.js";
import { createDocumentReader } from "../../project/documents.js";
import { configFileIn } from "../../project/eslint-config.js";
import { folderAndParents, parentOf } from "../../project/paths.js";
import { CONFIG_FILE } from "./json.js";

const MARKS_OF_A_TOP = [".git", "package.json", "pyproject.toml", "Cargo.toml", "go.mod"];
const OBJECT_KEYS = ["agent", "agents", "mode", "command", "permission", "permissions", "tools", "provider", "mcp"];
const SCHEMA = "opencode.ai/config";
const OPENS_OBJECT = new RegExp(`"(?:${OBJECT_KEYS.join("|")})"\\s*:\\s*\\{`, "u");

const readJson = createDocumentReader(CONFIG_FILE);

function isTop(folder: string): boolean {
  return MARKS_OF_A_TOP.some((name) => exists(`${folder}/${name}`)) || configFileIn(folder) !== undefined;
}

function readsLikeConfig(path: string): boolean {
  const json = readJson(path).content;
  // What cannot be opened is not ruled out.
  if (!json) return true;
  if (json.fault) {
    const text = readText(path).content ?? "";
    return text.includes(SCHEMA) || OPENS_OBJECT.test(text);
  }
  const schema = stringOf(valueAt(json.root, "$schema")) ?? "";
  return schema.includes(SCHEMA) || OBJECT_KEYS.some((key) => mappingOf(valueAt(json.root, key)));
}

function hasSignOfOpenCode(path: string): boolean {
  const folder = parentOf(path);
  return path.includes("/.opencode/") || exists(`${folder}/.opencode`) || isTop(folder) || readsLikeConfig(path);
}

/** Outside any repository or package, a path does not tell whether it is at the top of its project. */
export function mayBeConfig(path: string): boolean {
  return hasSignOfOpenCode(path) || ![...folderAndParents(parentOf(path))].some(isTop);
}

/** Whether a file that may be OpenCode's is sure to be. The folder of the run counts as the top of a project. */
export function isSurelyConfig({ path, folder, cwd }: JsonFile): boolean {
  return folder === cwd || hasSignOfOpenCode(path);
}
