// A suggestion is tried before it is offered, because one edit can change how the rest of a block is read.
import { isReadable, parseFrontmatter } from "../../../parsers/frontmatter/index.js";
import { applyEdits } from "../../document/edits.js";
import { valueAt } from "../../document/values.js";
import type { Definition } from "../../linted-file.js";
import { settingsFor } from "../../project/siblings.js";
import type { Edits } from "../../report.js";
import { whyModelFails } from "./failures.js";
import { whyHooksAreFatal } from "./hooks.js";
import { findIdentityFaults } from "./identity.js";
import { readModel } from "./models.js";
import { findSwallowedPrompt } from "./swallowed-prompt.js";
import { readTools, toolsGranted } from "./tools.js";

/** Each key may have a suggestion, and each trial parses the block. This bounds their product. */
const MAX_PARSED_LENGTH = 2_000_000;

function canBeSkipped({ kind, plugin }: Definition): boolean {
  return kind === "agent" && !plugin;
}

function losesEveryTool(agent: Definition): boolean {
  const tools = toolsGranted(agent, settingsFor(agent));
  return !tools || ("only" in tools && tools.only.length === 0 && readTools(agent, "tools").length > 0);
}

/** Each way in which a definition fails to load as written, or to start. */
const FAILURES: readonly ((file: Definition) => boolean)[] = [
  (file) => file.frontmatter.status !== "valid",
  (file) => !isReadable(file.frontmatter),
  (file) => canBeSkipped(file) && findIdentityFaults(file.frontmatter.root).length > 0,
  (file) => canBeSkipped(file) && whyHooksAreFatal(file.frontmatter.root) !== undefined,
  (file) => whyModelFails(readModel(valueAt(file.frontmatter.root, "model"))) !== undefined,
  (file) => file.kind === "agent" && toolsGranted(file, settingsFor(file)) === undefined,
  (file) => file.kind === "agent" && losesEveryTool(file),
];

/** The definition after the edits, unless they give it a new way to fail, or may land in its prompt. */
export function tryEdits(file: Definition, edits: Edits): Definition | undefined {
  const { block = [0, 0], root } = file.frontmatter;
  if (!edits || block[1] * root.written.length > MAX_PARSED_LENGTH || findSwallowedPrompt(file)) return undefined;
  const text = applyEdits(file.text, [edits].flat());
  const edited = { ...file, text, frontmatter: parseFrontmatter(text).document };
  // An agent that is skipped for its syntax can only gain by being read.
  if (canBeSkipped(file) && !isReadable(file.frontmatter)) return edited;
  return FAILURES.some((fails) => fails(edited) && !fails(file)) ? undefined : edited;
}

export function ifHarmless(file: Definition, edits: Edits): Edits {
  return tryEdits(file, edits) && edits;
}
