// What any host's check of a model needs.
import type { Range } from "../../../parsers/tree.js";
import type { Edit } from "../../document/edits.js";
import type { DataText } from "../../document/nested-edits.js";
import { missingKeyRange, setKey, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { defineCheck, type Check, type Fault, type Suggestion } from "./check.js";
import type { Pin } from "./pins.js";
import { restrictionCheck, type PinningFile } from "./restrictions.js";

export const NO_MODEL = [
  "missingModel",
  "modelWithoutBlock",
  "modelNotClosed",
  "modelUnreadable",
  "modelOverLimit",
] as const;

export function suggestPins(file: FrontmatterText, models: Iterable<string>): Suggestion[] {
  return Array.from(new Set(models), (model) => ({ type: "pin", data: { model }, fix: setKey(file, "model", model) }));
}

/** Why the host finds no `model` key. `models` are offered, the first of them as the example. */
export function explainNoModel(
  file: FrontmatterText,
  models: readonly [string, ...string[]],
): Fault<(typeof NO_MODEL)[number]> {
  const { frontmatter } = file;
  const range = missingKeyRange(file);
  if (frontmatter.status === "absent") return { type: "modelWithoutBlock", range };
  if (frontmatter.status === "unterminated") return { type: "modelNotClosed", range };
  if (frontmatter.status !== "unreadable") {
    return {
      type: "missingModel",
      range,
      data: { example: `model: ${models[0]}` },
      suggest: suggestPins(file, models),
    };
  }
  const { isOverLimit, reason } = frontmatter.fault;
  return { type: isOverLimit ? "modelOverLimit" : "modelUnreadable", range, data: { reason } };
}

export interface ReplaceOption {
  readonly replace?: boolean;
}

/** Changes the name alone, so that quotes and a suffix stay. Absent if it is not spelt out there, or may be shared. */
export function replaceModel(file: DataText, [start, end]: Range, name: string, successor: string): Edit | undefined {
  const index = file.text.slice(start, end).lastIndexOf(name);
  if (index === -1 || ("frontmatter" in file && file.frontmatter.usedAnchors.length > 0)) return undefined;
  return { range: [start + index, start + index + name.length], text: successor };
}

export interface ListedModels {
  readonly additionalModels?: readonly string[];
}

/** With or without its provider. */
export function isListedId(model: string, ids: readonly string[]): boolean {
  return ids.includes(model) || ids.includes(model.slice(model.indexOf("/") + 1));
}

/** The models that a team lists in the options of the rules on retired, deprecated and restricted ones. */
export function listedModelChecks<File extends PinningFile>(pinsOf: (file: File) => readonly Pin[]): Check<File>[] {
  const lifecycle = (["listedAsRetired", "deprecatedModel"] as const).map((type) =>
    defineCheck([type], function* (file: File, { additionalModels }: ListedModels) {
      if (!additionalModels) return;
      for (const { model, range, kind } of pinsOf(file)) {
        if (isListedId(model, additionalModels)) yield { type, range, data: { model, kind, when: "" } };
      }
    }),
  );
  return [...lifecycle, restrictionCheck(pinsOf)];
}
