import { createRequire } from "node:module";
import type * as Levenshtein from "fastest-levenshtein";
import type createIgnore from "ignore";
import type * as JsoncParser from "jsonc-eslint-parser";
import type * as Marked from "marked";
import type * as TomlParser from "toml-eslint-parser";
import type * as Unbash from "unbash";
import type * as Yaml from "yaml";
import type * as YamlParser from "yaml-eslint-parser";
import { LibraryError } from "./read-error.js";

const require = createRequire(import.meta.url);

/** Loading a library costs more than linting a small project, so a run loads only those it needs. */
function onFirstUse<Library>(load: () => Library): () => Library {
  let library: Library | undefined;
  return () => {
    try {
      return (library ??= load());
    } catch (cause) {
      throw new LibraryError(cause);
    }
  };
}

export const ignore = onFirstUse(() => require("ignore") as typeof createIgnore);
export const levenshtein = onFirstUse(() => require("fastest-levenshtein") as typeof Levenshtein);
export const jsoncParser = onFirstUse(() => require("jsonc-eslint-parser") as typeof JsoncParser);
export const marked = onFirstUse(() => require("marked") as typeof Marked);
export const tomlParser = onFirstUse(() => require("toml-eslint-parser") as typeof TomlParser);
export const unbash = onFirstUse(() => require("unbash") as typeof Unbash);
export const yaml = onFirstUse(() => require("yaml") as typeof Yaml);
export const yamlParser = onFirstUse(() => require("yaml-eslint-parser") as typeof YamlParser);
