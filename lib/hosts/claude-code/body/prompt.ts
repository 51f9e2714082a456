import { FENCE } from "../../../../parsers/frontmatter/block.js";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { FrontmatterText } from "../../../document/frontmatter-edits.js";
import { valueAt } from "../../../document/values.js";
import { derive } from "../../../project/cache.js";
import type { Fault } from "../../shared/check.js";
import { isSkillFlagOn } from "../keys.js";
import { findMarks, type Marks } from "./marks.js";

/** Absent where the keys that bear on the prompt cannot be read, or where nobody can invoke it. */
function startOfPrompt({ frontmatter }: FrontmatterText): number | undefined {
  if (!isReadable(frontmatter)) return frontmatter.status === "absent" ? 0 : undefined;
  const forUsers = valueAt(frontmatter.root, "user-invocable");
  const isHiddenFromClaude = isSkillFlagOn(valueAt(frontmatter.root, "disable-model-invocation"));
  return isHiddenFromClaude && forUsers && !isSkillFlagOn(forUsers) ? undefined : frontmatter.block[1] + FENCE.length;
}

export const marksOf = derive((file: FrontmatterText): Marks =>
  findMarks(file.text, startOfPrompt(file) ?? file.text.length),
);

/** A prompt may repeat one slip many times. Only the first is reported. */
export function* withoutRepeats<Type extends string>(faults: Iterable<Fault<Type>>): Generator<Fault<Type>> {
  const seen = new Set<string>();
  for (const fault of faults) {
    const key = JSON.stringify([fault.type, fault.data]);
    if (!seen.has(key)) yield fault;
    seen.add(key);
  }
}
