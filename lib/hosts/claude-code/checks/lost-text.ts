import { restOfLine } from "../../../document/edits.js";
import { defineCheck, type Edits } from "../../shared/check.js";
import { findLostText, LOST_TEXT } from "../../shared/lost-text.js";
import type { Definition } from "../files.js";
import { blockScalarEdits, findRunOn } from "../frontmatter/block-scalar.js";
import { findCut } from "../frontmatter/fences.js";
import { findMends } from "../frontmatter/mends.js";
import { EXAMPLE_TAG, roleOf } from "../frontmatter/prose.js";
import { ifHarmless } from "../harmless.js";
import { KEYS } from "../keys.js";

export const checkLostText = defineCheck([...LOST_TEXT, "lostExample"], function* (file: Definition) {
  const { root } = file.frontmatter;
  const runOn = root.written.some(({ key }) => EXAMPLE_TAG.test(key)) ? findRunOn(file) : undefined;
  if (runOn) {
    const suggest = [{ type: "useBlockScalar", fix: ifHarmless(file, blockScalarEdits(file, findMends(file))) }];
    yield { type: "lostExample", range: restOfLine(file.text, runOn.start), suggest };
  }
  const vet = (edit: Edits): Edits => (findCut(file)?.isInValue ? undefined : ifHarmless(file, edit));
  for (const entry of root.entries.values()) {
    if (KEYS[file.kind].has(entry.key)) yield* findLostText(file, entry, roleOf(entry.key), vet);
  }
});
