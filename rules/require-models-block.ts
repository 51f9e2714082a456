import { createRule } from "../lib/create-rule.js";
import { entryAt, valueAt } from "../lib/document/values.js";
import { asBlockValue } from "../lib/hosts/pharn/agreement.js";
import { writeStages } from "../lib/hosts/pharn/block-edits.js";
import { isSwitchedOff, skillsVersionOf } from "../lib/hosts/pharn/block.js";
import { isOldFormat } from "../lib/hosts/pharn/legacy.js";
import { DEFAULT_STAGE, FIELDS, SHIPPED_DEFAULT, stagesOf } from "../lib/hosts/pharn/stages.js";
import { readProductCommands } from "../lib/project/siblings.js";

/** The stages as their commands declare them. Absent if a command leaves a value to be guessed. */
function stagesFrom(
  commands: ReturnType<typeof readProductCommands>,
  skillsVersion: string | undefined,
): object | undefined {
  const entries = stagesOf(skillsVersion)
    .filter(({ command }) => commands.has(command))
    .map(({ name, command }) => {
      const root = commands.get(command)?.content?.root;
      const [model, effort] = FIELDS.map((field) => asBlockValue(field, valueAt(root, field)));
      return [name, { model, effort }] as const;
    });
  const isComplete = entries.length > 0 && entries.every(([, { model, effort }]) => model && effort);
  return isComplete ? { [DEFAULT_STAGE]: SHIPPED_DEFAULT, ...Object.fromEntries(entries) } : undefined;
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
    const stages = fault ? undefined : stagesFrom(commands, skillsVersionOf(root));
    const range = entryAt(root, "models")?.keyRange ?? [root.range[0], root.range[0] + 1];
    context.report({ range, messageId: "missing", fix: stages && writeStages(text, root, stages) });
  },
});
