import { isReadable, type Frontmatter } from "../parsers/frontmatter/index.js";
import { createRule, type Context } from "../lib/create-rule.js";
import { restOfLine } from "../lib/document/edits.js";
import { removeKeys, setKey } from "../lib/document/frontmatter-edits.js";
import { valueAt, valueRange } from "../lib/document/values.js";
import { missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { ifHarmless } from "../lib/hosts/claude-code/harmless.js";
import { asBlockValue, describeActual, findDisagreements, findMisread, pinsOf } from "../lib/hosts/pharn/agreement.js";
import { setStageField } from "../lib/hosts/pharn/block-edits.js";
import { readValidBlock, resolveStage, type Block, type Resolved } from "../lib/hosts/pharn/block.js";
import { FIELDS, stageOfCommand, stagesOf } from "../lib/hosts/pharn/stages.js";
import type { Definition, PharnFile } from "../lib/linted-file.js";
import { nameOf } from "../lib/project/paths.js";
import { pharnConfigPathFor, readConfig, readProductCommands } from "../lib/project/siblings.js";

const messages = {
  commandDiffers:
    "This command {{actual}}, but `pharn.config.json` holds it to the {{field}} `{{expected}}`, from {{source}}. Change one of the two.",
  blockDiffers:
    "`{{stage}}` resolves to the {{field}} `{{expected}}`, from {{source}}, but `{{command}}` {{actual}} and runs on its own frontmatter. Change one of the two.",
  misread:
    "PHARN's check reads this file line by line and finds {{found}}, so it fails. Write `{{field}}: {{expected}}` alone on one line.",
  noFrontmatterHere:
    "This command has no readable frontmatter, but `pharn.config.json` holds it to `{{model}}` at `{{effort}}`, from {{source}}. Declare both here.",
  noFrontmatterThere:
    "`{{stage}}` resolves to `{{model}}` at `{{effort}}`, from {{source}}, but `{{command}}` has no readable frontmatter. Declare both there.",
  unmappedHere:
    "No PHARN stage maps to this command, so nothing holds its `{{key}}` and PHARN's check fails. Remove it.",
  unmappedThere: "`{{command}}` sets `{{key}}`, but no stage maps to it, so PHARN's check fails. Remove the key there.",
  missingCommand:
    "The `{{stage}}` stage has no `.claude/commands/{{command}}`, so PHARN's check fails. Restore the command.",
  unreadableCommand:
    "The `{{stage}}` stage cannot be checked against `.claude/commands/{{command}}`, because {{reason}}.",
  noCommands:
    "`.claude/commands` holds no PHARN command, so this block governs nothing and PHARN's check fails. Install the commands.",
  followBlock: "Set `{{field}}: {{expected}}` in this command.",
  followCommand: "Set the {{field}} of `{{stage}}` to `{{value}}`.",
  removePins: "Remove `model` and `effort`.",
};

type RuleContext = Context<keyof typeof messages>;

function sourceOf({ viaDefault, entry }: Resolved): string {
  return viaDefault ? "`default`" : `the \`${entry.key}\` entry`;
}

function checkUnmappedCommand(context: RuleContext, file: Definition): void {
  const [pin] = pinsOf(file.frontmatter);
  if (!pin) return;
  const suggest = [{ messageId: "removePins", fix: ifHarmless(file, removeKeys(file, FIELDS)) }] as const;
  context.report({ range: pin.keyRange, messageId: "unmappedHere", data: { key: pin.key }, suggest });
}

function checkMappedCommand(context: RuleContext, file: Definition, resolved: Resolved): void {
  const source = sourceOf(resolved);
  if (!isReadable(file.frontmatter)) {
    const data = { model: resolved.model, effort: resolved.effort, source };
    context.report({ range: restOfLine(file.text, 0), messageId: "noFrontmatterHere", data });
    return;
  }
  for (const disagreement of findDisagreements(resolved, file.frontmatter)) {
    const { field, actual } = disagreement;
    const expected = resolved[field];
    context.report({
      range: actual ? valueRange(actual) : missingKeyRange(file),
      messageId: "commandDiffers",
      data: { field, expected, source, actual: describeActual(disagreement) },
      suggest: [
        { messageId: "followBlock", data: { field, expected }, fix: ifHarmless(file, setKey(file, field, expected)) },
      ],
    });
  }
  for (const { entry, field, read } of findMisread(resolved, file)) {
    const found = read ? `the ${field} ${JSON.stringify(read)}` : `no ${field}`;
    context.report({ range: entry.range, messageId: "misread", data: { field, found, expected: resolved[field] } });
  }
}

function checkCommand(context: RuleContext, file: Definition): void {
  const configPath = pharnConfigPathFor(file);
  const block = configPath === undefined ? undefined : readValidBlock(readConfig(configPath).content);
  if (!block) return;
  const stage = stageOfCommand(nameOf(file.path), block.skillsVersion);
  if (stage) checkMappedCommand(context, file, resolveStage(block, stage));
  else checkUnmappedCommand(context, file);
}

function checkStage(context: RuleContext, text: string, block: Block, resolved: Resolved, command: Frontmatter): void {
  const { stage, entry, model, effort } = resolved;
  const names = { stage: stage.name, command: stage.command, source: sourceOf(resolved) };
  if (!isReadable(command)) {
    context.report({ range: entry.keyRange, messageId: "noFrontmatterThere", data: { ...names, model, effort } });
    return;
  }
  for (const disagreement of findDisagreements(resolved, command)) {
    const { field, actual } = disagreement;
    const value = asBlockValue(field, actual?.value);
    const fix = value === undefined ? undefined : setStageField(text, block, resolved, field, value);
    context.report({
      range: valueAt(entry.value, field)?.range ?? entry.keyRange,
      messageId: "blockDiffers",
      data: { ...names, field, expected: resolved[field], actual: describeActual(disagreement) },
      suggest: [{ messageId: "followCommand", data: { stage: stage.name, field, value }, fix }],
    });
  }
}

function checkConfig(context: RuleContext, { root, text, json, hasBom }: PharnFile): void {
  const block = json.fault || hasBom ? undefined : readValidBlock(json.root);
  if (!block) return;
  const commands = readProductCommands(root);
  const blockRange = block.stagesEntry.keyRange;
  if (commands.size === 0) {
    context.report({ range: blockRange, messageId: "noCommands" });
    return;
  }

  for (const stage of stagesOf(block.skillsVersion)) {
    const resolved = resolveStage(block, stage);
    const read = commands.get(stage.command);
    const range = resolved.viaDefault ? blockRange : resolved.entry.keyRange;
    const data = { stage: stage.name, command: stage.command };
    if (read?.state === "read") checkStage(context, text, block, resolved, read.content);
    else if (read?.state === "unreadable") {
      context.report({ range, messageId: "unreadableCommand", data: { ...data, reason: read.reason } });
    } else if (resolved.isRequired) context.report({ range, messageId: "missingCommand", data });
  }

  for (const [command, { content }] of commands) {
    const [pin] = content && !stageOfCommand(command, block.skillsVersion) ? pinsOf(content) : [];
    if (pin) context.report({ range: blockRange, messageId: "unmappedThere", data: { command, key: pin.key } });
  }
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Require each PHARN stage's model and effort to equal its command's frontmatter",
      severity: "error",
      hosts: ["pharn"],
      files: ["pharn", "command"],
    },
    hasSuggestions: true,
    schema: [],
    messages,
  },
  create(context, file) {
    if (file.kind === "pharn") checkConfig(context, file);
    else checkCommand(context, file);
  },
});
