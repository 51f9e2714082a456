import { entriesOf, entryAt, valueAt } from "../../../document/values.js";
import { resolveAliases } from "../../claude-code/models.js";
import { pinsIn } from "../../shared/pins.js";
import { restrictionCheck } from "../../shared/restrictions.js";
import type { PharnFile } from "../files.js";

export const checkModelPolicy = restrictionCheck(({ json }: PharnFile) => {
  const stages = entriesOf(valueAt(json.root, "models", "stages"));
  return resolveAliases(stages.flatMap(({ value }) => pinsIn(entryAt(value, "model"), "stage")));
});
