import type { Format } from "../../../parsers/format.js";
import { keepSafe, type Reading } from "../../document/trial.js";
import type { Fault, Suggestion } from "./check.js";
import type { Source } from "./host.js";

/** Suggestions of one type differ only in the name that they write, so the first is tried for them all. */
function firstOfType(offers: readonly Suggestion[], { type }: Suggestion): Suggestion["fix"] {
  return offers.find((offer) => offer.type === type && offer.fix)?.fix;
}

/** The faults, less each edit that fails its trial. */
export function withSafeEdits(checked: object, faults: Fault[]): Fault[] {
  const file = checked as Source & Partial<Record<Format["name"], Reading>> & { type?: { format: Format<Reading> } };
  const format = faults.length > 0 ? file.type?.format : undefined;
  const document = format && file[format.name];
  if (!format || !document) return faults;
  const offered = file.wantsSuggestions ? faults.map(({ suggest = [] }) => suggest) : [];
  const [fixes, suggestions] = [
    faults.map(({ fix }) => fix),
    offered.flatMap((offers) => offers.map((offer) => firstOfType(offers, offer))),
  ].map((edits) => keepSafe(format, file.text, document, new Set(edits.filter((edit) => edit !== undefined))));
  return faults.map((fault) => {
    const { fix, suggest } = fault;
    if (!fix && !suggest) return fault;
    return {
      ...fault,
      fix: fix && fixes?.has(fix) ? fix : undefined,
      suggest: suggest?.filter((offer) => suggestions?.has(firstOfType(suggest, offer) ?? [])),
    };
  });
}
