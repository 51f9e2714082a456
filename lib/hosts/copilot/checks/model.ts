// Whether an agent or a prompt ends up on a model that somebody chose. For a name that matches nothing, both readers
// fall back to the session's.
import type { Range } from "../../../../parsers/tree.js";
import { missingKeyRange } from "../../../document/frontmatter-edits.js";
import { describe, entryAt, isBlank, itemsOf, valueAt, valueRange } from "../../../document/values.js";
import { replaceWord } from "../../../document/edits.js";
import { defineCheck, type Faults, type Suggestion } from "../../shared/check.js";
import { inheritanceCheck, type Choice } from "../../shared/inheritance.js";
import {
  explainNoModel,
  listedModelChecks,
  NO_MODEL,
  replaceModel,
  suggestPins,
  type ReplaceOption,
} from "../../shared/models.js";
import { pinInFrontmatter, pinOption } from "../../shared/pinning.js";
import { pinsIn, type Pin } from "../../shared/pins.js";
import type { Definition } from "../files.js";
import { FRONTMATTER } from "../frontmatter.js";
import { availabilityOf, isUnchosen, readModel, successorOf, SUGGESTED_MODELS, type Standing } from "../models.js";
import { judge, readersOf, SKIPS, toAll, type Reader } from "../readers.js";
import { canMatch, isHiddenByBom, resolveModel } from "../resolve.js";

const FALLS_BACK = "uses the session's model";
const USE_CURRENT = `Use a current id or display name, such as \`${SUGGESTED_MODELS[0]}\`.`;

const PROBLEMS: Record<Exclude<Standing, "usable">, string> = {
  retiring: "is on GitHub's list of retired models",
  unlisted: "is not among the current models",
  retired: "is retired",
  unmatched: "is no model's id or display name",
  otherVendor: "names another provider",
};

const withPin = pinOption(availabilityOf, (file: Definition, model) => pinInFrontmatter(FRONTMATTER, file, model));

function suggestInstead({ text }: Definition, range: Range, meant: string | undefined): Suggestion[] {
  const models = meant === undefined ? SUGGESTED_MODELS : [meant];
  return models.map((model) => ({ type: "pin", data: { model }, fix: replaceWord(text, range, model) }));
}

function* checkNames<Unusable extends string>(
  file: Definition,
  unusable: Unusable,
  { replace }: ReplaceOption,
): Faults<[Unusable, "retiredAndIgnored", "doubtfulModel"]> {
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
    const { standing, written, range, id } = model;
    if (standing === "usable") continue;
    const isDoubtful = standing === "retiring" || standing === "unlisted";
    const harm = isDoubtful
      ? toAll("may not offer it")
      : {
          cli: cliHasFallback ? "passes over it" : FALLS_BACK,
          vscode: !canMatch("vscode", model) && (vsCodeHasFallback ? "passes over it" : FALLS_BACK),
        };
    const successor = standing === "retired" ? successorOf(id) : undefined;
    const meant = successor ?? model.meant;
    const failure = successor ? "retiredAndIgnored" : unusable;
    // Options after the name stay. A name that is passed over stays too, or another model would run than does now.
    const name = written.replace(/:\w+=.*/su, "");
    const isReplaced = replace && successor && !picked && !unchosen;
    yield* judge<Unusable | "retiredAndIgnored" | "doubtfulModel">(
      readers,
      [picked || unchosen ? "doubtfulModel" : failure, "doubtfulModel"],
      {
        range,
        problem: `\`${written}\` ${PROBLEMS[standing]}`,
        harm,
        advice: meant === undefined ? USE_CURRENT : `Use ${successor ? "its successor, " : ""}\`${meant}\`.`,
        subject: written,
        fix: isReplaced ? replaceModel(file, range, name, successor) : undefined,
        suggest: suggestInstead(file, range, meant),
      },
    );
  }
}

export const checkAgentModel = withPin(
  defineCheck(
    [...NO_MODEL, "modelNotOpened", "unusableModel", "retiredAndIgnored", "doubtfulModel"],
    function* (file: Definition, options: ReplaceOption) {
      if (resolveModel(file).entry) yield* checkNames(file, "unusableModel", options);
      else if (isHiddenByBom(file)) {
        yield { type: "modelNotOpened", range: missingKeyRange(file), data: { host: "VS Code" } };
      } else yield explainNoModel(file, SUGGESTED_MODELS);
    },
  ),
);

export const checkPromptModel = defineCheck(
  ["unusableSkillModel", "retiredAndIgnored", "doubtfulModel"],
  (file: Definition, options: ReplaceOption) => checkNames(file, "unusableSkillModel", options),
);

function choiceOf(file: Definition): Choice | undefined {
  const { entry, unchosen, picked } = resolveModel(file);
  if (!entry) return undefined;
  const { range } = entry.value;
  if (unchosen === undefined) return picked && { range, pinned: picked.written };
  return { range, word: unchosen, suggestPins: () => suggestPins(file, SUGGESTED_MODELS) };
}

export const checkInheritance = withPin(inheritanceCheck(choiceOf));

/** Any name in a list may be the one that runs, and a handoff may name a model of its own. */
function pinsOf(file: Definition): Pin[] {
  const handoffs = itemsOf(valueAt(file.frontmatter.root, "handoffs")).map((handoff) => entryAt(handoff, "model"));
  return [resolveModel(file).entry, ...handoffs]
    .flatMap((entry) => pinsIn(entry, file.kind))
    .flatMap((pin) => {
      const model = readModel(pin.model);
      const canRun = !isUnchosen(pin.model) && readersOf(file).some((reader) => canMatch(reader, model));
      return canRun ? { ...pin, model: model.id } : [];
    });
}

export const checkListedModels = listedModelChecks(pinsOf);
