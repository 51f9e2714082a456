// A disagreement is reported in both files, because either may be the one that is being edited.
import { removeKeys, replaceValue, setKey } from "../lib/document/editor.js";
import { missingKeyRange, wholeFileRange } from "../lib/document/files.js";
import { addMembers, layoutOf, layoutWithin, writeMember, writeValue } from "../lib/document/json-layout.js";
import { describe, entryAt, valueAt, valueRange } from "../lib/document/values.js";
import {
  asBlockValue,
  FIELDS,
  findDisagreements,
  findMisread,
  productCommandsOf,
  resolveStage,
  stageOfCommand,
  stagesOf,
  type Disagreement,
  type Field,
  type ModelsBlock,
  type Resolved,
} from "../lib/hosts/pharn/index.js";
import { isFrontmatterFile, type File, type FrontmatterFile } from "../lib/model/host.js";
import type { Edits } from "../lib/model/suggestions.js";
import { defineVisitor, type Faults } from "../lib/model/visitor.js";
import { isReadable, type Frontmatter } from "../parsers/frontmatter/index.js";
import type { Entry } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

const MESSAGES = {
  unchecked: {
    unreadableCommand:
      "The `{{stage}}` stage cannot be checked against `.claude/commands/{{command}}`, because {{reason}}.",
  },
  unchosen: {
    commandDiffers:
      "This command {{actual}}, but `pharn.config.json` gives it the {{field}} `{{expected}}`, from {{source}}. Make the two agree.",
    blockDiffers:
      "`{{stage}}` gets the {{field}} `{{expected}}` from {{source}}, but `{{command}}` {{actual}}, and its frontmatter decides when you run it. Make the two agree.",
    misread:
      "PHARN's check reads this file line by line and finds {{found}}, so it fails. Write `{{field}}: {{expected}}` alone on one line.",
    noFrontmatterHere:
      "This command has no readable frontmatter, but `pharn.config.json` gives it the model `{{model}}` and the effort `{{effort}}`, from {{source}}. Write both in its frontmatter.",
    noFrontmatterThere:
      "`{{stage}}` gets the model `{{model}}` and the effort `{{effort}}` from {{source}}, but `{{command}}` has no readable frontmatter. Write both in that file's frontmatter.",
    unmappedHere:
      "PHARN's check fails if a `pharn-` command that is not one of its stages sets `{{key}}`. Remove the key, or give the file a name that does not start with `pharn-`.",
    unmappedThere:
      "`{{command}}` sets `{{key}}` but is not one of PHARN's stages, so PHARN's check fails. Remove the key from that file.",
    missingCommand:
      "The `{{stage}}` stage needs `.claude/commands/{{command}}`, which is missing, so PHARN's check fails. Restore that file.",
    noCommands:
      "There is no PHARN command in `.claude/commands`, so these stages apply to nothing and PHARN's check fails. Install PHARN's commands.",
  },
};

/** Completes "the command …". */
function describeActual({ field, actual }: Disagreement): string {
  return actual ? `has ${describe(actual.value)}` : `has no \`${field}\``;
}

function describeSource({ viaDefault, entry }: Resolved): string {
  return viaDefault ? "`default`" : `the \`${entry.key}\` entry`;
}

/** A command's `model` or `effort` key, whatever its value. */
function firstPinOf({ frontmatter }: FrontmatterFile): Entry | undefined {
  return FIELDS.flatMap((field) => frontmatter.root.entries.get(field) ?? [])[0];
}

function* checkUnmappedCommand(file: FrontmatterFile): Faults<typeof MESSAGES> {
  const pin = firstPinOf(file);
  if (!pin) return;
  const fix = removeKeys(file, file.frontmatter.root, FIELDS);
  yield { id: "unmappedHere", range: pin.keyRange, data: { key: pin.key }, suggest: [{ id: "removePins", fix }] };
}

