// The block, against the commands that it holds.
import { isReadable, type Frontmatter } from "../../../../parsers/frontmatter/index.js";
import { valueAt } from "../../../document/values.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { asBlockValue, describeActual, describeSource, findDisagreements, pinsOf } from "../agreement.js";
import { setStageField } from "../block-edits.js";
import { readValidBlock, resolveStage, type Block, type Resolved } from "../block.js";
import { readProductCommands, type PharnFile } from "../files.js";
import { stageOfCommand, stagesOf } from "../stages.js";

const TYPES = [
  "blockDiffers",
  "noFrontmatterThere",
  "unmappedThere",
  "missingCommand",
  "unreadableCommand",
  "noCommands",
] as const;

function* checkStage(text: string, block: Block, resolved: Resolved, command: Frontmatter): Faults<typeof TYPES> {
  const { stage, entry, model, effort } = resolved;
  const names = { stage: stage.name, command: stage.command, source: describeSource(resolved) };
  if (!isReadable(command)) {
    yield { range: entry.keyRange, type: "noFrontmatterThere", data: { ...names, model, effort } };
    return;
  }
  for (const disagreement of findDisagreements(resolved, command)) {
    const { field, actual } = disagreement;
    const value = asBlockValue(field, actual?.value);
    const fix = value === undefined ? undefined : setStageField(text, block, resolved, field, value);
    yield {
      range: valueAt(entry.value, field)?.range ?? entry.keyRange,
      type: "blockDiffers",
      data: { ...names, field, expected: resolved[field], actual: describeActual(disagreement) },
      suggest: [{ type: "followCommand", data: { stage: stage.name, field, value }, fix }],
    };
  }
}

export const checkStages = defineCheck(TYPES, function* ({ root, text, json, hasBom }: PharnFile) {
  const block = json.fault || hasBom ? undefined : readValidBlock(json.root);
  if (!block) return;
  const commands = readProductCommands(root);
  const blockRange = block.stagesEntry.keyRange;
  if (commands.size === 0) {
    yield { range: blockRange, type: "noCommands" };
    return;
  }

  for (const stage of stagesOf(block.skillsVersion)) {
    const resolved = resolveStage(block, stage);
    const read = commands.get(stage.command);
    const range = resolved.viaDefault ? blockRange : resolved.entry.keyRange;
    const data = { stage: stage.name, command: stage.command };
    if (read?.state === "read") yield* checkStage(text, block, resolved, read.content);
    else if (read?.state === "unreadable") {
      yield { type: "unreadableCommand", range, data: { ...data, reason: read.reason } };
    } else if (resolved.isRequired) yield { type: "missingCommand", range, data };
  }

  for (const [command, { content }] of commands) {
    const [pin] = content && !stageOfCommand(command, block.skillsVersion) ? pinsOf(content) : [];
    if (pin) yield { range: blockRange, type: "unmappedThere", data: { command, key: pin.key } };
  }
});
