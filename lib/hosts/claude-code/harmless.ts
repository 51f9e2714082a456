// A suggestion is tried before it is offered, because one edit can change how the rest of a block is read.
import { isReadable } from "../../../parsers/frontmatter/index.js";
import { applyEdits } from "../../document/edits.js";
import { removeKeys } from "../../document/frontmatter-edits.js";
import { valueAt } from "../../document/values.js";
import type { Edits, Suggestion } from "../shared/check.js";
import { suggestRemoving } from "../shared/suggestions.js";
import type { Definition } from "./files.js";
import { FRONTMATTER } from "./frontmatter/format.js";
import { findSwallowedPrompt } from "./frontmatter/swallowed-prompt.js";
import { canBeSkipped, reasonsToSkip, whyModelFails } from "./loading.js";
import { readModel } from "./models.js";
import { readTools, toolsGranted } from "./tools.js";

/** Each key may have a suggestion, and each trial parses the block. This bounds their product. */
const MAX_PARSED_LENGTH = 2_000_000;

/** Whether a definition fails to load as written, or to start, in each of the ways that it can. */
function failuresOf(file: Definition): boolean[] {
  const { kind, frontmatter } = file;
  const tools = kind === "agent" ? toolsGranted(file) : { allExcept: [] };
  return [
    frontmatter.status !== "valid",
    !isReadable(frontmatter),
    whyModelFails(readModel(valueAt(frontmatter.root, "model"))) !== undefined,
    !tools,
    !tools || ("only" in tools && tools.only.length === 0 && readTools(file, "tools").length > 0),
    ...reasonsToSkip(file, frontmatter).map(Boolean),
  ];
}

/** The definition after the edits, unless they give it a new way to fail, or may land in its prompt. */
export function tryEdits(file: Definition, edits: Edits): Definition | undefined {
  const { block = [0, 0], root } = file.frontmatter;
  if (!edits || block[1] * root.written.length > MAX_PARSED_LENGTH || findSwallowedPrompt(file)) return undefined;
  const text = applyEdits(file.text, [edits].flat());
  const edited = { ...file, text, frontmatter: FRONTMATTER.parse(text).document };
  // An agent that is skipped for its syntax can only gain by being read.
  if (canBeSkipped(file) && !isReadable(file.frontmatter)) return edited;
  const before = failuresOf(file);
  return failuresOf(edited).some((fails, index) => fails && !before[index]) ? undefined : edited;
}

export function ifHarmless(file: Definition, edits: Edits): Edits {
  return tryEdits(file, edits) && edits;
}

export function suggestRemovingKey(file: Definition, key: string): Suggestion[] {
  return suggestRemoving(key, ifHarmless(file, removeKeys(file, [key])));
}
