// Servers under a key that their host does not read.
import { suggestRenaming } from "../../lib/model/suggestions.js";
import { defineVisitor } from "../../lib/model/visitor.js";

export const serverWrappers = defineVisitor({
  messages: {
    notLoaded: { otherWrapper: "{{reader}} does not read `{{key}}`, so no server loads. Use `{{wrapper}}`." },
  },
  visit: {
    *OtherWrapper({ entry, parent, wrapper }, file) {
      const { key, keyRange, range, value } = entry;
      const suggest = value.type === "mapping" ? suggestRenaming(file, parent, entry, wrapper) : [];
      yield { id: "otherWrapper", range: keyRange, lost: range, data: { key, wrapper }, suggest };
    },
  },
});
