import type { Mapping } from "../parsers/tree.js";
import { createRule } from "../lib/create-rule.js";
import type { Edit } from "../lib/document/edits.js";
import { addMember, layoutOf, writeMember, writeValue } from "../lib/document/json-edits.js";
import { entriesOf, entryAt, valueAt } from "../lib/document/values.js";
import { asBlockValue } from "../lib/hosts/pharn/agreement.js";
import { isSwitchedOff } from "../lib/hosts/pharn/block.js";
import { isOldFormat } from "../lib/hosts/pharn/legacy.js";
import { DEFAULT_STAGE, FIELDS, SHIPPED_DEFAULT, STAGES } from "../lib/hosts/pharn/stages.js";
import { readProductCommands } from "../lib/project/siblings.js";

/** The stages as their commands declare them. Absent if a command leaves a value to be guessed. */
function stagesFrom(commands: ReturnType<typeof readProductCommands>): object | undefined {
  const entries = STAGES.filter(({ command }) => commands.has(command)).map(({ name, command }) => {
    const root = commands.get(command)?.content?.root;
    const [model, effort] = FIELDS.map((field) => asBlockValue(field, valueAt(root, field)));
    return [name, { model, effort }] as const;
  });
  const isComplete = entries.length > 0 && entries.every(([, { model, effort }]) => model && effort);
  return isComplete ? { [DEFAULT_STAGE]: SHIPPED_DEFAULT, ...Object.fromEntries(entries) } : undefined;
}

function writeBlock(text: string, root: Mapping, stages: object): Edit | undefined {
  const models = valueAt(root, "models");
  const layout = layoutOf(text, root);
  if (!models) return addMember(text, root, writeMember("models", { stages }, layout), "last");
  // Another key, such as a misspelt `stage`, may be the block that was meant.
  return entriesOf(models).some(({ key }) => key !== "stages")
    ? undefined
    : { range: models.range, text: writeValue({ stages }, layout) };
}

export default createRule({
  meta: {
    type: "suggestion",
    docs: {
      description: "Require a `models` block in a PHARN install that has product commands",
      severity: "off",
      hosts: ["pharn"],
      files: ["pharn"],
    },
    fixable: "code",
    schema: [],
    messages: {
      missing:
        "Without `models.stages`, PHARN's check is off and nothing holds the commands to a model. Add the block.",
    },
  },
  create(context, { root: folder, text, json: { root, fault } }) {
    if (root?.type !== "mapping" || !isSwitchedOff(root) || isOldFormat(valueAt(root, "models"))) return;
    const commands = readProductCommands(folder);
    if (commands.size === 0) return;
    const stages = fault ? undefined : stagesFrom(commands);
    const range = entryAt(root, "models")?.keyRange ?? [root.range[0], root.range[0] + 1];
    context.report({ range, messageId: "missing", fix: stages && writeBlock(text, root, stages) });
  },
});
