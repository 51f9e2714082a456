// Unknown keys in the stage tables of a JSON config.
import type { Value } from "../../../parsers/tree.js";
import { nearMiss } from "../../document/near-miss.js";
import { listNames } from "../../document/text.js";
import { entriesOf } from "../../document/values.js";
import { defineCheck, type Check } from "./check.js";
import type { JsonSource } from "./host.js";
import { suggestRenaming } from "./suggestions.js";

/** An object with a closed set of keys. */
export interface Holder {
  readonly value: Value | undefined;
  readonly noun: string;
  readonly accepted: readonly string[];
  /** Keys that the host migrates or drops. */
  readonly legacy?: readonly string[];
  /** Accepted keys by the other names that people give them. */
  readonly aliases?: ReadonlyMap<string, string>;
  /** The host passes over other keys, where otherwise it refuses them. */
  readonly isOpen?: true;
  /** Misspelling one of these is refused all the same. */
  readonly required?: readonly string[];
}

export function stageKeysCheck(holdersIn: (root: Value | undefined) => Iterable<Holder>): Check<JsonSource> {
  return defineCheck(["refusedStageKey", "ignoredStageKey"], function* ({ text, json }: JsonSource) {
    for (const { value, noun, accepted, legacy = [], aliases, isOpen, required = [] } of holdersIn(json.root)) {
      if (value?.type !== "mapping") continue;
      for (const entry of entriesOf(value).filter(({ key }) => !accepted.includes(key) && !legacy.includes(key))) {
        const meant = aliases?.get(entry.key) ?? nearMiss(entry.key, accepted);
        const isFatal = !isOpen || (meant !== undefined && required.includes(meant) && !value.entries.has(meant));
        yield {
          type: isFatal ? "refusedStageKey" : "ignoredStageKey",
          range: entry.keyRange,
          data: { noun, key: entry.key, accepted: listNames(accepted) },
          isFatal,
          suggest: suggestRenaming(text, value, entry, meant),
        };
      }
    }
  });
}
