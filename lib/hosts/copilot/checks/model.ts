// Whether an agent or a prompt ends up on a model that somebody chose. For a name that matches nothing, both readers
// fall back to the session's.
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { describe, isBlank, valueRange } from "../../../document/values.js";
import { replaceWord } from "../../../document/edits.js";
import { defineCheck, type Faults, type Suggestion } from "../../shared/check.js";
import { inheritanceCheck } from "../../shared/inheritance.js";
import { explainNoModel, listedModelChecks, NO_MODEL, suggestPins } from "../../shared/models.js";
import type { Definition } from "../files.js";
import { SUGGESTED_MODELS, type Standing } from "../models.js";
import { judge, readersOf, SKIPS, toAll, type Reader } from "../readers.js";
import { canMatch, isHiddenByBom, resolveModel, type NamedModel } from "../resolve.js";

const FALLS_BACK = "uses the session's model";
const USE_CURRENT = `Use a current id or display name, such as \`${SUGGESTED_MODELS[0]}\`.`;

const PROBLEMS: Record<Exclude<Standing, "usable">, string> = {
  retiring: "is on GitHub's list of retired models",
  unlisted: "is not among the current models",
  retired: "is retired",
  unmatched: "is no model's id or display name",
  otherVendor: "names another provider",
};

function suggestInstead({ text }: Definition, { range, meant }: NamedModel): Suggestion[] {
  const models = meant === undefined ? SUGGESTED_MODELS : [meant];
  return models.map((model) => ({ type: "pin", data: { model }, fix: replaceWord(text, range, model) }));
}

function* checkNames<Unusable extends string>(
  file: Definition,
  unusable: Unusable,
): Faults<[Unusable, "doubtfulModel"]> {
  const { entry, named, unchosen, picked } = resolveModel(file);
  const readers = readersOf(file);
  if (entry && named.length === 0 && unchosen === undefined && (file.kind === "agent" || !isBlank(entry.value))) {
    const { value } = entry;
    const isRefused = value.type !== "scalar" || typeof value.value !== "string";
    yield* judge(readers, [unusable], {
      range: valueRange(entry),
      problem: `\`model\` is ${describe(value)}`,
      harm: { cli: isRefused ? SKIPS : FALLS_BACK, vscode: FALLS_BACK },
      advice: USE_CURRENT,
      suggest: suggestPins(file, SUGGESTED_MODELS),
    });
  }
  const hasFallback = (reader: Reader): boolean =>
    unchosen !== undefined || named.some((other) => canMatch(reader, other));
  const [cliHasFallback, vsCodeHasFallback] = [hasFallback("cli"), hasFallback("vscode")];
  for (const model of named) {
    const { standing, written, range, meant } = model;
    if (standing === "usable") continue;
    const isDoubtful = standing === "retiring" || standing === "unlisted";
    const harm = isDoubtful
      ? toAll("may not offer it")
      : {
          cli: cliHasFallback ? "passes over it" : FALLS_BACK,
          vscode: !canMatch("vscode", model) && (vsCodeHasFallback ? "passes over it" : FALLS_BACK),
        };
    yield* judge<Unusable | "doubtfulModel">(
      readers,
      [picked || unchosen ? "doubtfulModel" : unusable, "doubtfulModel"],
      {
        range,
        problem: `\`${written}\` ${PROBLEMS[standing]}`,
        harm,
        advice: meant === undefined ? USE_CURRENT : `Use \`${meant}\`.`,
        subject: written,
        suggest: suggestInstead(file, model),
      },
    );
  }
}

export const checkAgentModel = defineCheck(
  [...NO_MODEL, "modelNotOpened", "unusableModel", "doubtfulModel"],
  function* (file: Definition) {
    if (resolveModel(file).entry) yield* checkNames(file, "unusableModel");
    else if (isHiddenByBom(file)) {
      yield { type: "modelNotOpened", range: missingKeyRange(file), data: { host: "VS Code" } };
    } else yield explainNoModel(file, SUGGESTED_MODELS);
  },
);

export const checkPromptModel = defineCheck(["unusableSkillModel", "doubtfulModel"], (file: Definition) =>
  checkNames(file, "unusableSkillModel"),
);

export const checkInheritance = inheritanceCheck((file: Definition) => {
  const { entry, unchosen, picked } = resolveModel(file);
  if (!entry) return undefined;
  const { range } = entry.value;
  if (unchosen === undefined) return picked && { range, pinned: picked.written };
  return { range, word: unchosen, suggestPins: () => suggestPins(file, SUGGESTED_MODELS) };
});

export const checkListedModels = listedModelChecks((file: Definition) => {
  const { picked } = resolveModel(file);
  return picked && { model: picked.id, range: picked.range };
});
