import { withoutBom } from "../document/text.js";
import { documentOf } from "../project/documents.js";
import type { Behaviours } from "./behaviours.js";
import type { Located, OwnedType } from "./classify.js";
import { placesForOtherHosts } from "./shared-folders.js";
import type { Check } from "./shared/check.js";
import type { Source } from "./shared/host.js";

/** It also has its document, under the name of its format. */
export type File = Located & Source & { readonly checks: readonly Check<never>[]; readonly alsoAs?: readonly File[] };

export interface Surroundings extends Pick<Source, "cwd" | "ownFolders" | "wantsSuggestions"> {
  readonly behaviours: Behaviours;
}

export function openFile(place: Located, rawText: string, surroundings: Surroundings): File {
  const { cwd, ownFolders, wantsSuggestions, behaviours } = surroundings;
  const { format } = place.type;
  const { checks } = behaviours.ofType(place.type);
  const text = withoutBom(rawText);
  const hasBom = text.length !== rawText.length;
  const document = documentOf(format, place.path, text);
  // An object that starts with a spread gets a hidden class of its own, which slows every check that reads it.
  return { text, hasBom, cwd, ownFolders, wantsSuggestions, checks, [format.name]: document, ...place };
}

/** Opens a file for the checks: also as each other host that `covers` admits reads it. */
export function openForChecks(
  place: Located,
  rawText: string,
  surroundings: Surroundings,
  covers: (type: OwnedType) => boolean,
): File {
  const file = openFile(place, rawText, surroundings);
  const others = placesForOtherHosts(place).filter(({ type }) => covers(type));
  return others.length === 0
    ? file
    : { ...file, alsoAs: others.map((other) => openFile(other, rawText, surroundings)) };
}