function* checkCommand(file: FrontmatterFile, resolved: Resolved): Faults<typeof MESSAGES> {
  const { frontmatter } = file;
  const source = describeSource(resolved);
  if (!isReadable(frontmatter)) {
    const data = { model: resolved.model, effort: resolved.effort, source };
    yield { id: "noFrontmatterHere", range: wholeFileRange(file), data };
    return;
  }
  for (const disagreement of findDisagreements(resolved, frontmatter)) {
    const { field, actual } = disagreement;
    const expected = resolved[field];
    yield {
      id: "commandDiffers",
      range: actual ? valueRange(actual) : missingKeyRange(file),
      data: { field, expected, source, actual: describeActual(disagreement) },
      suggest: [{ id: "followBlock", data: { field, expected }, fix: setKey(file, frontmatter.root, field, expected) }],
    };
  }
  for (const { entry, field, read } of findMisread(resolved, file)) {
    const found = read ? `the ${field} ${JSON.stringify(read)}` : `no ${field}`;
    yield { id: "misread", range: entry.range, data: { field, found, expected: resolved[field] } };
  }
}

/** Changing `default` would move other stages too, so a stage that falls to it gets an entry of its own. */
function setStageField(file: File, { stages }: ModelsBlock, resolved: Resolved, field: Field, value: string): Edits {
  const { stage, entry, viaDefault, model, effort } = resolved;
  const current = entryAt(entry.value, field);
  if (!viaDefault) return current && replaceValue(file, current, value);
  const layout = layoutOf(file.text, stages);
  const fields = writeValue({ model, effort, [field]: value }, layoutWithin(file.text, entry.value, layout));
  return addMembers(stages, [writeMember(stage.name, fields, layout)], layout);
}

function* checkStage(
  file: File,
  block: ModelsBlock,
  resolved: Resolved,
  command: Frontmatter,
): Faults<typeof MESSAGES> {
  const { stage, entry, model, effort } = resolved;
  const about = { stage: stage.name, command: stage.command, source: describeSource(resolved) };
  if (!isReadable(command)) {
    yield { id: "noFrontmatterThere", range: entry.keyRange, data: { ...about, model, effort } };
    return;
  }
  for (const disagreement of findDisagreements(resolved, command)) {
    const { field, actual } = disagreement;
    const value = asBlockValue(field, actual?.value);
    const fix = value === undefined ? undefined : setStageField(file, block, resolved, field, value);
    yield {
      id: "blockDiffers",
      range: valueAt(entry.value, field)?.range ?? entry.keyRange,
      data: { ...about, field, expected: resolved[field], actual: describeActual(disagreement) },
      suggest: [{ id: "followCommand", data: { stage: stage.name, field, value }, fix }],
    };
  }
}

function* checkBlock(file: File, block: ModelsBlock): Faults<typeof MESSAGES> {
  const commands = productCommandsOf(file);
  const blockRange = block.stagesEntry.keyRange;
  if (commands.size === 0) {
    yield { id: "noCommands", range: blockRange };
    return;
  }

  for (const stage of stagesOf(block.skillsVersion)) {
    const resolved = resolveStage(block, stage);
    const read = commands.get(stage.command);
    const range = resolved.viaDefault ? blockRange : resolved.entry.keyRange;
    const data = { stage: stage.name, command: stage.command };
    if (read?.state === "read") yield* checkStage(file, block, resolved, read.content.file.frontmatter);
    else if (read?.state === "unreadable") {
      // The config itself is read well enough.
      yield { id: "unreadableCommand", range, lost: range, data: { ...data, reason: read.reason } };
    } else if (resolved.isRequired) yield { id: "missingCommand", range, data };
  }

  for (const [command, { content }] of commands) {
    const pin = content && !stageOfCommand(command, block.skillsVersion) ? firstPinOf(content.file) : undefined;
    if (pin) yield { id: "unmappedThere", range: blockRange, data: { command, key: pin.key } };
  }
}

const disagreements = defineVisitor({
  only: ["pharn"],
  messages: MESSAGES,
  visit: {
    *PharnConfig({ block }, file) {
      if (block) yield* checkBlock(file, block);
    },
    *PharnCommand({ resolved }, file) {
      if (isFrontmatterFile(file)) yield* resolved ? checkCommand(file, resolved) : checkUnmappedCommand(file);
    },
  },
});

export default defineRule({
  description: "Require each PHARN stage's model and effort to equal its command's frontmatter",
  severity: "error",
  hasSuggestions: true,
  reports: [disagreements],
});
