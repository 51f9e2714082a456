import { FENCE } from "../../../../parsers/frontmatter/block.js";
import { isReadable } from "../../../../parsers/frontmatter/index.js";
import type { FrontmatterText } from "../../../document/files.js";
import { valueAt } from "../../../document/values.js";
import type { Fault } from "../../../model/fault.js";
import { derive } from "../../../project/cache.js";
import { isSkillFlagOn } from "../keys.js";
import { isHiddenFromClaude } from "../running.js";
import { findMarks, type Marks } from "./marks.js";

/** Absent where the keys that bear on the prompt cannot be read, or where nobody can invoke it. */
function startOfPrompt({ frontmatter }: FrontmatterText): number | undefined {
  if (!isReadable(frontmatter)) return frontmatter.status === "absent" ? 0 : undefined;
  const forUsers = valueAt(frontmatter.root, "user-invocable");
  return isHiddenFromClaude(frontmatter.root) && forUsers && !isSkillFlagOn(forUsers)
    ? undefined
    : frontmatter.block[1] + FENCE.length;
}

export const marksOf = derive((file: FrontmatterText): Marks =>
  findMarks(file.text, startOfPrompt(file) ?? file.text.length),
);

/** A prompt may repeat one slip many times. Only the first is reported. */
export function* withoutRepeats<Id extends string>(faults: Iterable<Fault<Id>>): Generator<Fault<Id>> {
  const seen = new Set<string>();
  for (const fault of faults) {
    const key = JSON.stringify([fault.id, fault.data]);
    if (!seen.has(key)) yield fault;
    seen.add(key);
  }
}
