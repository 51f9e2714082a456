// A product command, against the block that holds it.
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import { restOfLine } from "../../../document/edits.js";
import { missingKeyRange, removeKeys, setKey } from "../../../document/frontmatter-edits.js";
import { valueRange } from "../../../document/values.js";
import { nameOf } from "../../../project/paths.js";
import type { Definition } from "../../claude-code/files.js";
import { ifHarmless } from "../../claude-code/harmless.js";
import { defineCheck, type Faults } from "../../shared/check.js";
import { describeActual, describeSource, findDisagreements, findMisread, pinsOf } from "../agreement.js";
import { readValidBlock, resolveStage, type Resolved } from "../block.js";
import { configPathFor, readConfig } from "../files.js";
import { FIELDS, stageOfCommand } from "../stages.js";

const TYPES = ["commandDiffers", "misread", "noFrontmatterHere", "unmappedHere"] as const;

function* checkUnmappedCommand(file: Definition): Faults<typeof TYPES> {
  const [pin] = pinsOf(file.frontmatter);
  if (!pin) return;
  const suggest = [{ type: "removePins", fix: ifHarmless(file, removeKeys(file, FIELDS)) }];
  yield { range: pin.keyRange, type: "unmappedHere", data: { key: pin.key }, suggest };
}

function* checkMappedCommand(file: Definition, resolved: Resolved): Faults<typeof TYPES> {
  const source = describeSource(resolved);
  if (!isReadable(file.frontmatter)) {
    const data = { model: resolved.model, effort: resolved.effort, source };
    yield { range: restOfLine(file.text, 0), type: "noFrontmatterHere", data };
    return;
  }
  for (const disagreement of findDisagreements(resolved, file.frontmatter)) {
    const { field, actual } = disagreement;
    const expected = resolved[field];
    yield {
      range: actual ? valueRange(actual) : missingKeyRange(file),
      type: "commandDiffers",
      data: { field, expected, source, actual: describeActual(disagreement) },
      suggest: [
        { type: "followBlock", data: { field, expected }, fix: ifHarmless(file, setKey(file, field, expected)) },
      ],
    };
  }
  for (const { entry, field, read } of findMisread(resolved, file)) {
    const found = read ? `the ${field} ${JSON.stringify(read)}` : `no ${field}`;
    yield { range: entry.range, type: "misread", data: { field, found, expected: resolved[field] } };
  }
}

export const checkCommand = defineCheck(TYPES, function* (file: Definition) {
  const configPath = configPathFor(file);
  const block = configPath === undefined ? undefined : readValidBlock(readConfig(configPath).content);
  if (!block) return;
  const stage = stageOfCommand(nameOf(file.path), block.skillsVersion);
  if (stage) yield* checkMappedCommand(file, resolveStage(block, stage));
  else yield* checkUnmappedCommand(file);
});
