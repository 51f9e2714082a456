import { createRule, type Context } from "../lib/create-rule.js";
import { replaceWord, type Edit } from "../lib/document/edits.js";
import { removeKeys, setKey } from "../lib/document/frontmatter-edits.js";
import { addMember, layoutOf, writeMember } from "../lib/document/json-edits.js";
import { valueAt, valueRange } from "../lib/document/values.js";
import { missingKeyRange } from "../lib/hosts/claude-code/fences.js";
import { asBlockValue, describeActual, findDisagreements, pinsOf } from "../lib/hosts/pharn/agreement.js";
import { readValidBlock, resolveStage, type Block, type Resolved } from "../lib/hosts/pharn/block.js";
import { FIELDS, stageOfCommand, STAGES, type Field } from "../lib/hosts/pharn/stages.js";
import type { Definition, PharnFile } from "../lib/linted-file.js";
import { nameOf } from "../lib/project/paths.js";
import { pharnConfigPathFor, readConfig, readProductCommands } from "../lib/project/siblings.js";

const messages = {
  commandDiffers:
    "This command {{actual}}, but `pharn.config.json` holds it to the {{field}} `{{expected}}`, from {{source}}. Change one of the two.",
  blockDiffers:
    "`{{stage}}` resolves to the {{field}} `{{expected}}`, from {{source}}, but `{{command}}` {{actual}} and runs on its own frontmatter. Change one of the two.",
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

function checkCommand(context: RuleContext, file: Definition): void {
  const configPath = pharnConfigPathFor(file);
  const block = configPath === undefined ? undefined : readValidBlock(readConfig(configPath).content);
  if (!block) return;
  const stage = stageOfCommand(nameOf(file.path));
  if (!stage) {
    const [pin] = pinsOf(file.frontmatter);
    if (pin)
      context.report({
        range: pin.keyRange,
        messageId: "unmappedHere",
        data: { key: pin.key },
        suggest: [{ messageId: "removePins", fix: removeKeys(file, FIELDS) }],
      });
    return;
  }
  const resolved = resolveStage(block, stage);
  for (const disagreement of findDisagreements(resolved, file.frontmatter)) {
    const { field, actual } = disagreement;
    const data = { field, expected: resolved[field], source: sourceOf(resolved), actual: describeActual(disagreement) };
    const suggest = [{ messageId: "followBlock", data, fix: setKey(file, field, resolved[field]) }] as const;
    context.report({
      range: actual ? valueRange(actual) : missingKeyRange(file),
      messageId: "commandDiffers",
      data,
      suggest,
    });
  }
}

/** Changing `default` would move other stages too, so a stage that falls to it gets an entry of its own. */
function setStageField(
  text: string,
  { stages }: Block,
  stage: string,
  resolved: Resolved,
  field: Field,
  value: string,
): Edit | undefined {
  const current = valueAt(resolved.entry.value, field);
  if (!resolved.viaDefault) return current && replaceWord(text, current.range, value);
  const entry = { model: resolved.model, effort: resolved.effort, [field]: value };
  return addMember(text, stages, writeMember(stage, entry, layoutOf(text, stages)), "last");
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

  for (const facts of STAGES) {
    const { name: stage, command } = facts;
    const resolved = resolveStage(block, facts);
    const read = commands.get(command);
    const range = resolved.viaDefault ? blockRange : resolved.entry.keyRange;
    if (read?.state === "unreadable")
      context.report({ range, messageId: "unreadableCommand", data: { stage, command, reason: read.reason } });
    else if (!read?.content && resolved.isRequired)
      context.report({ range, messageId: "missingCommand", data: { stage, command } });

    for (const disagreement of read?.content ? findDisagreements(resolved, read.content) : []) {
      const { field, actual } = disagreement;
      const value = asBlockValue(field, actual?.value);
      const fix = value === undefined ? undefined : setStageField(text, block, stage, resolved, field, value);
      context.report({
        range: valueAt(resolved.entry.value, field)?.range ?? range,
        messageId: "blockDiffers",
        data: {
          stage,
          command,
          field,
          expected: resolved[field],
          source: sourceOf(resolved),
          actual: describeActual(disagreement),
        },
        suggest: [{ messageId: "followCommand", data: { stage, field, value }, fix }],
      });
    }
  }

  for (const [command, { content }] of commands) {
    const [pin] = content && !stageOfCommand(command) ? pinsOf(content) : [];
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
