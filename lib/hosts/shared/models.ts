// What any host's check of a model needs.
import type { Range } from "../../../parsers/tree.js";
import { missingKeyRange, setKey, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { defineCheck, type Check, type Fault, type Suggestion } from "./check.js";
import type { Place } from "./host.js";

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

/** The models that a team lists in the options of the rules on retired and deprecated ones. */
export function listedModelChecks<File extends Place>(
  pinOf: (file: File) => { model: string; range: Range } | undefined,
): Check<File>[] {
  return (["listedAsRetired", "deprecatedModel"] as const).map((type) =>
    defineCheck([type], function* (file: File, { additionalModels }: { additionalModels?: readonly string[] }) {
      const pin = additionalModels && pinOf(file);
      if (pin && additionalModels.includes(pin.model)) {
        yield { type, range: pin.range, data: { model: pin.model, kind: file.kind, when: "" } };
      }
    }),
  );
}
