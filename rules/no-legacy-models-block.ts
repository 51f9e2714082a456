import { removeKeys } from "../lib/document/editor.js";
import { applyEdits, indentAt, replaceWord, type Edit } from "../lib/document/edits.js";
import { documentIn } from "../lib/document/files.js";
import {
  addMembers,
  layoutOf,
  layoutWithin,
  writeMember,
  writeObject,
  writeValue,
  type Layout,
} from "../lib/document/json-layout.js";
import { checkEntry } from "../lib/document/shape.js";
import { describe, entriesOf, entryAt, shadowedEntries, toPlain, valueAt } from "../lib/document/values.js";
import {
  aliasOfOldId,
  convertedEntries,
  DEFAULT_STAGE,
  ENTRY,
  isOldFormat,
  isOldId,
  movableDefault,
  SHIPPED_DEFAULT,
  stageKeysOf,
  stagesOf,
} from "../lib/hosts/pharn/index.js";
import type { File } from "../lib/model/host.js";
import { suggestRemoving, type Edits } from "../lib/model/suggestions.js";
import { defineVisitor } from "../lib/model/visitor.js";
import type { Entry, Mapping } from "../parsers/tree.js";
import { defineRule } from "./rule.js";

/** The blocks that old CLIs wrote, as compact JSON. Key order counts: a reordered block has been edited. */
const OLD_DEFAULTS = [
  { model: "opus-4-8", effort: "high" },
  { model: "fable-5", effort: "max" },
].map((review) =>
  JSON.stringify({
    default: { model: "sonnet-5", effort: "high" },
    stages: { plan: { model: "opus-4-8", effort: "max" }, review },
  }),
);

function isOldDefault(models: Mapping): boolean {
  // A repeated key is an edit too, though it leaves no trace in the value.
  const [repeated] = shadowedEntries(models);
  return !repeated && OLD_DEFAULTS.includes(JSON.stringify(toPlain(models)));
}

/** Replaces a block with the one that PHARN ships, laid out like what is there. */
function writeShippedBlock(text: string, models: Mapping, skillsVersion: string | undefined): Edit {
  const oldStages = valueAt(models, "stages");
  const modelsLayout = layoutOf(text, models);
  const stagesLayout = layoutWithin(text, oldStages, modelsLayout);
  const entryLayout = layoutWithin(text, entriesOf(oldStages)[0]?.value, stagesLayout);

  const installed = stagesOf(skillsVersion).filter(({ shipped }) => shipped);
  const entries = [{ name: DEFAULT_STAGE, shipped: SHIPPED_DEFAULT.model }, ...installed].map(({ name, shipped }) =>
    writeMember(name, writeValue({ ...SHIPPED_DEFAULT, model: shipped }, entryLayout), stagesLayout),
  );
  const stages = writeMember("stages", writeObject(entries, stagesLayout), modelsLayout);
  return { range: models.range, text: writeObject([stages], modelsLayout) };
}

function aliasEdits(text: string, entries: readonly Entry[]): Edit[] {
  return entries.flatMap(({ value }) => {
    const model = valueAt(value, "model");
    const alias = aliasOfOldId(model);
    return model && alias ? replaceWord(text, model.range, alias) : [];
  });
}

/** The text of `default`, with its id converted, indented for an object that is laid out as `target`. */
function rewriteDefault(text: string, moved: Entry, target: Layout): string {
  const extraIndent = target.gap.split("\n")[1]?.slice(indentAt(text, moved.range[0]).length) ?? "";
  return applyEdits(text, aliasEdits(text, [moved]), moved.range).replace(/\n(?![\r\n])/gu, `\n${extraIndent}`);
}

