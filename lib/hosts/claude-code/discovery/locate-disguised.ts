// Definitions that were saved as YAML, or with no extension.
import { withoutBom } from "../../../document/text.js";
import { createReader } from "../../../project/disk.js";
import { locateBlock } from "../frontmatter/format.js";

/** `namedYaml` has only a `name` and a `description`, as much data has too. */
type Disguise = "frontmatter" | "yaml" | "namedYaml";

const TELLING_KEY = /^(?:tools|model|prompt|system_?[pP]rompt|allowed-tools|argument-hint):/mu;

export function isYamlOrBare(path: string): boolean {
  return /(?:\.ya?ml|\/[^./]+)$/iu.test(path);
}

function disguiseOf(text: string): Disguise | undefined {
  if (!/^description:/mu.test(text)) return undefined;
  if (typeof locateBlock(text) !== "string") return "frontmatter";
  if (TELLING_KEY.test(text)) return "yaml";
  return /^name:/mu.test(text) ? "namedYaml" : undefined;
}

export const readDisguise = createReader((text) => ({ state: "read", content: disguiseOf(withoutBom(text)) }));
