import type { Edit } from "../lib/document/edits.js";
import { documentIn, missingKeyRange } from "../lib/document/files.js";
import { addMembers, layoutOf, layoutWithin, nested, writeMember, writeValue } from "../lib/document/json-layout.js";
import { entriesOf, entryAt, valueAt } from "../lib/document/values.js";
import {
  asBlockValue,
  DEFAULT_STAGE,
  FIELDS,
  isOldFormat,
  isSwitchedOff,
  productCommandsOf,
  SHIPPED_DEFAULT,
  stagesOf,
  type ProductCommands,
} from "../lib/hosts/pharn/index.js";
import { defineVisitor } from "../lib/model/visitor.js";
import type { Mapping } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

/** The stages as their commands declare them. Absent if a command leaves a value to be guessed. */
function stagesFrom(commands: ProductCommands, skillsVersion: string | undefined): object | undefined {
  const entries = stagesOf(skillsVersion)
    .filter(({ command }) => commands.has(command))
    .map(({ name, command }) => {
      const keys = commands.get(command)?.content?.file.frontmatter.root;
      const [model, effort] = FIELDS.map((field) => asBlockValue(field, valueAt(keys, field)));
      return [name, { model, effort }] as const;
    });
  const isComplete = entries.length > 0 && entries.every(([, { model, effort }]) => model && effort);
  return isComplete ? { [DEFAULT_STAGE]: SHIPPED_DEFAULT, ...Object.fromEntries(entries) } : undefined;
}

/** Writes `models.stages` where it is absent or null. */
function writeStages(text: string, root: Mapping, stages: object): Edit | undefined {
  const models = valueAt(root, "models");
  const rootLayout = layoutOf(text, root);
  const modelsLayout = layoutWithin(text, models, rootLayout);
  const nullStages = valueAt(models, "stages");
  if (nullStages) return { range: nullStages.range, text: writeValue(stages, nested(modelsLayout)) };

  const block = writeValue({ stages }, modelsLayout);
  if (!models) return addMembers(root, [writeMember("models", block, rootLayout)], rootLayout);
  // Another key, such as a misspelt `stage`, may be the block that was meant.
  return entriesOf(models).length > 0 ? undefined : { range: models.range, text: block };
}

const missingBlocks = defineVisitor({
  only: ["pharn/pharn"],
  messages: {
    harmless: {
      missingBlock:
        "Without `models.stages`, PHARN's check passes whatever model its commands use. Add `models.stages`, with a `default` model and effort.",
    },
  },
  visit: {
    *PharnConfig({ root, skillsVersion }, file) {
      if (root.type !== "mapping" || !isSwitchedOff(root) || isOldFormat(valueAt(root, "models"))) return;
      const commands = productCommandsOf(file);
      if (commands.size === 0) return;
      const stages = documentIn(file).fault ? undefined : stagesFrom(commands, skillsVersion);
      const range = entryAt(root, "models")?.keyRange ?? missingKeyRange(file);
      yield { id: "missingBlock", range, fix: stages && writeStages(file.text, root, stages) };
    },
  },
});

export default defineRule({
  description: "Require `models` in the config of a project that has PHARN's commands",
  severity: "off",
  type: "suggestion",
  fixable: "code",
  reports: [missingBlocks],
});
