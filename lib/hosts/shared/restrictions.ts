// A team's policy: only these models, and these only with a written reason.
import type { JsonDocument } from "../../../parsers/json/index.js";
import type { Range } from "../../../parsers/tree.js";
import { lineStart, startsLine } from "../../document/edits.js";
import { listNames } from "../../document/text.js";
import { isSameFile } from "../../project/disk.js";
import { configFoldersAbove } from "../../project/eslint-config.js";
import { normalizePath } from "../../project/paths.js";
import { defineCheck, type Check } from "./check.js";
import type { Place, Source } from "./host.js";
import type { Commented } from "./inherit-reason.js";
import { isOnList } from "./model-names.js";
import type { Pin } from "./pins.js";

const REASON = /^(?:#|\/\/)\s*model-reason:.*\p{L}/iu;

export type PinningFile = Place & Source & (Commented | { readonly json: JsonDocument });

export interface Policy {
  readonly allow?: readonly string[];
  readonly allowWithReason?: readonly string[];
  readonly justified?: readonly { readonly file: string; readonly model: string }[];
}

/** A model that is on both lists needs a reason, so that `allow` can be broad. */
export function restrictionOn(
  { model, standsFor = [model] }: Pick<Pin, "model" | "standsFor">,
  { allow, allowWithReason = [] }: Policy,
): "ruledOut" | "needsReason" | undefined {
  const isAccepted = (name: string): boolean => !allow || isOnList(name, [...allow, ...allowWithReason]);
  if (!isAccepted(model) && !standsFor.every(isAccepted)) return "ruledOut";
  return [model, ...standsFor].some((name) => isOnList(name, allowWithReason)) ? "needsReason" : undefined;
}

function commentsOf(file: PinningFile): readonly Range[] {
  if ("json" in file) return file.json.comments;
  return ("toml" in file ? file.toml : file.frontmatter).comments.map(({ range }) => range);
}

/** Only other comments and blank lines may stand between the reason and the key. */
function hasReason(file: PinningFile, { range, keyRange = range }: Pin): boolean {
  const { text } = file;
  let below = lineStart(text, keyRange[0]);
  const above = commentsOf(file).filter(([, end]) => end <= below);
  for (const [start, end] of above.toReversed()) {
    if (text.slice(end, below).trim() !== "" || !startsLine(text, start)) return false;
    if (REASON.test(text.slice(start, end))) return true;
    below = start;
  }
  return false;
}

function isJustified({ path, cwd }: PinningFile, pin: Pin, { justified = [] }: Policy): boolean {
  return justified.some(
    ({ file, model }) =>
      restrictionOn(pin, { allow: [model] }) === undefined &&
      configFoldersAbove(path, cwd).some((folder) => isSameFile(normalizePath(file, folder), path)),
  );
}

export function restrictionCheck<File extends PinningFile>(pinsOf: (file: File) => readonly Pin[]): Check<File> {
  return defineCheck(
    ["restrictedModel", "modelNeedsReason", "modelNeedsEntry"],
    function* (file: File, policy: Policy) {
      if (!policy.allow && !policy.allowWithReason) return;
      for (const pin of pinsOf(file)) {
        const { model, range } = pin;
        const restriction = restrictionOn(pin, policy);
        if (restriction === "ruledOut") {
          const advice = policy.allow?.length ? `Use ${listNames(policy.allow)}.` : "Remove it, or have it added.";
          yield { type: "restrictedModel", range, data: { model, advice } };
        } else if (restriction && !hasReason(file, pin) && !isJustified(file, pin, policy)) {
          yield { type: "json" in file ? "modelNeedsEntry" : "modelNeedsReason", range, data: { model } };
        }
      }
    },
  );
}
