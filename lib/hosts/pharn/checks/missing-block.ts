import { entryAt, valueAt } from "../../../document/values.js";
import { defineCheck } from "../../shared/check.js";
import { asBlockValue } from "../agreement.js";
import { writeStages } from "../block-edits.js";
import { isSwitchedOff, skillsVersionOf } from "../block.js";
import { readProductCommands, type PharnFile } from "../files.js";
import { isOldFormat } from "../legacy.js";
import { DEFAULT_STAGE, FIELDS, SHIPPED_DEFAULT, stagesOf } from "../stages.js";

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

export const checkMissingBlock = defineCheck(
  ["missingBlock"],
  function* ({ root: folder, text, json: { root, fault } }: PharnFile) {
    if (root?.type !== "mapping" || !isSwitchedOff(root) || isOldFormat(valueAt(root, "models"))) return;
    const commands = readProductCommands(folder);
    if (commands.size === 0) return;
    const stages = fault ? undefined : stagesFrom(commands, skillsVersionOf(root));
    const range = entryAt(root, "models")?.keyRange ?? [root.range[0], root.range[0] + 1];
    yield { type: "missingBlock", range, fix: stages && writeStages(text, root, stages) };
  },
);
