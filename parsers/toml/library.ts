import { createRequire } from "node:module";
import type * as TomlParser from "toml-eslint-parser";
import { LibraryError } from "../read-error.js";

const require = createRequire(import.meta.url);

/** Loaded by the first TOML file, so that other projects do not pay for it. */
export function tomlParser(): typeof TomlParser {
  try {
    return require("toml-eslint-parser") as typeof TomlParser;
  } catch (cause) {
    throw new LibraryError(cause);
  }
}
