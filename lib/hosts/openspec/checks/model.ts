import { entryAt } from "../../../document/values.js";
import { resolveAliases } from "../../claude-code/models.js";
import { pinsIn } from "../../shared/pins.js";
import { restrictionCheck } from "../../shared/restrictions.js";
import { stageEntries, taskEntries } from "../entries.js";
import type { HarnessFile } from "../files.js";

export const checkModelPolicy = restrictionCheck(({ json: { root } }: HarnessFile) => {
  const entries = [...stageEntries(root), ...taskEntries(root)];
  return resolveAliases(entries.flatMap(({ value }) => pinsIn(entryAt(value, "model"), "stage")));
});
