import type { Entry } from "../parsers/tree.js";
import { createRule, DEFINITIONS } from "../lib/create-rule.js";
import { shadowedEntries, valueAt } from "../lib/document/values.js";
import type { Definition, HarnessFile, PharnFile } from "../lib/linted-file.js";

function findShadowed(file: Definition | HarnessFile | PharnFile): Iterable<Entry> {
  const root = "json" in file ? file.json.root : file.frontmatter.root;
  if (file.kind !== "pharn") return root ? shadowedEntries(root) : [];
  // The rest of PHARN's config belongs to other tools.
  const models = valueAt(root, "models");
  const blocks = root?.type === "mapping" ? root.written.filter(({ key }) => key === "models") : [];
  return [...blocks.slice(0, -1), ...(models ? shadowedEntries(models) : [])];
}

export default createRule({
  meta: {
    type: "problem",
    docs: {
      description: "Disallow a key that a later one silently replaces",
      severity: "warn",
      hosts: ["claude-code", "openspec", "pharn"],
      files: [...DEFINITIONS, "harness", "pharn"],
    },
    schema: [],
    messages: { duplicate: "`{{key}}` is set again further on, and only the last one counts. Keep one." },
  },
  create(context, file) {
    for (const { key, keyRange } of findShadowed(file)) {
      context.report({ range: keyRange, messageId: "duplicate", data: { key } });
    }
  },
});
