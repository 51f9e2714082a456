// How a definition is started, as of Claude Code 2.1.358.
import type { Entry, Mapping } from "../../../parsers/tree.js";
import { nearMiss } from "../../document/near-miss.js";
import { misspellingOf } from "../../document/shape.js";
import { stringOf, stringsOf, valueAt } from "../../document/values.js";
import { isOwnKey } from "../../model/keys/vocabulary.js";
import type { DefinitionFile } from "./files.js";
import { soundEntry } from "./frontmatter/corruption.js";
import { isSkillFlagOff, isSkillFlagOn, KEYS } from "./keys.js";

/** An entry that is read as it is written. Any other has a finding about its syntax or its value. */
export function acceptedEntry(file: DefinitionFile, key: string): Entry | undefined {
  const entry = soundEntry(file, key);
  return entry && KEYS[file.kind].get(key)?.accepts(entry.value) ? entry : undefined;
}

export function isFork(root: Mapping | undefined): boolean {
  return stringOf(valueAt(root, "context")) === "fork";
}

/** A `context` that is misspelt or corrupted is one fault, and no second one follows from it. */
export function isMeantToFork(root: Mapping): boolean {
  const misspelt = misspellingOf(root, "context");
  const written = misspelt && !isOwnKey(misspelt.key, "context") ? misspelt : root.entries.get("context");
  const [word = ""] = stringOf(written?.value)?.split(" #", 1) ?? [];
  return nearMiss(word, ["fork"]) !== undefined;
}

export function isHiddenFromClaude(root: Mapping | undefined): boolean {
  return isSkillFlagOn(valueAt(root, "disable-model-invocation"));
}

export function isHiddenFromUser(root: Mapping): boolean {
  return isSkillFlagOff(valueAt(root, "user-invocable"));
}

/** A project's skill with `paths` does not exist until a matching file is read. `**` alone may count as none. */
export function hasPaths(root: Mapping | undefined): boolean {
  return stringsOf(valueAt(root, "paths")).some((pattern) => !["", "**"].includes(pattern.trim()));
}
