// `.claude-plugin/plugin.json`.
import { checkEntry } from "../../../document/shape.js";
import { entryAt } from "../../../document/values.js";
import { nameOf } from "../../../project/paths.js";
import { defineCheck } from "../../shared/check.js";
import type { Manifest } from "../files.js";
import { checkFields, FIELD_FAULTS } from "./fields.js";
import { checkParts, PART_FAULTS } from "./parts.js";
import { DETAILS, PARTS, PLUGIN } from "./schema.js";
import { checkUnlisted } from "./unlisted.js";

export const checkPlugin = defineCheck(
  [...FIELD_FAULTS, ...PART_FAULTS],
  function* ({ path, root, text, json: { root: manifest } }: Manifest) {
    if (!manifest || nameOf(path) !== "plugin.json") return;
    const listing = { text, root, title: "The manifest", outcome: "the plugin does not load" };
    yield* checkFields(listing, manifest, PLUGIN);
    for (const [key, { shape, replacesFolder }] of PARTS) {
      const faults = [...checkParts(listing, manifest, [key])];
      yield* faults;
      const entry = entryAt(manifest, key);
      // A path that is wrong may be the one that was to list the rest.
      if (entry && replacesFolder && shape.accepts(entry.value) && faults.length === 0) {
        yield* checkUnlisted(root, entry);
      }
    }

    for (const [key, shape] of Object.entries(DETAILS)) {
      const entry = entryAt(manifest, key);
      for (const fault of entry ? checkEntry(entry, shape) : []) {
        if (fault.type !== "invalid" && fault.type !== "missing") continue;
        const [problem, advice] =
          fault.type === "invalid"
            ? [`\`${fault.name}\` is not ${fault.shape.expected}`, "Correct it, or remove it."]
            : [`\`${fault.name}\` has no \`${fault.key}\``, "Add it."];
        const outcome = `the plugin loads without its \`${key}\` and fails \`claude plugin validate\``;
        yield { type: "ineffectiveValue", range: fault.range, data: { problem, outcome, advice } };
      }
    }
  },
);
