import type { Entry } from "../../../parsers/tree.js";
import { checkEntry } from "../../document/shape.js";
import { entriesOf, valueAt } from "../../document/values.js";
import { nonWordsOf } from "../../document/words.js";
import type { Suggestion } from "../shared/check.js";
import { suggestRenaming } from "../shared/suggestions.js";
import type { Definition } from "./files.js";
import { soundEntry } from "./frontmatter/corruption.js";
import { tryEdits } from "./harmless.js";
import { findMalformed, findMalformedHooks } from "./hooks/shape.js";
import { findIdentityFaults } from "./identity.js";
import { KEYS } from "./keys.js";
import { isNumericEffort, readModel } from "./models.js";
import { isNarrowed, readTools } from "./tools.js";

type Fits = (file: Definition, entry: Entry) => boolean;

const namesTools: Fits = (file, { key, value }) => {
  const tools = readTools(file, key);
  if (nonWordsOf(value).length > 0 || (tools.length === 0 && value.type !== "list")) return false;
  // These two would approve or take away a whole tool, where a part of it is written.
  return !tools.some((tool) => isNarrowed(tool) && (key === "disallowedTools" || (tool.isDetached && key !== "tools")));
};

const identifies: Fits = ({ kind, frontmatter }, entry) =>
  kind !== "agent" || findIdentityFaults(frontmatter.root).every(({ key }) => key !== entry.key);

/** What a key asks of its value beyond its shape. */
const FITS = new Map<string, Fits>([
  ["name", identifies],
  ["description", identifies],
  ["model", ({ frontmatter }) => readModel(valueAt(frontmatter.root, "model")).type !== "none"],
  ["effort", (_, { value }) => !isNumericEffort(value)],
  [
    "hooks",
    (_, entry) => [...findMalformedHooks(entry), ...entriesOf(entry.value).flatMap(findMalformed)].length === 0,
  ],
  ...["tools", "disallowedTools", "allowed-tools", "disallowed-tools"].map((key) => [key, namesTools] as const),
]);

function hasFittingValue(file: Definition, key: string): boolean {
  const entry = soundEntry(file, key);
  if (!entry) return false;
  const shape = KEYS[file.kind].get(key)?.shape;
  if (shape && [...checkEntry(entry, shape)].some(({ type }) => type === "invalid")) return false;
  return FITS.get(key)?.(file, entry) ?? true;
}

/** Offers to rename a top-level key, if its value is right for the new one. */
export function suggestKey(file: Definition, entry: Entry, key: string): Suggestion[] {
  return suggestRenaming(file.text, file.frontmatter.root, entry, key).filter(({ fix }) => {
    const renamed = tryEdits(file, fix);
    return renamed !== undefined && hasFittingValue(renamed, key);
  });
}
