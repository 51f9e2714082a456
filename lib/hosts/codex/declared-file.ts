import { withoutBom } from "../../document/text.js";
import { readText } from "../../project/disk.js";
import { isLinted, type TomlFile } from "./files.js";
import type { Declared } from "./loading.js";

/** A `config_file` that ESLint does not come to, because it has another extension or lies outside the project. */
export function openDeclared(config: TomlFile, { path, toml }: Declared): TomlFile | undefined {
  if (path === undefined || !toml || isLinted(path, config.root)) return undefined;
  return { ...config, kind: "agent", path, toml, text: withoutBom(readText(path).content ?? "") };
}