function moveDefault(file: File, models: Mapping, moved: Entry): Edit[] | undefined {
  const { text } = file;
  const stages = valueAt(models, "stages");
  const outer = layoutOf(text, models);
  const inner = layoutWithin(text, stages, outer);
  const member = rewriteDefault(text, moved, inner);
  const newStages = writeObject([member], inner);
  const stagesMember = writeMember("stages", newStages, outer);
  if (!stages && models.written.at(-1) === moved) return [{ range: moved.range, text: stagesMember }];

  const removal = removeKeys(file, models, [DEFAULT_STAGE]);
  if (!removal) return undefined;
  if (!stages) return [...removal, addMembers(models, [stagesMember], outer)];
  if (stages.type === "mapping") return [...removal, addMembers(stages, [member], inner, "first")];
  return [...removal, { range: stages.range, text: newStages }];
}

/** PHARN's own conversion: `default` moves into `stages` and the old ids become aliases. All else stays byte for byte. */
function convertBlock(file: File, models: Mapping): Edits {
  const inPlace = aliasEdits(file.text, entriesOf(valueAt(models, "stages")));
  const moved = movableDefault(models);
  if (!moved) return inPlace;
  // Of two `default` keys only one could move, and deleting the other is not ours to do.
  if (models.repeatedKeys?.has(DEFAULT_STAGE)) return undefined;
  const move = moveDefault(file, models, moved);
  return move && [...move, ...inPlace];
}

/** What will still be wrong after the conversion. */
function findUnconvertible(models: Mapping, skillsVersion: string | undefined): string[] {
  const stageKeys = stageKeysOf(skillsVersion);
  return convertedEntries(models).flatMap((entry) => {
    if (!stageKeys.includes(entry.key)) return `the stage \`${entry.key}\``;
    return [...checkEntry(entry, ENTRY)].flatMap((fault) => {
      if (fault.type === "missing") return `\`${fault.name}\` (no \`${fault.key}\`)`;
      return fault.type === "invalid" && !isOldId(fault) ? `\`${fault.name}\` (${describe(fault.value)})` : [];
    });
  });
}

const legacyBlocks = defineVisitor({
  only: ["pharn/pharn"],
  messages: {
    notLoaded: {
      oldDefault:
        "An old PHARN wrote these `models`, and a current one refuses them. Replace them with PHARN's current defaults.",
      oldFormat:
        "`models` is in PHARN's old format, which no longer takes effect. Put `default` inside `stages`, and write models as `opus`, `sonnet`, `fable` or `haiku`.",
      partlyConvertible:
        "`models` is in PHARN's old format, which no longer takes effect. Convert it with `--fix`, then correct these yourself: {{parts}}.",
    },
    unchosen: {
      leftoverDefault:
        "PHARN reads only the `default` inside `stages`, so this one does nothing. Put the values that you want in `stages.default`, and remove this one.",
    },
  },
  visit: {
    *PharnConfig({ root, skillsVersion }, file) {
      const block = entryAt(root, "models");
      if (block?.value.type !== "mapping") return;
      const { keyRange: range, value: models } = block;
      // Rewriting a block that is not yet JSON could drop its comments.
      const isJson = !documentIn(file).fault;

      if (isOldDefault(models)) {
        const fix = isJson ? writeShippedBlock(file.text, models, skillsVersion) : undefined;
        yield { id: "oldDefault", range, fix };
      } else if (isOldFormat(models)) {
        const parts = findUnconvertible(models, skillsVersion).join(", ");
        const fix = isJson ? convertBlock(file, models) : undefined;
        yield { id: parts ? "partlyConvertible" : "oldFormat", range, data: { parts }, fix };
      }

      const leftover = movableDefault(models) ? undefined : models.entries.get(DEFAULT_STAGE);
      if (leftover) {
        const suggest = suggestRemoving(file, models, DEFAULT_STAGE);
        yield { id: "leftoverDefault", range: leftover.keyRange, suggest };
      }
    },
  },
});

export default defineRule({
  description: "Disallow the old format of PHARN's `models` setting",
  severity: "error",
  fixable: "code",
  hasSuggestions: true,
  reports: [legacyBlocks],
});
