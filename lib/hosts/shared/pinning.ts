// The option `pin`, which gives a model to each agent that has none.
import { isDeepStrictEqual } from "node:util";
import type { frontmatterFormat } from "../../../parsers/frontmatter/index.js";
import type { Value } from "../../../parsers/tree.js";
import { applyEdits, lineEnd, type Edit } from "../../document/edits.js";
import { setKey, type FrontmatterText } from "../../document/frontmatter-edits.js";
import { nearMiss } from "../../document/near-miss.js";
import { printable } from "../../document/text.js";
import { entriesOf, toPlain } from "../../document/values.js";
import { defineCheck, type Check, type Fault } from "./check.js";
import { findLooseReason, findReasons, type Commented } from "./inherit-reason.js";

/** The faults that a pin settles. */
export const PINNABLE: readonly string[] = ["missingModel", "silentInherit", "notApproved"];

export interface PinOptions {
  readonly pin?: string;
  /** Names that the team vouches for. */
  readonly allow?: readonly string[];
}

/** A pin is written only where the host is known to have the model, which is more than a written one needs to pass. */
export type Availability = "current" | "retired" | "unknown" | "impossible";

/** The edit, or why there is none, as a clause. */
export type Attempt = Edit | string;

export const MAY_BE_REASON =
  "a comment may be its reason to inherit; if so, start it with `inherit:` and put it on the line above `model`";

export const UNSAFE = "`model` cannot be written there safely";

/** Why a host cannot take a model, as a clause. */
export function whyNotTaken(
  availabilityOf: (model: string) => Availability,
  model: string,
  allow: readonly string[] = [],
): string | undefined {
  const isOneName = model === model.trim() && model === printable(model) && !/^(?:inherit|auto|)$/iu.test(model);
  const availability = isOneName ? availabilityOf(model) : "impossible";
  if (availability === "current" || (availability === "unknown" && allow.includes(model))) return undefined;
  return availability === "retired" ? `\`${model}\` is retired` : `its host has no model \`${model}\``;
}

/** A misspelt key already says which model was meant. */
export function whyKeyObjects(keys: Value): string | undefined {
  const slip = entriesOf(keys).find(({ key }) => !["model", "mode"].includes(key) && nearMiss(key, ["model"]));
  return slip && `its \`${slip.key}\` may be meant as \`model\``;
}

/** So does a reason to inherit, even one that is not where it counts. */
export function whyFileObjects(file: Commented): string | undefined {
  const { root, comments } = "toml" in file ? file.toml : file.frontmatter;
  const [start, end] = root.entries.get("model")?.range ?? [];
  const isCommented =
    start !== undefined &&
    comments.some(({ range: [offset] }) => start < offset && offset < lineEnd(file.text, end ?? start));
  const hasReason = isCommented || findReasons(file).length > 0 || findLooseReason(file) !== undefined;
  return hasReason ? MAY_BE_REASON : whyKeyObjects(root);
}

/** The edit is tried first, because a new line can change how the rest of a block is read. */
export function pinInFrontmatter(
  format: ReturnType<typeof frontmatterFormat>,
  file: FrontmatterText,
  model: string,
): Attempt {
  const edit = setKey(file, "model", model);
  const edited = edit && format.parse(applyEdits(file.text, [edit])).document;
  const expected = { ...(toPlain(file.frontmatter.root) as object), model };
  return whyFileObjects(file) ?? (edited && isDeepStrictEqual(toPlain(edited.root), expected) ? edit : UNSAFE);
}

/** Gives the option to a check: each fault that a pin settles gains a fix, or the reason why it has none. */
export function pinOption<File>(
  availabilityOf: (model: string) => Availability,
  attempt: (file: File, model: string, fault: Fault) => Attempt,
): <Own extends File>(check: Check<Own>) => Check<Own> {
  return (check) =>
    defineCheck(check.types, function* (file, options: PinOptions) {
      const { pin, allow } = options;
      for (const fault of check.run(file, options)) {
        if (pin === undefined || !PINNABLE.includes(fault.type)) yield fault;
        else {
          const outcome = whyNotTaken(availabilityOf, pin, allow) ?? attempt(file, pin, fault);
          yield typeof outcome === "string" ? { ...fault, whyNoFix: outcome } : { ...fault, fix: outcome };
        }
      }
    });
}
