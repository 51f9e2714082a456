import { removeEntries } from "../../../document/nested-edits.js";
import { mappingOf } from "../../../document/values.js";
import { defineCheck, type Check, type Data, type Fault, type Suggestion } from "../../shared/check.js";
import { suggestRemoving } from "../../shared/suggestions.js";
import type { Definition } from "../definitions.js";
import type { File } from "../files.js";
import { isInEffect, resolve, type Resolved } from "../resolve.js";

/** A check of each agent that a file has a say in, whether it is Markdown or JSON. */
export function defineAgentCheck<const Type extends string>(
  types: readonly Type[],
  run: (agent: Resolved, options: never) => Iterable<Fault<NoInfer<Type>>>,
): Check<File> {
  return defineCheck(types, function* (file: File, options) {
    for (const agent of resolve(file).filter(isInEffect)) yield* run(agent, options);
  });
}

/** The three parts of a message: "<problem>, so <outcome>. <advice>" */
export function explain(problem: string, outcome: string, advice: string): Data {
  return { problem, outcome, advice };
}

export function suggestDropping(file: File, { written }: Definition, key: string): Suggestion[] {
  const mapping = mappingOf(written);
  return suggestRemoving(key, mapping && removeEntries(file, mapping, [key]));
}
