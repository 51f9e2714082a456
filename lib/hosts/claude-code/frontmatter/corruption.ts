// What Claude Code's repair pass does to a value, next to what its author meant.
import type { Entry } from "../../../../parsers/tree.js";
import type { FrontmatterText } from "../../../document/files.js";
import {
  isBrokenCollection,
  isMeantLiterally,
  withoutComment,
  yamlReading,
} from "../../../model/frontmatter/literals.js";
import { isSettingKey } from "../../../model/keys/vocabulary.js";

/** Whether the repair pass has turned a setting into other text than was meant, as by folding in a comment. */
export function isCorrupted(file: FrontmatterText, { key, value }: Entry): boolean {
  if (value.type !== "scalar" || !value.isRepaired || !isSettingKey(key)) return false;
  const literal = String(value.value);
  const reading = yamlReading(file, literal);
  if (reading === "fails") return withoutComment(key, literal) !== literal || isBrokenCollection(key, literal);
  return reading === "different" && !isMeantLiterally(file, key, literal, true);
}

/** A top-level key, unless its value is corrupted: that is one fault, and nothing follows from it. */
export function soundEntry(file: FrontmatterText, key: string): Entry | undefined {
  const entry = file.frontmatter.root.entries.get(key);
  return entry && !isCorrupted(file, entry) ? entry : undefined;
}
