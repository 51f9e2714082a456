// A file in `.claude/rules`. Only `paths` counts, and a rule without it always loads.
import { entryAt } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { pageOf } from "../../../model/instructions/imports.js";
import { instructionsOf, unloaded } from "../../../model/instructions/loading.js";
import type { Node } from "../../../model/nodes.js";
import type { InstructionFile } from "../files.js";
import { CLAUDE_LOADER } from "./loader.js";
import { readGlobs } from "./paths.js";
import { swallowsComment } from "./scopes.js";

export function* readRule(file: InstructionFile): Generator<Node> {
  const paths = entryAt(file.frontmatter.root, "paths");
  const loss: Loss = { effect: "notLoaded", does: "cannot read this rule" };
  yield { type: "Syntax", loss, isExplained: true, lastKeyWins: true };
  if (paths && !swallowsComment(file, paths)) yield* readGlobs(file.text, paths.value);
  const page = pageOf(file.path, file.text, file.hasBom);
  if (CLAUDE_LOADER.excludes?.(file.path, file.root)) yield unloaded(CLAUDE_LOADER, page, file);
  else yield instructionsOf(CLAUDE_LOADER, page, paths ? "later" : "start");
}
